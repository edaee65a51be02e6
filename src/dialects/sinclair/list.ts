import { sameBytes } from '../../formats/bytes.ts';
import { firstDifference, headerRow, hexRows } from '../headers.ts';
import { type Setting, scanLine } from './line.ts';
import type { HiddenValue } from './numbers.ts';
import { HIGHEST_TYPED_LINE, type StoredLine } from './program.ts';
import { fillSlots, slotRows, slotsOf } from './slots.ts';
import { escaped, LineSpelling, type SpeltBytes, type Style } from './spelling.ts';
import { surroundingsOf } from './surroundings.ts';

export type Arithmetic = readonly [name: string, hiddenValue: HiddenValue];

const MOST_REPAIRS = 20;
const MOST_ROUNDS = 3;

interface ListedLine {
  readonly number: number;
  readonly body: Uint8Array;
  readonly pieces: SpeltBytes[];
  /** What the last reading of its text found. */
  notes: string[];
  isFaulty: boolean;
}

function textOf({ number, pieces }: ListedLine): string {
  return `${String(number).padStart(4)} ${pieces.map(({ text }) => text).join('')}`;
}

/** How many of the line's bytes its text gives back before the first wrong one; Infinity if it is right. */
function agreement(line: ListedLine, setting: Setting): number {
  const { scanner } = scanLine(textOf(line), setting);
  const { bytes, facts } = scanner;
  line.isFaulty = scanner.fault !== null;
  line.notes = slotRows(line.body, scanner);
  fillSlots(scanner, slotsOf(line.body, scanner));
  if (facts[0]?.kind === 'label') return -1;
  return sameBytes(bytes, line.body) ? Number.POSITIVE_INFINITY : firstDifference(bytes, line.body);
}

function escapeAll({ body, pieces }: ListedLine): void {
  pieces.splice(0, pieces.length, { start: 0, end: body.length, text: escaped(body) });
}

/** Escapes the pieces at which the text reads back wrongly. Returns whether there were any. */
function repair(line: ListedLine, setting: Setting): boolean {
  const { body, pieces } = line;
  let agreed = agreement(line, setting);
  if (agreed === Number.POSITIVE_INFINITY) return false;
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
    const wrong = pieces.findLastIndex(({ start }) => start <= Math.max(agreed, 0));
    const helped = [[wrong], [wrong - 1], [wrong - 1, wrong], [wrong + 1], [wrong - 2]].some((indexes) => {
      const chosen = indexes.flatMap((index) => pieces[index] ?? []);
      const before = chosen.map(({ text }) => text);
      for (const piece of chosen) piece.text = escaped(body.subarray(piece.start, piece.end));
      const now = agreement(line, setting);
      if (now > agreed) {
        agreed = now;
        return true;
      }
      for (const [index, piece] of chosen.entries()) piece.text = before[index];
      return false;
    });
    if (agreed === Number.POSITIVE_INFINITY) return true;
    if (!helped) break;
  }
  escapeAll(line);
  return true;
}

/** Drafts by whichever arithmetic leaves the fewest hidden values to be written out. */
function bestDrafts(
  stored: readonly StoredLine[],
  { language }: Setting,
  style: Style,
  arithmetics: readonly Arithmetic[],
): { arithmetic: Arithmetic; lines: ListedLine[] } {
  let best = { arithmetic: arithmetics[0], lines: [] as ListedLine[], written: Number.POSITIVE_INFINITY };
  for (const arithmetic of arithmetics) {
    let written = 0;
    const lines = stored.flatMap(({ number, body }) => {
      if (number === null) return [];
      const { pieces, writtenValues } = new LineSpelling(body, language, style, arithmetic[1]);
      written += writtenValues;
      return { number, body, pieces, notes: [], isFaulty: false };
    });
    if (written < best.written) best = { arithmetic, lines, written };
    if (written === 0) break;
  }
  return best;
}

/** Rows that tokenize back to exactly these lines. Each is checked by reading it back. */
export function listLines(
  stored: readonly StoredLine[],
  setting: Setting,
  style: Style,
  arithmetics: readonly Arithmetic[],
): string[] {
  const { arithmetic, lines } = bestDrafts(stored, setting, style, arithmetics);
  const [name, hiddenValue] = arithmetic;
  // How a line reads depends on the others, and a repair can change those.
  for (let round = 0, isSettled = false; !isSettled; round++) {
    if (round === MOST_ROUNDS) lines.forEach(escapeAll);
    const surroundings = surroundingsOf(lines.map(textOf), setting, { labels: new Map(), hiddenValue });
    const repaired = lines.filter((line) => repair(line, { ...setting, surroundings }));
    isSettled = repaired.length === 0 || round === MOST_ROUNDS;
  }
  const isTypable =
    lines.length === stored.length &&
    lines.every(
      ({ number }, index) => number <= HIGHEST_TYPED_LINE && (index === 0 || number > lines[index - 1].number),
    );
  const faulty = lines.filter(({ isFaulty }) => isFaulty).map(({ number }) => number);
  let next = 0;
  return [
    ...(arithmetic === arithmetics[0] ? [] : [headerRow('numbers', name)]),
    ...(isTypable ? [] : [headerRow('verbatim')]),
    ...(faulty.length === 0 ? [] : [headerRow('unchecked', faulty.join(' '))]),
    ...stored.flatMap(({ number, body }) => {
      if (number === null) return hexRows('bytes', body);
      const line = lines[next++];
      return [textOf(line), ...line.notes];
    }),
  ];
}
