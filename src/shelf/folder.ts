// The listing folder: listing.yaml, a program or errata.yaml, play scripts and snapshots.
import { attempt, UnusableError } from '../model/errors.ts';
import { baseName, extensionOf, type NamedFile } from '../model/file.ts';
import type { Listing } from '../model/listing.ts';
import { type HeldProgram, openFile } from '../open/index.ts';
import { systemNamed } from '../systems.ts';
import { decodeText, encodeText } from '../text/decode.ts';
import { plainListing } from '../text/typography.ts';
import { type Errata, formatErrata, readErrata } from './errata-file.ts';
import type { Fingerprint } from './fingerprint.ts';
import {
  ERRATA_FILE,
  isYamlNamed,
  LISTING_FILE,
  type Manifest,
  PROGRAM_FILE,
  plainPath,
  programFilesOf,
  readManifest,
  writeManifest,
} from './manifest.ts';
import { joinParts, spellOutSteps } from './parts.ts';

/** Named relative to the listing's folder: `win.play`, `snapshots/won.png`. */
export interface Checks {
  readonly scripts: readonly NamedFile[];
  readonly snapshots: readonly NamedFile[];
}

export interface ListingWithChecks extends Checks {
  readonly listing: Listing;
}

export interface ProgramFolder extends ListingWithChecks {
  readonly kind: 'program';
  /** Recognises a page that describes this program but prints no listing. */
  readonly standsInFor?: Fingerprint;
}

/** All that we have for a printed listing. The program itself must come from the user's copy of the page. */
export interface ErrataFolder extends Checks {
  readonly kind: 'errata';
  readonly about: Omit<Listing, 'program'>;
  readonly notation?: string;
  readonly autostart?: number;
  readonly errata: Errata;
}

export type ListingFolder = ProgramFolder | ErrataFolder;

