import { UnusableError, unlessRefused } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import { concatBytes, setWord, wordAt } from '../bytes.ts';
import { END_OF_VARIABLES, NEWLINE } from './lines.ts';
import { isTzx, readTzx } from './tzx.ts';

/** A .p file is the ZX81's RAM from here up to E_LINE. */
export const P_ORIGIN = 0x4009;
export const P_EXTENSIONS: readonly string[] = ['.p', '.81', '.p81'];

// Offsets in the file.
const D_FILE = 3;
const DF_CC = 5;
const VARS = 7;
const E_LINE = 11;
const CH_ADD = 13;
const STKBOT = 17;
const STKEND = 19;
const MEM = 22;
const DF_SZ = 25;
const LAST_K = 28;
const MARGIN = 31;
const NXTLIN = 32;
const FRAMES = 43;
const PR_CC = 47;
const S_POSN = 48;
const CDFLAG = 50;
const PRINTER_BUFFER_END = 83;
const PROGRAM = 116;
export const P_SYSTEM_BYTES = PROGRAM;

const ROWS = 24;
const COLUMNS = 32;
export const LONGEST_NAME = 127;

export interface PContents {
  readonly program: Uint8Array;
  /** The display file. Default: `blankScreen(false)`. */
  readonly screen?: Uint8Array;
  /** Without the end marker. */
  readonly variables?: Uint8Array;
  /** The line at which it starts by itself, or null. */
  readonly autostart?: number | null;
  /** The system variables. Their pointers are set anew unless they still fit. */
  readonly system?: Uint8Array;
}

export interface PFile extends Required<PContents> {
  /** The name that comes first in a .p81 or .tzx file, as on tape: its last character has bit 7 set. Else empty. */
  readonly tapeName: Uint8Array;
  /** What the machine loads at `P_ORIGIN`. */
  readonly image: Uint8Array;
  /** What the file has after that. */
  readonly rest: Uint8Array;
}

/** An empty display file. With 1K or 2K of RAM the machine keeps it collapsed, with no cells in its rows. */
export function blankScreen(collapsed: boolean): Uint8Array {
  const width = collapsed ? 1 : COLUMNS + 1;
  return Uint8Array.from({ length: ROWS * width + 1 }, (_, index) => (index % width === 0 ? NEWLINE : 0));
}

function offsetAt(bytes: Uint8Array, pointer: number): number {
  return wordAt(bytes, pointer) - P_ORIGIN;
}

function problemWith(bytes: Uint8Array): string | null {
  if (bytes.length <= PROGRAM) return `it has only ${bytes.length} bytes`;
  const [screen, variables, end] = [D_FILE, VARS, E_LINE].map((pointer) => offsetAt(bytes, pointer));
  // Assemblers' files may have no room for the marker that ends the variables.
  if (screen < PROGRAM || variables < screen || end < variables)
    return 'its pointers D_FILE, VARS and E_LINE are out of order';
  return end > bytes.length ? `it is cut short, with ${bytes.length} of ${end} bytes` : null;
}

/** Of the name that a block on tape starts with. Its last character has bit 7 set. */
export const nameLengthOf = (block: Uint8Array): number =>
  block.subarray(0, LONGEST_NAME).findIndex((code) => code >= 0x80) + 1;

/** The file's name on tape, and all that follows it. */
function splitName(file: NamedFile): [Uint8Array, Uint8Array] {
  const onTape = isTzx(file.bytes);
  const bytes = onTape ? (readTzx(file)[0] ?? new Uint8Array(0)) : file.bytes;
  const length = nameLengthOf(bytes);
  const split = (at: number): [Uint8Array, Uint8Array] => [bytes.subarray(0, at), bytes.subarray(at)];
  const isNamed = onTape || extensionOf(file.name) === '.p81';
  const [likely, other] = isNamed ? [split(length), split(0)] : [split(0), split(length)];
  return problemWith(likely[1]) !== null && problemWith(other[1]) === null ? other : likely;
}

/** The offset of each line in the program area, with its number. */
function lineStarts(program: Uint8Array): [offset: number, number: number][] {
  const starts: [number, number][] = [];
  for (let offset = 0; offset + 4 <= program.length; offset += 4 + wordAt(program, offset + 2)) {
    starts.push([offset, (program[offset] << 8) | program[offset + 1]]);
  }
  return starts;
}

