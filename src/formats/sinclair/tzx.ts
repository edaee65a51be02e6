import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, hasMark, latin1Bytes, littleEndian, paddingStart, wordAt, wordBytes } from '../bytes.ts';
import { withLength } from './tap.ts';
import { draftData, readGeneralised } from './tzx-generalised.ts';

const SIGNATURE = 'ZXTape!\x1a';
const VERSION = { major: 1, minor: 20 };
const HEADER_BYTES = SIGNATURE.length + 2;

export const TZX = {
  standard: 0x10,
  turbo: 0x11,
  tone: 0x12,
  pulses: 0x13,
  pureData: 0x14,
  samples: 0x15,
  squareWave: 0x18,
  generalised: 0x19,
  pause: 0x20,
  jump: 0x23,
  loop: 0x24,
  loopEnd: 0x25,
  calls: 0x26,
  callEnd: 0x27,
  menu: 0x28,
} as const;

const DATA_TYPES: readonly number[] = [TZX.standard, TZX.turbo, TZX.pureData];
const STEERING_TYPES: readonly number[] = [TZX.jump, TZX.loop, TZX.loopEnd, TZX.calls, TZX.callEnd, TZX.menu];
/** Loops and calls are followed only while the tape has played fewer blocks than this. */
const MOST_PLAYED = 20_000;
/** In milliseconds. */
export const STANDARD_PAUSE = 1000;

/** For each type: the size of its fixed part, then the offset, width and unit of the count of what follows. */
const LAYOUTS: Readonly<Record<number, readonly [fixed: number, offset?: number, width?: number, unit?: number]>> = {
  16: [4, 2, 2], // standard speed
  17: [18, 15, 3], // turbo
  18: [4], // tone
  19: [1, 0, 1, 2], // pulses
  20: [10, 7, 3], // pure data
  21: [8, 5, 3], // direct recording
  32: [2], // pause
  33: [1, 0, 1], // group
  34: [0], // end of group
  35: [2], // jump
  36: [2], // loop
  37: [0], // end of loop
  38: [2, 0, 2, 2], // calls
  39: [0], // return
  40: [2, 0, 2], // menu
  48: [1, 0, 1], // description
  49: [2, 1, 1], // message
  50: [2, 0, 2], // archive information
  51: [1, 0, 1, 3], // hardware
  52: [8], // emulation
  53: [20, 16, 4], // custom
  64: [4, 1, 3], // snapshot
  90: [9], // the start of a joined file
};
/** The format's rule for every other type. */
const EXTENSION_LAYOUT = [4, 0, 4] as const;

/** One typed block of a .tzx file. */
export interface TzxBlock {
  /** All of it, from its type byte. */
  readonly bytes: Uint8Array;
  /** What a machine would read from it; null for text, pauses and raw signals. */
  readonly data: Uint8Array | null;
  /** Set where the file ends inside it. `bytes` is then a whole block made of what there is. */
  readonly isCut?: boolean;
}

export const isTzx = (bytes: Uint8Array): boolean => hasMark(bytes, SIGNATURE);

/** The minor version of a .tzx file, unless it is the one that is written anyway. */
export function minorVersionOf(bytes: Uint8Array): number | undefined {
  const minor = bytes[SIGNATURE.length + 1];
  return isTzx(bytes) && minor !== VERSION.minor ? minor : undefined;
}

/** A generalised block whose two data symbols are a short 0 and a long 1 has its bytes as they are. */
function generalisedData(block: Uint8Array): Uint8Array | null {
  const early = draftData(block);
  if (early !== null) return early;
  const { symbols, stream, count } = readGeneralised(block).data;
  const [zero, one] = symbols.map(({ pulses }) => pulses.reduce((sum, length) => sum + length, 0));
  return symbols.length === 2 && zero < one && count >= 8 ? stream.subarray(0, count >>> 3) : null;
}

export function tzxBlock(bytes: Uint8Array): TzxBlock {
  if (bytes[0] === TZX.generalised) return { bytes, data: generalisedData(bytes) };
  return { bytes, data: DATA_TYPES.includes(bytes[0]) ? bytes.subarray(1 + LAYOUTS[bytes[0]][0]) : null };
}

