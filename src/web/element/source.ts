import { UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import { fetchCopy, fetchFile, fetchShelfFiles, fetchSiteIndex } from '../site.ts';

/** What is to be played, and what a visitor should know before playing it. */
type PlayerContent = ({ readonly listing: Listing } | { readonly state: NamedFile }) & {
  readonly warnings: readonly string[];
};

async function siteListing(wanted: string): Promise<PlayerContent> {
  const { entries } = await fetchSiteIndex();
  const entry = entries.find(({ id, title }) => id === wanted || title.toLowerCase() === wanted.toLowerCase());
  if (entry !== undefined) return { listing: (await fetchCopy(entry)).listing, warnings: entry.warnings ?? [] };
  const some = entries.slice(0, 20).map(({ id }) => id);
  throw new UnusableError(`this site has no listing "${wanted}"; it has ${some.join(', ')}`);
}

async function fileOf(host: HTMLElement): Promise<NamedFile> {
  const [src, id] = [host.getAttribute('src'), host.getAttribute('for')];
  if (src !== null) return fetchFile(src);
  const holder = id === null ? host : document.getElementById(id);
  if (holder === null) throw new UnusableError(`this page has no element with the id "${id}"`);
  const copy = holder.cloneNode(true) as HTMLElement;
  for (const lineBreak of copy.querySelectorAll('br')) lineBreak.replaceWith('\n');
  const text = copy.textContent ?? '';
  if (text.trim() === '') throw new UnusableError('this player has no listing: give it src, for, listing or some text');
  return { name: id ?? 'listing', bytes: new TextEncoder().encode(text) };
}

/** What an element's attributes, or its own text, give. */
export async function contentOf(host: HTMLElement): Promise<PlayerContent> {
  const [wanted, machine, notation, program] = ['listing', 'machine', 'notation', 'program'].map(
    (name) => host.getAttribute(name) ?? undefined,
  );
  if (wanted !== undefined) return siteListing(wanted);
  const [file, { importFile, pickProgram }, { createShelf }, shelf] = await Promise.all([
    fileOf(host),
    import('../../importer/index.ts'),
    import('../../shelf/index.ts'),
    fetchShelfFiles(),
  ]);
  if (extensionOf(file.name) === '.state') return { state: file, warnings: [] };
  const { listing, report } = pickProgram(importFile(file, { machine, notation, shelf: createShelf(shelf) }), program);
  return { listing, warnings: report.changes.filter(({ medium }) => medium).map(({ reason }) => reason) };
}
