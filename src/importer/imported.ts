import type { LineChecksum } from '../model/dialect.ts';
import type { ImportReport } from '../model/repair.ts';
import type { System } from '../model/system.ts';
import type { ListingWithChecks } from '../shelf/folder.ts';
import type { Shelf } from '../shelf/shelf.ts';

export interface ImportOptions {
  /** Where errata, play scripts and snapshots come from. */
  readonly shelf?: Shelf;
  /** A machine's id or alias; detected if absent. */
  readonly machine?: string;
  /** Detected if absent. */
  readonly notation?: string;
  /** False leaves the shelf's errata unused. */
  readonly errata?: boolean;
  /** True also applies the errata that mend the author's own bugs. */
  readonly mends?: boolean;
  /** False undoes only layout and typography, and leaves what is wrong within the lines, as `check` needs it. */
  readonly repairs?: boolean;
  /** False makes only the repairs that are certain, and notes the likely ones. */
  readonly guesses?: boolean;
  /** The file's whole path, whose last folders may name its machine. Default: its name. */
  readonly location?: string;
  /** The machines to detect among; all of them by default. */
  readonly systems?: readonly System[];
}

export interface ImportedProgram extends ListingWithChecks {
  readonly report: ImportReport;
  /** For each row of the program's text, the row of the file's text that it came from; null for a line of ours. */
  readonly sourceRows: readonly (number | null)[];
  /** What its tape, disk or archive calls it. */
  readonly storedNames?: readonly string[];
  /** Whether it was cut from a page, rather than being a file of its own. */
  readonly isPrinted: boolean;
  /** Whether the page set it as code, which keeps its spaces. */
  readonly isPreformatted?: boolean;
  /** The machine that its errata are for, if it has any. */
  readonly errataMachine?: string;
  /** The kind of proofreading code that the page prints, and the code beside each row of the program's text. */
  readonly printedCodes?: { readonly checksum: LineChecksum; readonly codes: readonly (string | null)[] };
}
