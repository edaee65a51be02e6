// Makes copies of the user's files, through the importer.

import { AmbiguousMachineError, importFile, refusalOf } from '../../importer/index.ts';
import { SURE } from '../../importer/score/confidence.ts';
import { attempt, UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import type { Detection } from '../../model/repair.ts';
import { formatOf, openFile } from '../../open/index.ts';
import { type ArchiveItem, itemsIn } from '../../shelf/archive.ts';
import { readListingFolder, requireProgram, type Shelf } from '../../shelf/index.ts';
import { copyOf, digestOf, type ListingCopy, newKey, textOf } from './copy.ts';
import { rowsOf } from './rows.ts';

/** A file is kept with each of its programs, to be read again, unless that would take more room than this. */
const MOST_KEPT_BYTES = 16 * 2 ** 20;

export interface ReadChoices {
  readonly machine?: string;
  readonly mends?: boolean;
}

export interface ReadFile {
  readonly copies: readonly ListingCopy[];
  /** Why its other programs cannot be used. */
  readonly refusals: readonly UnusableError[];
}

const faultsIn = ({ copies: [main] }: ReadFile): number => main.report?.faults.length ?? 0;

/** A program that suits several machines equally is in no one's style, so a spelling does not rule another out. */
function suitedBy(detection: Detection | undefined): string[] {
  const evidence = detection?.alternatives.length ? detection.evidence : [];
  return evidence.filter(({ score }) => evidence[0].score - score < SURE).map(({ machine }) => machine);
}

export class CopyReader {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** The programs in a file, the main one first. Throws as `importFile` does. */
  read(file: NamedFile, { machine, mends = false }: ReadChoices = {}): ReadFile {
    const programs = importFile(file, { shelf: this.shelf, machine, mends });
    const usable = programs.filter((program) => refusalOf(program) === undefined);
    const isKept = file.bytes.length * usable.length <= MOST_KEPT_BYTES;
    const origin = { digest: digestOf(file.bytes), machine, mends, ...(isKept && { file }) };
    return {
      copies: usable.map(({ listing, report }) => ({ key: newKey(), listing, report, origin })),
      refusals: programs.flatMap((program) => refusalOf(program) ?? []),
    };
  }

  /**
   * For text that has landed on a machine. It is for that machine if nothing tells otherwise; on a blank page, unless
   * another takes it better.
   */
  readOn(file: NamedFile, machine: string, isBlank: boolean): ReadFile {
    const detected = attempt(() => this.read(file));
    const [main] = detected instanceof UnusableError ? [] : detected.copies;
    const equals = detected instanceof AmbiguousMachineError ? detected.machines : suitedBy(main?.report?.detection);
    const isSettled =
      main?.listing.machine === machine || Boolean(main?.report?.errata) || (main && !main.report?.detection);
    const own =
      !isSettled && (isBlank || equals.includes(machine)) ? attempt(() => this.read(file, { machine })) : detected;
    const isAsGood = (read: ReadFile): boolean =>
      detected instanceof UnusableError
        ? equals.includes(machine) || faultsIn(read) === 0
        : faultsIn(read) <= faultsIn(detected);
    if (!(own instanceof UnusableError) && isAsGood(own)) return own;
    if (detected instanceof UnusableError) throw detected;
    return detected;
  }

  /** The same program from another reading of its file: the one that shares the most rows with it. */
  readAgain(copy: ListingCopy, choices: ReadChoices): ListingCopy {
    const { origin, listing } = copy;
    if (origin?.file === undefined) throw new UnusableError(`${listing.title} was not kept with its file`);
    const { copies } = this.read(origin.file, { machine: origin.machine, mends: origin.mends, ...choices });
    const rows = new Set(rowsOf(textOf(listing)));
    const likeness = (other: ListingCopy): number => {
      const its = rowsOf(textOf(other.listing));
      const shared = its.filter((row) => rows.has(row)).length;
      return shared / Math.max(rows.size, its.length) + (other.listing.name === listing.name ? 0.5 : 0);
    };
    const [same] = copies.toSorted((a, b) => likeness(b) - likeness(a));
    return { ...same, origin: same.origin && { ...same.origin, batch: origin.batch } };
  }

  /** Whether the errata that recognised a copy also mend bugs of its author's. */
  hasMends({ report }: ListingCopy): boolean {
    const folder = report?.errata ? this.shelf.named(report.errata) : undefined;
    return folder?.kind === 'errata' && folder.errata.mends.length > 0;
  }

  /** Parts files that came together, named by their paths, as an archive's are. Pictures and the like are left out. */
  sortOut(files: readonly NamedFile[]): { folders: (() => ListingCopy)[]; loose: NamedFile[]; leftOut: number } {
    const entries = files.map((file) => ({ path: file.name, read: () => file }));
    const items: ArchiveItem[] = files.length === 1 ? [] : itemsIn({ kind: 'archive', entries, damage: [] });
    if (items.length === 0) return { folders: [], loose: [...files], leftOut: 0 };
    const folders = items.filter((item) => item.kind === 'folder');
    const loose = items.flatMap((item) => (item.kind === 'file' ? item.read() : []));
    const isInFolder = ({ name }: NamedFile): boolean =>
      folders.some(({ path }) => path === '' || name.startsWith(`${path}/`));
    return {
      folders: folders.map(
        (folder) => () => copyOf(requireProgram(readListingFolder(folder.files(), folder.path || undefined)).listing),
      ),
      loose,
      leftOut: files.filter((file) => !isInFolder(file)).length - loose.length,
    };
  }

  /** The ROMs and saved states in an archive, which the importer passes over, and the file itself if it holds more. */
  withExtras(file: NamedFile): NamedFile[] {
    const opened = formatOf(file)?.machines.length === 0 && extensionOf(file.name) === '.zip' ? openFile(file) : null;
    if (opened?.kind !== 'archive') return [file];
    const isExtra = ({ path }: { readonly path: string }): boolean => ['.rom', '.state'].includes(extensionOf(path));
    const extras = opened.entries.filter(isExtra).map((entry) => entry.read());
    return extras.length > 0 && itemsIn(opened).every(isExtra) ? extras : [...extras, file];
  }
}
