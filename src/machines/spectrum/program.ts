// The BASIC program and the edit line in memory.

import { wordAt } from '../../formats/bytes.ts';
import { programBlocks, type TapeProgram, writeTap } from '../../formats/sinclair/tap.ts';
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Banks } from './banks.ts';
import {
  E_LINE,
  FLAGS,
  K_CUR,
  KSTATE_KEY,
  LAST_K,
  LETTER_MODE,
  PROG,
  RAMTOP,
  STKBOT,
  STKEND,
  VARS,
  WORKSP,
} from './sysvars.ts';

export const END_MARKER = 0x80;
const ENTER = 13;
const TOKEN = { peek: 190, new: 230, goTo: 236, run: 247 };
/** The stack, a command and the margin that the firmware keeps. */
const WORKING_BYTES = 120;

function storedLines(memory: Uint8Array): { number: number; text: Uint8Array }[] {
  const lines = [];
  const end = wordAt(memory, VARS);
  for (let at = wordAt(memory, PROG); at + 4 < end && memory[at] < 0x40; at += 4 + wordAt(memory, at + 2)) {
    const text = memory.subarray(at + 4, Math.min(end, at + 4 + wordAt(memory, at + 2)));
    lines.push({ number: (memory[at] << 8) | memory[at + 1], text });
  }
  return lines;
}

export function programLines(memory: Uint8Array): number[] {
  return [...new Set(storedLines(memory).map(({ number }) => number))];
}

/** Whether the program may wipe itself on purpose. */
export const hasNew = (memory: Uint8Array): boolean => storedLines(memory).some(({ text }) => text.includes(TOKEN.new));

/** The tape that SAVE would write after CLEAR. */
export function savedProgram(memory: Uint8Array): NamedFile | null {
  const program = memory.slice(wordAt(memory, PROG), wordAt(memory, VARS));
  if (program.length === 0) return null;
  return { name: 'program.tap', bytes: writeTap(programBlocks('program', program, new Uint8Array(0), null)) };
}

/** Whether the areas that the firmware works in are still in RAM and in their order. */
export function hasSoundPointers(banks: Banks): boolean {
  const [line, work, stack] = [E_LINE, WORKSP, STKEND].map((pointer) => banks.peekWord(pointer));
  return line > STKEND && work > line && stack >= work;
}

/** The lines that read the keyboard by a PEEK at what the interrupt routine found, which no port gives away. */
export function keyPeekingLines(memory: Uint8Array): number[] {
  const address = new RegExp(`^\\D{0,4}(${LAST_K}|${KSTATE_KEY})`);
  const peeksKey = (text: Uint8Array): boolean =>
    text.some((code, at) => code === TOKEN.peek && address.test(String.fromCharCode(...text.subarray(at, at + 10))));
  return storedLines(memory).flatMap(({ number, text }) => (peeksKey(text) ? [number] : []));
}

/** Replaces the line that the editor is waiting on, and leaves the cursor at its end. */
function placeEditLine(banks: Banks, codes: readonly number[]): void {
  const cursor = banks.pokeBytes(banks.peekWord(E_LINE), codes);
  const end = banks.pokeBytes(cursor, [ENTER, END_MARKER]);
  banks.pokeWord(K_CUR, cursor);
  for (const pointer of [WORKSP, STKBOT, STKEND]) banks.pokeWord(pointer, end);
}

/** RUN, or for a program that starts by itself GO TO, which keeps its variables as LOAD does. */
export function placeStartCommand(banks: Banks, autostart: number | null): void {
  const digits = Array.from(`${autostart}`, (digit) => digit.charCodeAt(0));
  placeEditLine(banks, autostart === null ? [TOKEN.run] : [TOKEN.goTo, ...digits]);
  // Typing the command would have left the keyboard giving letters, which programs see in LAST_K.
  banks.poke(FLAGS, banks.peek(FLAGS) | LETTER_MODE);
}

export function checkFit(banks: Banks, name: string, { program, variables }: TapeProgram): void {
  const room = banks.peekWord(RAMTOP) - banks.peekWord(PROG) - WORKING_BYTES;
  const size = program.length + variables.length;
  if (size <= room) return;
  throw new UnusableError(`${name} needs ${size} bytes, and the ${banks.ramKb}K of RAM leave ${room} for BASIC`);
}

/** Leaves memory as LOAD would, while the editor of a machine that has just started waits for a key. */
export function placeProgram(banks: Banks, { program, variables }: TapeProgram): void {
  const variablesAt = banks.pokeBytes(banks.peekWord(PROG), program);
  banks.pokeWord(VARS, variablesAt);
  banks.pokeWord(E_LINE, banks.pokeBytes(banks.pokeBytes(variablesAt, variables), [END_MARKER]));
  placeEditLine(banks, []);
}
