// The units that the search labels: each row with text, cut at every place within it where a line may start.
import { isBlank } from '../../text/draft.ts';
import type { SourceRow, TextBlock } from '../document/blocks.ts';
import { inOneColumn } from './margins.ts';
import { isAccepted, type Recogniser } from './recogniser.ts';
import { FENCE } from './row-kinds.ts';

export interface Piece extends SourceRow {
  readonly block: TextBlock;
  /** What parts it from the piece before. `fence` is the edge of a block of code or of a heading. */
  readonly after: 'spaces' | 'row' | 'gap' | 'fence';
  /** The spaces before it, where it is not the first of its row. */
  readonly seam?: string;
}

/** Pieces as the page has them. */
export const printedText = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, seam = '\n' }, index) => (index === 0 ? text : seam + text)).join('');

/** Of screens and printers. */
export const USUAL_WIDTHS: readonly number[] = [32, 38, 40, 64, 72, 80];
/** A remark may quote other lines, and only with this many is it likelier to have swallowed them. */
const MANY_LINES = 5;
const FEWEST_IN_PROSE = 3;
const LONG_LINE = 400;
const NUMBER_THEN_WORD = /(?<=\S\s{1,40})\d{1,5}(?:\s{1,9}(?=[A-Za-z?\\]|\.\s)|(?=[A-Z?]))/g;
const SENTENCE = /(?<=\s)[[A-Z][A-Za-z]*[\]:]? (?:[a-z]+,? ){1,2}[a-z]/g;

/** Each place within a row where a number is followed by a statement. */
function innerStarts(text: string, recogniser: Recogniser): number[] {
  if (!/\S\s+\d/.test(text)) return [];
  const matches = [...text.matchAll(NUMBER_THEN_WORD)];
  return matches
    .filter(({ 0: number, index }, place) => {
      const line = text.slice(index, Math.min(matches[place + 1]?.index ?? text.length, index + 400));
      const isAbbreviated = /^[\d\s]+(?:[a-z]+\s*$|[A-Z]*\.|\\)/.test(line) && recogniser.parse(line) !== null;
      return recogniser.startsStatement(line.slice(number.length)) || isAbbreviated;
    })
    .map(({ index }) => index);
}

function cutsIn(text: string, recogniser: Recogniser, rowCount: number): number[] {
  const starts = innerStarts(text, recogniser);
  if (starts.length < FEWEST_IN_PROSE && !/^\s*\d/.test(text)) return [];
  const isWhole = (): boolean => isAccepted(recogniser.likenessOf(text) ?? 'other');
  if (starts.length === 0 || ((starts.length < MANY_LINES ? rowCount > 1 : rowCount > starts.length) && isWhole()))
    return [];
  // The page may go on after the last line.
  const last = starts[starts.length - 1];
  const rest = text.slice(last, last + 4000);
  const ends = rest.length > LONG_LINE ? rest.slice(0, LONG_LINE).matchAll(/(?<=\s)\S/g) : rest.matchAll(SENTENCE);
  return [...starts, ...Array.from(ends, ({ index }) => last + index)];
}

/** Where lines flow like a paragraph, the ends of its rows mean nothing. */
function unflowed(rows: readonly SourceRow[], recogniser: Recogniser): readonly SourceRow[] {
  const within = rows.length < 2 ? [] : rows.flatMap(({ text }) => innerStarts(text, recogniser));
  if (within.length < 2 || within.length * 8 < rows.length) return rows;
  const atStart = rows.filter(
    ({ text }) => /^\s*\d/.test(text) && recogniser.startsStatement(text.replace(/^[\s\d]+/, '')),
  );
  const isFlowed = within.length > atStart.length && rows.every(({ text }) => text.length < 200);
  return isFlowed ? [{ ...rows[0], text: rows.map(({ text }) => text.trim()).join(' ') }] : rows;
}

/** Runs of rows with text. A whole row of spaces may be part of a wrapped string. */
function paragraphsOf(rows: readonly SourceRow[]): SourceRow[][] {
  const paragraphs: SourceRow[][] = [[]];
  for (const [index, row] of rows.entries()) {
    const { length } = row.text;
    const isSpaces = USUAL_WIDTHS.includes(length) && rows[index - 1]?.text.length === length;
    const open = paragraphs[paragraphs.length - 1];
    if (!isBlank(row.text) || (isSpaces && open.length > 0)) open.push(row);
    else if (open.length > 0) paragraphs.push([]);
  }
  return paragraphs;
}

export function piecesOf(blocks: readonly TextBlock[], recogniser: Recogniser): Piece[] {
  const pieces: Piece[] = [];
  const rowCount = blocks.reduce((sum, { rows }) => sum + rows.filter(({ text }) => !isBlank(text)).length, 0);
  let after: Piece['after'] = 'fence';
  const add = (row: SourceRow, block: TextBlock, text: string): void => {
    let from = 0;
    const cuts = cutsIn(text, recogniser, block.kind === 'code' ? block.rows.length : rowCount);
    for (const cut of [...cuts, text.length]) {
      const own = cut < text.length ? text.slice(from, cut).trimEnd() : text.slice(from);
      const seam = from > 0 ? /\s*$/.exec(text.slice(Math.max(0, from - 40), from))?.[0] : undefined;
      pieces.push({ ...row, text: own, block, after: from > 0 ? 'spaces' : after, seam });
      from = cut;
    }
    after = 'row';
  };
  for (const block of blocks) {
    const isFenced = block.kind === 'code' || block.kind === 'heading';
    if (isFenced) after = 'fence';
    for (const paragraph of paragraphsOf(block.rows)) {
      for (const row of unflowed(inOneColumn(paragraph, recogniser), recogniser)) {
        const parts = row.text.split(FENCE);
        for (const [index, text] of parts.entries()) {
          if (index > 0) after = 'fence';
          if (parts.length === 1 || !isBlank(text)) add(row, block, parts.length === 1 ? text : text.trim());
        }
      }
      if (after !== 'fence') after = 'gap';
    }
    if (isFenced) after = 'fence';
  }
  return pieces;
}
