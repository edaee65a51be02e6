// What is printed beside a listing's lines: a viewer's row numbers, proofreading codes, and more columns of it.
import type { LineChecksum } from '../../model/dialect.ts';
import { layoutChange } from '../../text/changes.ts';
import { type Grammar, isBlank, lineNumberOf } from '../../text/draft.ts';
import { reshaped, type SourceRow, type TextBlock } from '../document/blocks.ts';
import type { Recogniser } from './recogniser.ts';

const COUNTED = /^\s{0,9}(\d{1,5})(?:[.:)] |\s{0,9}[|│] ?|\s{1,9})(?=\s{0,9}\d+\s{0,9}[A-Za-z?])/;
const TABLED_CODE = /^\s{0,9}(\d{1,5}):? +([A-Z]{2})\s*$/;
const FEWEST_TABLED = 3;
const MOST_COLUMNS = 4;
const WIDEST_ROW = 600;
/** Numbers may be set flush right, so a column starts up to this much before one. */
const NUMBER_WIDTH = 4;
const NEXT_COLUMN = /(?<= {2}|\t)\d{1,5}(?: +(?=[A-Za-z?])|(?=[A-Z?]))/g;

function withoutCounters(rows: readonly SourceRow[]): readonly SourceRow[] {
  const change = layoutChange("A viewer's row numbers are dropped.");
  const counts = rows.map(({ text }) => Number(COUNTED.exec(text)?.[1]));
  return rows.map((row, index) =>
    counts[index + 1] === counts[index] + 1 || counts[index - 1] === counts[index] - 1
      ? reshaped(row, row.text.replace(COUNTED, ''), change)
      : row,
  );
}

/** Some magazines print the codes in a table under the listing. Each is put at the end of its line. */
function withTabledCodes(rows: readonly SourceRow[]): readonly SourceRow[] {
  const table = rows.map(({ text }) => TABLED_CODE.exec(text));
  const codes = new Map(table.flatMap((found) => (found === null ? [] : [[Number(found[1]), found[2]] as const])));
  if (codes.size < FEWEST_TABLED) return rows;
  return rows.map((row, index) => {
    const code = codes.get(lineNumberOf(row.text) ?? -1);
    return code === undefined ? row : { ...row, text: table[index] === null ? `${row.text} ${code}` : '' };
  });
}

/** Of the kinds of code that most numbered rows seem to have, the one that agrees with most of them. */
function printedChecksum(
  rows: readonly SourceRow[],
  grammars: readonly Grammar[],
): { checksum: LineChecksum; isAgreed: boolean } | undefined {
  const numbered = rows.filter(({ text }) => lineNumberOf(text) !== null).length;
  const short = rows.filter(({ text }) => text.length <= WIDEST_ROW && /\d/.test(text));
  const kinds = grammars.flatMap(({ dialect, notation, accepts }) =>
    (dialect.checksums ?? []).flatMap((checksum) => {
      const coded = short.flatMap(({ text }) => checksum.printedIn(text) ?? []);
      if (coded.length * 2 <= numbered) return [];
      const sample = coded.slice(0, 200);
      const agreeing = sample.filter(({ code, line }) => checksum.of(line, notation) === code).length;
      // Rows that are lines only without their codes show that they have some, if of a kind that we do not know.
      const isShown = coded.length > numbered && sample.filter(({ line }) => accepts(line)).length * 2 > sample.length;
      const isAgreed = agreeing * 4 > sample.length || (isShown && sample.length < FEWEST_TABLED);
      return isAgreed || isShown ? { checksum, agreeing, isAgreed } : [];
    }),
  );
  return kinds.sort((a, b) => b.agreeing - a.agreeing)[0];
}