function autostartOf(system: Uint8Array, program: Uint8Array): number | null {
  const next = offsetAt(system, NXTLIN) - PROGRAM;
  return lineStarts(program).find(([offset]) => offset === next)?.[1] ?? null;
}

/** Whether the file is a ZX81 program. Under another extension it must also be laid out as the machine does. */
export function isPFile(file: NamedFile): boolean {
  const read = unlessRefused(() => readP(file));
  if (read === null) return false;
  const isLaidOut = read.screen[0] === NEWLINE && read.image.at(-1) === END_OF_VARIABLES;
  return isLaidOut || P_EXTENSIONS.includes(extensionOf(file.name));
}

/** Reads a .p, .81 or .p81 file, or the first program of a ZX81 .tzx file. */
export function readP(file: NamedFile): PFile {
  const [tapeName, bytes] = splitName(file);
  const problem = problemWith(bytes);
  if (problem !== null) throw new UnusableError(`${file.name} is not a ZX81 program file: ${problem}`);
  const [screen, variables, end] = [D_FILE, VARS, E_LINE].map((pointer) => offsetAt(bytes, pointer));
  const system = bytes.subarray(0, PROGRAM);
  const program = bytes.subarray(PROGRAM, screen);
  return {
    tapeName,
    image: bytes.subarray(0, end),
    rest: bytes.subarray(end),
    system,
    program,
    screen: bytes.subarray(screen, variables),
    variables: bytes.subarray(variables, end - 1),
    autostart: autostartOf(system, program),
  };
}

/** Those of a machine in SLOW, with an empty screen. */
function freshSystem(): Uint8Array {
  const system = new Uint8Array(PROGRAM);
  setWord(system, MEM, 0x405d);
  system[DF_SZ] = 2;
  setWord(system, LAST_K, 0xffff);
  system[MARGIN] = 55;
  setWord(system, FRAMES, 0xffff);
  system[PR_CC] = 0xbc;
  system[CDFLAG] = 0x40;
  system[PRINTER_BUFFER_END] = NEWLINE;
  return system;
}

/** The .p file that SAVE would write. An autostart line that does not exist stands for the next one. */
export function writeP(contents: PContents): Uint8Array {
  const { program, screen = blankScreen(false), variables = [], autostart = null } = contents;
  const saved = contents.system?.length === PROGRAM ? contents.system : undefined;
  const lacksMarker =
    saved !== undefined &&
    variables.length === 0 &&
    wordAt(saved, VARS) === wordAt(saved, E_LINE) &&
    offsetAt(saved, VARS) === PROGRAM + program.length + screen.length;
  const bytes = concatBytes([
    saved ?? freshSystem(),
    program,
    screen,
    variables,
    lacksMarker ? [] : [END_OF_VARIABLES],
  ]);
  if (P_ORIGIN + bytes.length > 0xfff0) {
    throw new UnusableError(`the program needs ${bytes.length} bytes, more than any ZX81 has`);
  }
  const point = (pointer: number, offset: number): void => setWord(bytes, pointer, P_ORIGIN + offset);
  const screenAt = PROGRAM + program.length;
  const layout = [
    [D_FILE, screenAt],
    [VARS, screenAt + screen.length],
    [E_LINE, bytes.length],
  ];
  const stillFits = layout.every(([pointer, offset]) => offsetAt(bytes, pointer) === offset);
  if (!stillFits) {
    for (const [pointer, offset] of layout) point(pointer, offset);
    point(DF_CC, screenAt + 1);
    bytes.set([COLUMNS + 1, ROWS], S_POSN);
    // The edit line holds the command SAVE "x".
    point(CH_ADD, bytes.length + 4);
    point(STKBOT, bytes.length + 5);
    point(STKEND, bytes.length + 5);
  }
  if (!stillFits || autostartOf(bytes, program) !== autostart) {
    const starts = autostart === null ? [] : lineStarts(program);
    const start =
      starts.find(([, number]) => number === autostart) ?? starts.find(([, number]) => number > (autostart ?? 0));
    point(NXTLIN, start === undefined ? screenAt : PROGRAM + start[0]);
  }
  return bytes;
}
