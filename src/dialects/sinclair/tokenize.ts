import { concatBytes } from '../../formats/bytes.ts';
import type { Diagnostic, DiagnosticCode } from '../../model/diagnostic.ts';
import { ListingError } from '../../model/errors.ts';
import { type Header, headerBytes, headerNumber } from '../headers.ts';
import type { Fault } from '../line-cursor.ts';
import { diagnosticIn } from '../rows.ts';
import { LINE_NUMBER, type Setting, scanLine } from './line.ts';
import { decode } from './notation.ts';
import { frameLine, HIGHEST_STORED_LINE, HIGHEST_TYPED_LINE } from './program.ts';
import type { Surroundings } from './scanner.ts';
import { fillSlots } from './slots.ts';
import type { SourceLine, SourceText } from './source.ts';
import { surroundingsOf } from './surroundings.ts';

interface NumberedLine extends SourceLine {
  readonly number: number | null;
}

interface TokenizedRow {
  readonly number: number;
  readonly row: number;
  readonly bytes: Uint8Array;
}

const LONGEST_LINE = 0xfffe;
/** As zmakebas numbers a listing that has labels. */
const AUTOMATIC = { first: 10, step: 2 };
const AUTOLINE_STEP = 10;
const LABEL_DEFINITION = /^[ \t]*@([A-Za-z_][\w.]*):/;

/** `rest` is what else was found, in lines that could be stored. */
export function unstorable(diagnostics: readonly Diagnostic[], rest: readonly Diagnostic[] = []): ListingError {
  const [{ row, line, message }] = diagnostics;
  const place = line === undefined ? `row ${row}` : `row ${row} (line ${line})`;
  const others = diagnostics.length > 1 ? ` (and ${diagnostics.length - 1} more)` : '';
  return new ListingError(
    `${place}: ${message}${others}`,
    [...diagnostics, ...rest].sort((a, b) => a.row - b.row),
  );
}

function located(
  line: NumberedLine,
  severity: Diagnostic['severity'],
  code: DiagnosticCode,
  remark: Fault,
): Diagnostic {
  const rowsBefore = line.text.slice(0, remark.start).split('\n');
  const column = rowsBefore[rowsBefore.length - 1].length + 1;
  const width = line.text.slice(remark.start, remark.end).split('\n')[0].length;
  const row = line.row + rowsBefore.length - 1;
  return { ...diagnosticIn(line, severity, code, remark.message), row, column, endColumn: column + width };
}

/** Gives each line its number. With labels, `#autoline`, or a step such as `9000+2`, lines may go without. */
function numberLines(
  source: SourceText,
  setting: Setting,
  refusals: Diagnostic[],
): { lines: NumberedLine[]; labels: Map<string, number> } {
  const parts = source.lines.map((line) => {
    const { cells } = decode(line.text, setting.notation, setting.language);
    const [prefix = '', , number, step] = LINE_NUMBER.exec(cells) ?? [];
    const [definition = '', label] = LABEL_DEFINITION.exec(cells.slice(prefix.length)) ?? [];
    return { line, number, step, label, isEmpty: cells.slice(prefix.length + definition.length).trim() === '' };
  });
  const autolines = source.headers.filter(({ key, value }) => key === 'autoline' && value !== '');
  const isAutomatic =
    autolines.length > 0 || parts.some(({ label, step }) => label !== undefined || step !== undefined);
  const lines: NumberedLine[] = [];
  const labels = new Map<string, number>();
  const waiting = new Set<string>();
  let { first: next, step } = AUTOMATIC;
  for (const part of parts) {
    while (autolines[0]?.row < part.line.row) {
      [next, step = AUTOLINE_STEP] = autolines.splice(0, 1)[0].value.split(',').map(Number);
    }
    if (part.step !== undefined) step = Number(part.step);
    if (part.number !== undefined) next = Number(part.number);
    const line = { ...part.line, number: isAutomatic || part.number !== undefined ? next : null };
    if (part.label !== undefined) {
      if (labels.has(part.label) || waiting.has(part.label)) {
        refusals.push(diagnosticIn(line, 'error', 'duplicate-label', `the label @${part.label} is used twice`));
      }
      waiting.add(part.label);
    }
    if (part.isEmpty && (isAutomatic || part.number === undefined)) continue;
    for (const label of waiting) labels.set(label, next);
    waiting.clear();
    lines.push(line);
    next += step;
  }
  for (const label of waiting) labels.set(label, next);
  return { lines, labels };
}

