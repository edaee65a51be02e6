// What the machine's editor makes of a typed line. It checks nothing: it only puts tokens where it finds keywords.
import type { Range } from '../../model/dialect.ts';
import type { Fault } from '../line-cursor.ts';
import { type CommodoreNotation, readTyped } from './notations.ts';
import { COLON, DATA, FIRST_TOKEN, PI, PRINT, QUOTE, REM, SHIFTED, SPACE, TOKENS } from './tokens.ts';

/** A byte, and the text that it came from. */
export interface CrunchedByte extends Range {
  readonly code: number;
  readonly isRaw?: boolean;
}

export interface Crunched {
  readonly cells: readonly CrunchedByte[];
  /** Text that could not be stored as it stands. */
  readonly losses: readonly (Fault & { readonly inRemark: boolean })[];
}

const UNKNOWN = -1;
const QUESTION_MARK = 0x3f;
const SHIFTED_SPACE = 0xa0;
/** Other codes that print as pi. The editor reads a line from the screen, so it cannot tell them apart. */
const OTHER_PIS = [0x7e, 0xde];

const BY_FIRST_LETTER: (readonly [spelling: string, token: number])[][] = [];
for (const [index, spelling] of TOKENS.entries()) {
  BY_FIRST_LETTER[spelling.charCodeAt(0)] ??= [];
  BY_FIRST_LETTER[spelling.charCodeAt(0)].push([spelling, FIRST_TOKEN + index]);
}

/** The codes that the keys would give for the text from `from`. The editor drops the spaces at either end. */
export function typedCells(text: string, from: number, notation: CommodoreNotation): CrunchedByte[] {
  const cells: CrunchedByte[] = [];
  const last = text.trimEnd().length;
  let inString = false;
  for (let start = text.length - text.slice(from).trimStart().length; start < last; ) {
    const { codes, end, isRaw } = readTyped(text, start, notation, inString);
    for (const code of codes ?? [UNKNOWN]) {
      cells.push({ code, start, end, isRaw });
      if (code === QUOTE) inString = !inString;
    }
    start = end;
  }
  return cells;
}

/** The first keyword spelt from `at`, and its last cell. A shifted letter ends an abbreviation. */
function keywordAt(typed: readonly CrunchedByte[], at: number): [token: number, last: number] | null {
  for (const [spelling, token] of BY_FIRST_LETTER[typed[at].code] ?? []) {
    const codeAt = (offset: number): number => (typed[at + offset]?.isRaw ? UNKNOWN : typed[at + offset]?.code);
    let length = 1;
    while (length < spelling.length && codeAt(length) === spelling.charCodeAt(length)) length++;
    if (length === spelling.length) return [token, at + length - 1];
    if (length < spelling.length - 1 && codeAt(length) === spelling.charCodeAt(length) + SHIFTED)
      return [token, at + length];
  }
  return null;
}

export function crunch(text: string, from: number, notation: CommodoreNotation): Crunched {
  const typed = typedCells(text, from, notation);
  const cells: CrunchedByte[] = [];
  const losses: Crunched['losses'][number][] = [];
  let inString = false;
  let within: 'code' | 'data' | 'remark' = 'code';
  for (let at = 0; at < typed.length; at++) {
    const { code, start, end, isRaw } = typed[at];
    const lose = (why: string): void => {
      losses.push({ start, end, message: `${why} "${text.slice(start, end)}"`, inRemark: within === 'remark' });
    };
    let cell = typed[at];
    // LOAD does not look at a line's first byte, so a zero there does not end it.
    if (code === UNKNOWN || (code === 0 && !(isRaw && cells.length === 0))) {
      lose(code === 0 ? 'a line cannot hold' : 'the machine has no character');
      cell = { code: QUESTION_MARK, start, end };
    } else if (within === 'code' && !inString && !isRaw) {
      const [token, last] = keywordAt(typed, at) ?? [
        code === QUESTION_MARK ? PRINT : OTHER_PIS.includes(code) ? PI : code,
        at,
      ];
      if (token === code && code >= SHIFTED && code !== PI) {
        if (code !== SHIFTED_SPACE) lose('outside quotes the machine drops');
        continue;
      }
      cell = { code: token, start, end: typed[last].end };
      at = last;
    }
    cells.push(cell);
    if (within === 'remark') continue;
    if (cell.code === QUOTE) inString = !inString;
    else if (inString) continue;
    else if (cell.code === COLON) within = 'code';
    else if (within === 'code') within = cell.code === REM ? 'remark' : cell.code === DATA ? 'data' : 'code';
  }
  // A line of shifted spaces alone is the usual way to store a blank one.
  if (cells.length === 0 && typed.length > 0) cells.push({ ...typed[0], code: SPACE });
  return { cells, losses };
}