/** The blocks without row numbers and codes, and the kind of those codes if they can be checked. */
export function withoutMargins(
  blocks: readonly TextBlock[],
  grammars: readonly Grammar[],
): { blocks: TextBlock[]; checksum?: LineChecksum } {
  let rows = withoutCounters(blocks.flatMap((block) => block.rows));
  const tabled = withTabledCodes(rows);
  const inTable = tabled === rows ? undefined : printedChecksum(tabled, grammars);
  const printed = inTable ?? printedChecksum(rows, grammars);
  if (printed !== undefined) {
    const { checksum, isAgreed } = printed;
    const reason = `The code beside each line is for ${isAgreed ? checksum.title : 'a proofreader that backissue does not know'}.`;
    const change = { ...layoutChange(reason), kind: 'cut' } as const;
    rows = (inTable === undefined ? rows : tabled).map((row) => {
      const found = row.text.length > WIDEST_ROW ? null : checksum.printedIn(row.text);
      return found === null ? row : { ...reshaped(row, found.line, change), printedCode: found.code };
    });
  }
  let end = 0;
  const regrouped = blocks.map((block) => {
    end += block.rows.length;
    return { ...block, rows: rows.slice(end - block.rows.length, end) };
  });
  return { blocks: regrouped, checksum: printed?.isAgreed ? printed.checksum : undefined };
}

/** The offsets at which a line starts after a gap. */
function laterStarts({ text }: SourceRow, recogniser: Recogniser): number[] {
  if (text.length > WIDEST_ROW || !/(?: {2}|\t)\d/.test(text)) return [];
  const indent = Math.min(text.search(/\S/), 12);
  const statementAt = (offset: number): string => text.slice(offset, offset + 60).split(/ {3}|\t/)[0];
  return [...text.matchAll(NEXT_COLUMN)]
    .filter(({ 0: number, index }) => index > indent && recogniser.startsStatement(statementAt(index + number.length)))
    .map(({ index }) => index);
}

/** The offset of the last column: the leftmost of the numbers near it, before which every row has a space. */
function gutterOf(rows: readonly SourceRow[], starts: readonly number[]): number | undefined {
  const last = starts.reduce((most, offset) => Math.max(most, offset));
  const near = starts.filter((offset) => offset >= last - NUMBER_WIDTH);
  const edge = near.reduce((least, offset) => Math.min(least, offset));
  const isClear = (offset: number): boolean => rows.every(({ text }) => isBlank(text.slice(offset - 1, offset)));
  if (near.length < 2 || !isClear(edge)) return undefined;
  // A wrapped row may start further left than any of the numbers.
  const offsets = Array.from({ length: NUMBER_WIDTH }, (_, back) => edge - back - 1);
  return offsets.find((offset) => !isClear(offset + 1) && isClear(offset) && isClear(offset - 1)) ?? edge;
}

/** Rows with no blank one among them, read down each column in turn, where a PDF gave them read across. */
export function inOneColumn(
  rows: readonly SourceRow[],
  recogniser: Recogniser,
  depth: number = 1,
): readonly SourceRow[] {
  const starts = rows.map((row) => laterStarts(row, recogniser));
  if (depth === MOST_COLUMNS || starts.filter(({ length }) => length > 0).length < 2) return rows;
  const startsLine = ({ text }: SourceRow): boolean =>
    /^\s{0,11}\d/.test(text) && recogniser.startsStatement(text.replace(/^[\s\d]+/, ''));
  if (!rows.some(startsLine)) return rows;
  const gutter = gutterOf(rows, starts.flat());
  const isTabbed = starts.every((offsets, index) => offsets.every((offset) => rows[index].text[offset - 1] === '\t'));
  if (gutter === undefined && !isTabbed) return rows;
  const cuts = rows.map(({ text }, index) => (isTabbed ? starts[index].at(-1) : gutter) ?? text.length);
  const change = layoutChange('The listing stood in columns side by side, and was read down each in turn.');
  const column = (part: (text: string, cut: number) => string): SourceRow[] =>
    rows.map((row, index) => reshaped(row, part(row.text, cuts[index]), change)).filter(({ text }) => !isBlank(text));
  const left = column((text, cut) => text.slice(0, cut).trimEnd());
  return [...inOneColumn(left, recogniser, depth + 1), ...column((text, cut) => text.slice(cut))];
}