/** `files` are named relative to the folder, with '/'. The last part of `path` is the listing's name. */
export function readListingFolder(files: readonly NamedFile[], path: string = 'listing'): ListingFolder {
  // A folder that has been through another system may have its names in another case.
  const find = (name: string): NamedFile | undefined =>
    files.find((file) => file.name === name) ?? files.find((file) => isYamlNamed(file.name, name.toLowerCase()));
  /** Named in full, so that messages lead to it. */
  const open = (name: string): NamedFile => {
    const file = find(plainPath(name));
    if (file === undefined) throw new UnusableError(`${path} has no file ${name}`);
    return { name: `${path}/${file.name}`, bytes: file.bytes };
  };

  const manifests = files.filter(({ name }) => isYamlNamed(name, LISTING_FILE)).map(({ name }) => name);
  if (manifests.length > 1) throw new UnusableError(`${path} has both ${manifests.join(' and ')}; keep one`);
  const manifestFile = open(LISTING_FILE);
  const manifest = readManifest(manifestFile);
  const { id, dialect } = naming(manifestFile.name, () => systemNamed(manifest.machine));
  const { notation, autostart, standsInFor, steps, start } = manifest;
  const about = (programText: () => string): Omit<Listing, 'program'> => ({
    name: baseName(path),
    title: manifest.title ?? baseName(path),
    machine: id,
    ramKb: manifest.ram,
    frameRate: manifest.frameRate,
    credit: manifest.credit,
    howToPlay: manifest.howToPlay,
    media: (manifest.media ?? []).map((name) => ({ name: baseName(name), bytes: open(name).bytes })),
    ...(steps && { steps: spellOutSteps(steps, programText(), (name) => decodeText(open(name))) }),
    ...(start && { start }),
  });
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const checks = {
    scripts: sorted.filter(({ name }) => /\.play$/i.test(name)),
    snapshots: sorted.filter(({ name }) => /(^|\/)snapshots\//i.test(name)),
  };

  if (manifest.program === undefined && !find(PROGRAM_FILE) && find(ERRATA_FILE)) {
    if (steps?.some((step) => step.delete !== undefined)) {
      throw new UnusableError(
        `${manifestFile.name}: "delete" needs a program in the folder; give each number as a command`,
      );
    }
    const errata = readErrata(open(ERRATA_FILE));
    return { kind: 'errata', about: about(() => ''), notation, autostart, errata, ...checks };
  }
  const opened = programFilesOf(manifest).map((name) => mainProgramIn(open(name), id));
  const parts = opened.map(({ file }) => file);
  const textOf = (file: NamedFile): string =>
    dialect.recognises(file)
      ? dialect.list(file)
      : (dialect.decode?.(file) ?? plainListing(decodeText(file), dialect, notation));
  const text = (): string => joinParts(parts.map(textOf), dialect.needsLineNumbers);
  const [file] = parts;
  const program: Listing['program'] =
    parts.length === 1 && dialect.recognises(file)
      ? { kind: 'file', file: { name: baseName(file.name), bytes: file.bytes } }
      : { kind: 'text', text: text(), notation, autostart };
  const described = about(text);
  const media = [...opened.flatMap((part) => part.media), ...described.media];
  return { kind: 'program', listing: { ...described, media, program }, standsInFor, ...checks };
}

/** A folder's program may be a tape, a disk or a snapshot, and then the rest of that is among its media. */
function mainProgramIn(file: NamedFile, machine: string): Pick<HeldProgram, 'file' | 'media'> {
  const opened = openFile(file);
  if (opened.kind === 'document') return { file, media: [] };
  const held = opened.kind === 'medium' ? opened.programs.filter(({ machines }) => machines.includes(machine)) : [];
  const main = held.find(({ refusal }) => refusal === undefined);
  if (main !== undefined) return main;
  throw held[0]?.refusal ?? new UnusableError(`${file.name} holds no BASIC program for ${machine}`);
}

/** `source` is the program's file or the errata's, and `keys` say how the program is read. */
function filesOfFolder(
  about: Omit<Listing, 'program'>,
  source: NamedFile,
  keys: Pick<Manifest, 'program' | 'notation' | 'autostart'>,
  { scripts, snapshots }: Checks,
): NamedFile[] {
  const media = about.media.map(({ name, bytes }) => ({ name: `media/${baseName(name)}`, bytes }));
  const manifest = writeManifest({
    title: about.title,
    machine: about.machine,
    ram: about.ramKb,
    frameRate: about.frameRate,
    credit: about.credit,
    howToPlay: about.howToPlay,
    ...keys,
    ...(media.length > 0 && { media: media.map(({ name }) => name) }),
    steps: about.steps?.map(({ kind, text, report }) => ({ [kind]: text, report })),
    start: about.start,
  });
  return [manifest, source, ...media, ...scripts, ...snapshots];
}

/** The files of a folder that `readListingFolder` reads back as the same program. */
export function writeListingFolder({ listing, ...checks }: ListingWithChecks): NamedFile[] {
  const { program } = listing;
  if (program.kind === 'file') {
    const name = `program${extensionOf(program.file.name)}`;
    return filesOfFolder(listing, { name, bytes: program.file.bytes }, { program: name }, checks);
  }
  const { text, notation, autostart } = program;
  const file = { name: PROGRAM_FILE, bytes: encodeText(text) };
  return filesOfFolder(listing, file, { program: PROGRAM_FILE, notation, autostart }, checks);
}

/** The same for errata. `comment` heads errata.yaml. */
export function writeErrataFolder(folder: ErrataFolder, comment: string): NamedFile[] {
  const { about, errata, notation, autostart } = folder;
  const file = { name: ERRATA_FILE, bytes: encodeText(formatErrata(errata, comment)) };
  return filesOfFolder(about, file, { notation, autostart }, folder);
}

/** What either kind of folder says about its listing. */
export const aboutFolder = (folder: ListingFolder): Omit<Listing, 'program'> =>
  folder.kind === 'program' ? folder.listing : folder.about;

/** The folder's program. For errata alone, throws an `UnusableError` that invites the user to supply the page. */
export function requireProgram(folder: ListingFolder): ProgramFolder {
  if (folder.kind === 'program') return folder;
  const { title, credit } = folder.about;
  throw new UnusableError(
    `${title} belongs to its author, so backissue has only the errata for it. ` +
      `Give your saved copy of the page instead of the name.${credit === undefined ? '' : ` ${credit.trim()}`}`,
  );
}

function naming<T>(place: string, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof UnusableError)) return result;
  // The same error, since its class decides the verdict.
  result.message = `${place}: ${result.message}`;
  throw result;
}
