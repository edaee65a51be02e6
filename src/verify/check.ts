import { withForeignStatements } from '../dialects/check/foreign.ts';
import { checkProgram } from '../dialects/check/index.ts';
import { asProgramLine } from '../dialects/commands.ts';
import type { ImportedProgram } from '../importer/index.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Listing } from '../model/listing.ts';
import type { Change } from '../model/repair.ts';
import { notationOf, numberedRows, programText } from '../session/program-text.ts';
import { systemNamed } from '../systems.ts';
import { isDropped } from './dropped.ts';
import { commandsOf, stepFaults } from './steps.ts';

/** A diagnostic with the text that its columns count in. */
export interface QuotedDiagnostic extends Diagnostic {
  readonly text: string;
  /** Its row in the listing's own text, where `row` counts in the user's file. Absent for text that was cut. */
  readonly textRow?: number;
}

/** What the importer knows of a listing that came from a file. */
export type Provenance = Pick<ImportedProgram, 'report' | 'sourceRows' | 'isPrinted' | 'isPreformatted'>;

/** A listing's faults, found without running it. Rows count in its text, as `list` writes it if it came tokenized. */
export function checkListing(listing: Listing, isPrinted: boolean = false): Diagnostic[] {
  const options = { notation: notationOf(listing), media: listing.media.map(({ name }) => name), isPrinted };
  const [text, { dialect }] = [programText(listing), systemNamed(listing.machine)];
  const faultsOf = (program: string): Diagnostic[] =>
    withForeignStatements(checkProgram(program, dialect, options), program, listing.machine);
  const found = faultsOf(text);
  const commands = commandsOf(listing).filter((command) => !/^\d+$/.test(command));
  if (commands.length === 0) return found;
  // What the program lacks is a fault only if its steps do not supply it.
  const numbers = new Set(numberedRows(listing).map(({ line }) => line));
  const spare = Array.from({ length: numbers.size + commands.length }, (_, at) => at + 1).filter(
    (n) => !numbers.has(n),
  );
  const lines = commands.map((command, index) => asProgramLine(command, dialect, spare[index]));
  const placeOf = ({ row, column, code }: Diagnostic): string => `${row} ${column} ${code}`;
  const remaining = new Set(faultsOf([text.replace(/\n$/, ''), ...lines].join('\n')).map(placeOf));
  return [...stepFaults(listing), ...found.filter((fault) => remaining.has(placeOf(fault)))];
}

/** What the importer had to do to read the file is a finding too, but for what every page needs. */
function findingOf(change: Change, isPrinted: boolean): QuotedDiagnostic[] {
  const { kind, line, row, before, reason, certain, by } = change;
  if (by === 'errata' || kind === 'note' || (kind === 'cut' && line === null && (isPrinted || row === null))) return [];
  if (isPrinted && kind === 'repair' && certain) return [];
  const [text] = before.split('\n');
  return [
    {
      severity: isDropped(change, isPrinted) ? 'error' : 'warning',
      code: kind === 'cut' ? 'stray-text' : 'layout',
      message: reason.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase()).replace(/\.$/, ''),
      row: row ?? 1,
      column: 1,
      endColumn: text.length + 1,
      ...(line !== null && { line }),
      text,
    },
  ];
}

/** `diagnostics` count rows in the listing. Where it was imported, the findings count them in the user's file. */
export function findingsOf(
  listing: Listing,
  diagnostics: readonly Diagnostic[],
  imported?: Provenance,
): QuotedDiagnostic[] {
  const rows = programText(listing).split('\n');
  const fileRows: number[] = [];
  for (const row of imported?.sourceRows ?? []) fileRows.push(row ?? fileRows.at(-1) ?? 1);
  const inFile = (row: number): number => fileRows[row - 1] ?? row;
  const own = diagnostics.map((found) => ({
    ...found,
    row: inFile(found.row),
    fixes: found.fixes?.map((fix) => ({
      ...fix,
      edits: fix.edits.map((edit) => ({ ...edit, row: inFile(edit.row) })),
    })),
    text: found.code === 'step' ? '' : (rows[found.row - 1] ?? ''),
    textRow: found.code === 'step' ? undefined : found.row,
  }));
  const { report, isPrinted = false } = imported ?? {};
  const changes = report?.errata === null ? report.changes : [];
  return [...changes.flatMap((change) => findingOf(change, isPrinted)), ...own].sort((a, b) => a.row - b.row);
}

/** All that `check` reports of a listing. */
export function checkImported(listing: Listing, imported?: Provenance): QuotedDiagnostic[] {
  const found = checkListing(listing, imported?.isPrinted === true && imported.report.errata === null).filter(
    ({ code }) => code !== 'collapsed-spaces' || !imported?.isPreformatted,
  );
  const failing = new Set(found.flatMap(({ severity, row }) => (severity === 'error' ? row : [])));
  const isForeign = found.some(({ code }) => code === 'unsupported');
  const importersOwn = (imported?.report.faults ?? []).filter(({ row }) => !isForeign && !failing.has(row));
  return findingsOf(listing, [...found, ...importersOwn], imported);
}
