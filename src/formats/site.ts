// The data that the window fetches: plain JSON files, so any static host can serve them.
import { refuseNewer, UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import type { Listing } from '../model/listing.ts';
import type { ImportReport } from '../model/repair.ts';
import { parseWithBytes, stringifyWithBytes } from './json.ts';
import { siteIds } from './site-ids.ts';

/** Version 1 lacks only what is optional, so both are read alike. */
const VERSION = 2;

export const SITE_INDEX = 'site.json';
export const SITE_SHELF = 'shelf.json';
export const SITE_REVISION = 'revision.json';

/** What a published site says of a listing. */
export interface SiteLabel {
  /** The heading that it stands under: its folder. */
  readonly group?: string;
  /** What `verify` made of it. */
  readonly verdict?: string;
  /** What a visitor is told before playing it. Every failing verdict has some. */
  readonly warnings?: readonly string[];
}

export interface SiteEntry extends SiteLabel {
  /** Unique in the site, and made from names alone; names the entry in the page's address. */
  readonly id: string;
  readonly title: string;
  readonly machine: string;
  /** True for a program of the user's SOURCE, false for one from the shelf. */
  readonly given: boolean;
  /** Of the file that holds the `Listing`, relative to the index. */
  readonly path: string;
  /** What the importer did to it. It quotes the page, so only the local window has it. */
  readonly report?: ImportReport;
}

/** What the user asked for on the command line. */
export interface SiteSettings {
  /** The machine that `roms`, `ramKb` and `frameRate` are for. */
  readonly machine: string;
  readonly roms: readonly NamedFile[];
  readonly ramKb?: number;
  readonly frameRate?: 50 | 60;
  readonly seed?: number;
  /** Images from a ROM folder, of any machine, which run only once the user chooses them. */
  readonly spareRoms?: readonly NamedFile[];
  /** With no opening entry, start at the machine's prompt and not at the shelf. */
  readonly atPrompt?: boolean;
}

/** What the publisher of a site says of it, as plain text. */
export interface Publication {
  readonly title?: string;
  /** A blank row parts paragraphs. */
  readonly introduction?: string;
}

export interface SiteIndex {
  /** Present in a site that `backissue site` wrote, whose `given` listings are the publisher's and not the visitor's. */
  readonly publication?: Publication;
  readonly entries: readonly SiteEntry[];
  /** The id of the entry to start with, if any. */
  readonly opening: string | null;
  readonly settings: SiteSettings;
  /** Present where a server follows a file as it is saved, and so has a `SiteRevision`. */
  readonly revision?: string;
}

export interface SiteRevision {
  /** Differs from the index's once the given programs have changed. */
  readonly revision: string;
  /** Why the file as last saved cannot be read. */
  readonly problem: string | null;
}

export interface SiteContents {
  readonly given: readonly Listing[];
  readonly shelf: readonly Listing[];
  /** One of the above. */
  readonly opening: Listing | null;
  readonly settings: SiteSettings;
  readonly reports?: ReadonlyMap<Listing, ImportReport>;
  /** `name` is the path, with '/', from which the listing's id is made; its own name if absent. */
  readonly labels?: ReadonlyMap<Listing, SiteLabel & { readonly name: string }>;
  readonly publication?: Publication;
  readonly revision?: string;
}

/** The index and the listings, by relative path. */
export function writeSite(contents: SiteContents): Map<string, string> {
  const { given, shelf, opening, settings, reports, labels, publication, revision } = contents;
  const files = new Map<string, string>();
  const listings = [...given, ...shelf];
  const ids = siteIds([
    ...given.map((listing) => `given/${labels?.get(listing)?.name ?? listing.name}`),
    ...shelf.map(({ machine, name }) => `${machine}/${name}`),
  ]);
  const entries = listings.map((listing, index): SiteEntry => {
    const { title, machine } = listing;
    const { group, verdict, warnings } = labels?.get(listing) ?? {};
    const id = ids[index];
    const path = `listings/${id}.json`;
    files.set(path, encode(listing));
    const report = reports?.get(listing);
    return { id, title, machine, given: index < given.length, path, group, verdict, warnings, report };
  });
  const openingId = opening === null ? null : entries[listings.indexOf(opening)].id;
  return files.set(SITE_INDEX, encode({ publication, entries, opening: openingId, settings, revision }));
}

/** `files` are the shelf's, for the importer that runs in the page. */
export const writeSiteShelf = (files: readonly NamedFile[]): string => encode({ files });

export const writeSiteRevision = (revision: SiteRevision): string => encode(revision);

export const readSiteIndex = (text: string): SiteIndex => decode(text, SITE_INDEX, 'entries') as SiteIndex;

export const readSiteListing = (text: string, path: string): Listing => decode(text, path, 'program') as Listing;

export const readSiteShelf = (text: string): NamedFile[] =>
  (decode(text, SITE_SHELF, 'files') as { files: NamedFile[] }).files;

export const readSiteRevision = (text: string): SiteRevision => decode(text, SITE_REVISION, 'revision') as SiteRevision;

const encode = (content: object): string => stringifyWithBytes({ version: VERSION, ...content });

function decode(text: string, path: string, requiredKey: string): unknown {
  const foreign = new UnusableError(`${path} was not written by backissue`);
  let parsed: unknown;
  try {
    parsed = parseWithBytes(text);
  } catch {
    throw foreign;
  }
  const { version, ...content }: { readonly version?: unknown } = parsed ?? {};
  refuseNewer(path, version, VERSION);
  if (typeof version !== 'number' || !(requiredKey in content)) throw foreign;
  return content;
}