function cutBlock(rest: Uint8Array): TzxBlock {
  const [fixed, offset = 0, width = 0, unit = 1] = LAYOUTS[rest[0]] ?? EXTENSION_LAYOUT;
  const count = rest.length - 1 - fixed;
  const bytes = count > 0 && width > 0 && unit === 1 ? new Uint8Array(rest) : Uint8Array.of(TZX.pause, 1, 0);
  if (bytes.length === rest.length) for (let at = 0; at < width; at++) bytes[1 + offset + at] = count / 256 ** at;
  return { ...tzxBlock(bytes), isCut: true };
}

function blocksIn(bytes: Uint8Array): TzxBlock[] {
  const blocks: TzxBlock[] = [];
  const padding = paddingStart(bytes);
  for (let start = HEADER_BYTES; start < bytes.length; ) {
    const [fixed, offset = 0, width = 0, unit = 1] = LAYOUTS[bytes[start]] ?? EXTENSION_LAYOUT;
    const end = start + 1 + fixed + littleEndian(bytes, start + 1 + offset, width) * unit;
    const isStrange = end > bytes.length || bytes[start] < TZX.standard;
    if (isStrange && start >= padding && !DATA_TYPES.includes(bytes[start])) break;
    blocks.push(end > bytes.length ? cutBlock(bytes.subarray(start)) : tzxBlock(bytes.subarray(start, end)));
    start = end;
  }
  return blocks;
}

export function readTzxBlocks({ name, bytes }: NamedFile): TzxBlock[] {
  if (!isTzx(bytes) || bytes.length < HEADER_BYTES) {
    throw new UnusableError(`${name} is no .tzx tape: it does not start with "ZXTape!" and a version`);
  }
  if (bytes[SIGNATURE.length] > VERSION.major) {
    throw new UnusableError(`${name} is a .tzx tape of version ${bytes[SIGNATURE.length]}; only version 1 can be read`);
  }
  return blocksIn(bytes);
}

export const dataOf = (blocks: readonly TzxBlock[]): Uint8Array[] =>
  blocks.flatMap(({ data }) => (data?.length ? [data] : []));

/** The data blocks, as `readTap` gives them. */
export const readTzx = (file: NamedFile): Uint8Array[] => dataOf(readTzxBlocks(file));

/** The same, whatever the file's version. */
export const tzxData = (bytes: Uint8Array): Uint8Array[] => dataOf(blocksIn(bytes));

/**
 * The blocks as the tape plays them, through its jumps, loops and calls. Each jump is taken once, and a menu goes
 * straight on. Blocks that this never reaches come last, so that they can still be loaded.
 */
export function inPlayingOrder(blocks: readonly TzxBlock[]): TzxBlock[] {
  const played: TzxBlock[] = [];
  const reached = new Set<number>();
  let loop = { start: 0, left: 0 };
  let returns: number[] = [];
  for (let at = 0, steps = 0; blocks[at] !== undefined && steps < MOST_PLAYED + blocks.length; steps++) {
    const { bytes } = blocks[at];
    const [type, here, isNew] = [bytes[0], at++, !reached.has(at - 1)];
    const target = (offset: number): number => here + ((wordAt(bytes, offset) << 16) >> 16);
    reached.add(here);
    if (type === TZX.jump && isNew) at = target(1);
    else if (type === TZX.loop) loop = { start: at, left: wordAt(bytes, 1) };
    else if (type === TZX.loopEnd && --loop.left > 0 && steps < MOST_PLAYED) at = loop.start;
    else if (type === TZX.calls && isNew) {
      returns = [...Array.from({ length: wordAt(bytes, 1) }, (_, call) => target(3 + 2 * call)), at].reverse();
      at = returns.pop() ?? at;
    } else if (type === TZX.callEnd) at = returns.pop() ?? at;
    else if (!STEERING_TYPES.includes(type)) played.push(blocks[here]);
  }
  return played.concat(blocks.filter(({ bytes }, at) => !reached.has(at) && !STEERING_TYPES.includes(bytes[0])));
}

/** The pause after a standard-speed block in milliseconds, or null for any other type. */
export function pauseAfter({ bytes }: TzxBlock): number | null {
  return bytes[0] === TZX.standard ? wordAt(bytes, 1) : null;
}

export function standardBlock(data: Uint8Array, pause = STANDARD_PAUSE): Uint8Array {
  return concatBytes([[TZX.standard], wordBytes(pause), withLength(data)]);
}

/** A file of blocks that already have their types. */
export function joinTzx(typedBlocks: readonly Uint8Array[], minorVersion = VERSION.minor): Uint8Array {
  return concatBytes([latin1Bytes(SIGNATURE), [VERSION.major, minorVersion], ...typedBlocks]);
}
