import { attempt, UnusableError } from '../../model/errors.ts';
import { type NamedFile, stemOf } from '../../model/file.ts';
import { type Archive, someOf } from '../../open/format.ts';
import { type ArchiveItem, itemsIn } from '../../shelf/archive.ts';
import { readListingFolder, requireProgram } from '../../shelf/folder.ts';
import type { ImportedProgram } from '../imported.ts';
import { NoListingError } from '../refusals.ts';
import { gather, untouched } from './gather.ts';

/** More are for a batch, which takes them one at a time. */
const MOST_IMPORTED_ENTRIES = 2000;

const SHOWN_ENTRIES = 5;

/** The programs of every entry. Listing folders come first, then the machine's own files, then text. */
export function importArchive(
  name: string,
  archive: Archive,
  importEntry: (entry: NamedFile) => ImportedProgram[],
): ImportedProgram[] {
  const items = itemsIn(archive);
  if (items.length > MOST_IMPORTED_ENTRIES) {
    const limit = `the limit of ${MOST_IMPORTED_ENTRIES} that can be opened at once`;
    throw new UnusableError(
      `${name} holds ${items.length} files, more than ${limit}; "backissue verify" takes them all`,
    );
  }
  const programsOf = (item: ArchiveItem): ImportedProgram[] => {
    if (item.kind === 'file') {
      return importEntry(item.read()).map((program) => ({
        ...program,
        storedNames: [...(program.storedNames ?? []), item.path],
      }));
    }
    const path = `${name}/${item.path === '' ? stemOf(name) : item.path}`;
    return [untouched(requireProgram(readListingFolder(item.files(), path)))];
  };
  const results = items.map((item) => ({ item, result: attempt(() => programsOf(item)) }));
  const read = results.flatMap(({ item, result }) => (result instanceof UnusableError ? [] : { item, result }));
  const rank = ({ item, result: [main] }: (typeof read)[number]): number =>
    item.kind === 'folder' ? 0 : main.listing.program.kind === 'file' ? 1 : main.isPrinted ? 3 : 2;
  const programs = read.sort((a, b) => rank(a) - rank(b)).flatMap(({ result }) => result);

  const failures = results.flatMap(({ result }) => (result instanceof UnusableError ? result : []));
  // Instructions often come with a program, and their having no listing is no damage.
  const lost = programs.length === 0 ? failures : failures.filter((failure) => !(failure instanceof NoListingError));
  const damage = archive.damage.map((what) => new UnusableError(`${name} is damaged: ${what}`));
  const paths = archive.entries.map(({ path }) => path);
  const none = new UnusableError(`${name} holds no listing, only ${someOf(paths, SHOWN_ENTRIES)}`);
  return gather(programs, [...lost, ...damage], none);
}
