// The file that Atari BASIC's SAVE writes: seven pointers, then the name, value and statement tables.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, setWord, wordAt, wordBytes } from '../bytes.ts';

export type VariableType = 'number' | 'array' | 'string';

export interface SavedVariable {
  readonly type: VariableType;
  /** With its `$` or `(`. Whatever the table holds: protected programs overwrite their names. */
  readonly name: string;
}

export interface SavedLine {
  readonly number: number;
  /** The statements, after the number and the length. */
  readonly body: Uint8Array;
}

export interface SavedProgram {
  readonly variables: readonly SavedVariable[];
  readonly lines: readonly SavedLine[];
}

export const LINE_HEADER_BYTES = 3;
export const MAX_LINE_NUMBER = 32767;
export const MAX_VARIABLES = 128;

const HEADER_BYTES = 14;
/** Pointers count from LOMEM, and the tables follow a 256-byte buffer there. */
const TABLES_START = 256;
const VALUE_BYTES = 8;
const TYPE_BITS: Readonly<Record<VariableType, number>> = { number: 0x00, array: 0x40, string: 0x80 };
/** Line 32768, which LOAD expects after the program: END. */
const DIRECT_LINE = [0x00, 0x80, 6, 6, 0x15, 0x16];

const END_OF_TOKENS = 0x16;
const END_OF_TEXT = 0x9b;

/** The tables' offsets in the file. */
function layout(bytes: Uint8Array): { names: number; values: number; lines: number; end: number } {
  const offset = (pointer: number): number => wordAt(bytes, pointer * 2) - wordAt(bytes, 2) + HEADER_BYTES;
  return { names: HEADER_BYTES, values: offset(3), lines: offset(4), end: offset(6) };
}

export function isSavedProgram(bytes: Uint8Array): boolean {
  if (bytes.length <= HEADER_BYTES || wordAt(bytes, 0) !== 0 || wordAt(bytes, 2) < TABLES_START) return false;
  const { names, values, lines, end } = layout(bytes);
  return names < values && values <= lines && lines <= end && (lines - values) % VALUE_BYTES === 0;
}

/** The length that the header of a saved program gives it. */
export const savedLength = (bytes: Uint8Array): number => layout(bytes).end;

export function readSavedProgram({ name, bytes }: NamedFile): SavedProgram {
  if (!isSavedProgram(bytes)) throw new UnusableError(`${name} is not a program saved by Atari BASIC`);
  const at = layout(bytes);
  if (at.end > bytes.length) {
    throw new UnusableError(`${name} is cut short: its header promises ${at.end} bytes, and it has ${bytes.length}`);
  }

  const names = [''];
  for (const byte of bytes.subarray(at.names, at.values)) {
    names[names.length - 1] += String.fromCharCode(byte & 0x7f);
    if (byte & 0x80) names.push('');
  }
  const variables = Array.from(
    { length: Math.min(MAX_VARIABLES, (at.lines - at.values) / VALUE_BYTES) },
    (_, index) => {
      const bits = bytes[at.values + index * VALUE_BYTES];
      const type = bits & TYPE_BITS.string ? 'string' : bits & TYPE_BITS.array ? 'array' : 'number';
      return { type, name: names[index] ?? '' } as const;
    },
  );

  const lines: SavedLine[] = [];
  for (let start = at.lines; start + LINE_HEADER_BYTES <= at.end; start += bytes[start + 2]) {
    const number = wordAt(bytes, start);
    const length = bytes[start + 2];
    // A last line of length 0 is a known way to protect a program.
    if (number > MAX_LINE_NUMBER || length === 0) break;
    if (length <= LINE_HEADER_BYTES || start + length > at.end) {
      throw new UnusableError(`${name} is damaged: line ${number}, at byte ${start}, has the length ${length}`);
    }
    lines.push({ number, body: bytes.slice(start + LINE_HEADER_BYTES, start + length) });
  }
  return { variables, lines };
}

/** The lines of a saved program that come before a break in it, as a program of their own; null if there are none. */
export function remainsOfProgram(bytes: Uint8Array): Uint8Array | null {
  if (!isSavedProgram(bytes)) return null;
  const at = layout(bytes);
  let end = at.lines;
  const isWhole = (length: number): boolean =>
    length > LINE_HEADER_BYTES && [END_OF_TOKENS, END_OF_TEXT].includes(bytes[end + length - 1]);
  while (end < at.end && isWhole(bytes[end + 2])) end += bytes[end + 2];
  if (end === at.lines) return null;
  const remains = new Uint8Array(bytes.subarray(0, end));
  setWord(remains, 12, wordAt(bytes, 2) + end - HEADER_BYTES);
  return remains;
}

export function writeSavedProgram({ variables, lines }: SavedProgram): Uint8Array {
  const names = variables.flatMap(({ name }) =>
    [...name].map((letter, index) => letter.charCodeAt(0) | (index === name.length - 1 ? 0x80 : 0)),
  );
  const values = variables.flatMap(({ type }, index) => [TYPE_BITS[type], index, 0, 0, 0, 0, 0, 0]);
  const statements = lines.flatMap(({ number, body }) => [
    ...wordBytes(number),
    body.length + LINE_HEADER_BYTES,
    ...body,
  ]);
  const tables = [names, [0], values, statements, DIRECT_LINE];
  const pointers = [0, TABLES_START];
  for (const table of tables) pointers.push(pointers[pointers.length - 1] + table.length);
  const size = pointers[pointers.length - 1];
  if (size > 0xffff) throw new UnusableError(`the program takes ${size} bytes, more than an Atari's 64K of RAM`);
  return concatBytes([wordBytes(...pointers), ...tables]);
}