/** As if the lines were typed in: they sort themselves, and each replaces any with the same number. */
function asTyped(entries: readonly TokenizedRow[], diagnostics: Diagnostic[]): TokenizedRow[] {
  const byNumber = new Map<number, TokenizedRow>();
  for (const entry of entries) {
    const earlier = byNumber.get(entry.number);
    if (earlier !== undefined) {
      const message = `line ${entry.number} ${entry.bytes.length > 0 ? 'replaces' : 'deletes'} the one in row ${earlier.row}`;
      diagnostics.push(diagnosticIn(entry, 'warning', 'duplicate-line', message));
    } else if (entry.bytes.length === 0) {
      diagnostics.push(
        diagnosticIn(entry, 'warning', 'empty-line', `line ${entry.number} is empty, so it is not stored`),
      );
    }
    byNumber.set(entry.number, entry);
  }
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

function asWritten(entries: readonly TokenizedRow[], headers: readonly Header[]): TokenizedRow[] {
  const extras = headers
    .filter(({ key }) => key === 'bytes')
    .map((header) => ({ number: 0, row: header.row, bytes: headerBytes(header) }));
  return [...entries, ...extras].sort((a, b) => a.row - b.row);
}

/** Lines that were saved with their faults in them, which are therefore no reason to refuse the listing. */
function uncheckedLines(headers: readonly Header[]): Set<number> {
  const numbersIn = (header: Header): number[] =>
    header.value.split(/ +/).map((value) => headerNumber({ ...header, value }, HIGHEST_STORED_LINE));
  return new Set(headers.filter(({ key }) => key === 'unchecked').flatMap(numbersIn));
}

/** The program area for a listing. Throws `ListingError` for lines that cannot be stored. */
export function tokenizeLines(
  source: SourceText,
  setting: Setting,
  hiddenValue: Surroundings['hiddenValue'],
): { program: Uint8Array; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const refusals: Diagnostic[] = [];
  const isVerbatim = source.headers.some(({ key }) => key === 'verbatim' || key === 'bytes');
  const { lines, labels } = numberLines(source, setting, refusals);
  const texts = lines.map(({ text }) => text);
  const inProgram = { ...setting, surroundings: surroundingsOf(texts, setting, { labels, hiddenValue }) };
  const slots = new Map(
    source.headers.filter(({ key }) => key === 'slots').map((header) => [header.row, headerBytes(header)]),
  );
  const unchecked = uncheckedLines(source.headers);
  const entries: TokenizedRow[] = [];
  for (const line of lines) {
    const { number, row } = line;
    if (number === null) {
      refusals.push(diagnosticIn(line, 'error', 'no-line-number', 'this row has no line number'));
      continue;
    }
    if (number > (isVerbatim ? HIGHEST_STORED_LINE : HIGHEST_TYPED_LINE)) {
      refusals.push(diagnosticIn(line, 'error', 'line-number', `line numbers go up to ${HIGHEST_TYPED_LINE} only`));
      continue;
    }
    const { scanner } = scanLine(line.text, inProgram);
    const { bytes, fault, warnings } = scanner;
    fillSlots(scanner, slots.get(row + 1));
    if (bytes.length > LONGEST_LINE) {
      refusals.push(
        diagnosticIn(line, 'error', 'line-too-long', `this line needs ${bytes.length} bytes, more than fit`),
      );
    }
    if (fault !== null) diagnostics.push(located(line, unchecked.has(number) ? 'warning' : 'error', 'syntax', fault));
    for (const warning of warnings) diagnostics.push(located(line, 'warning', 'character', warning));
    entries.push({
      number,
      row,
      bytes: bytes.length > 0 ? frameLine(number, bytes, setting.language) : new Uint8Array(0),
    });
  }
  if (refusals.length > 0)
    throw unstorable(
      refusals.sort((a, b) => a.row - b.row),
      diagnostics,
    );
  const stored = isVerbatim ? asWritten(entries, source.headers) : asTyped(entries, diagnostics);
  return { program: concatBytes(stored.map(({ bytes }) => bytes)), diagnostics };
}
