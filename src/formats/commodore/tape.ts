// Files on a Commodore cassette, and the .tap image of its waves.

import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import {
  concatBytes,
  hasMark,
  latin1Bytes,
  littleEndian,
  littleEndianBytes,
  longBytes,
  wordAt,
  wordBytes,
} from '../bytes.ts';
import { type CbmFile, type Contents, type FoundFile, isRelocatable, nameAt } from './file.ts';
import { prgOfLines } from './prg.ts';
import { blockName, type KernalBlock, readBlocks, TAPE_HERTZ, writeBlock } from './tape-blocks.ts';

/** Headers and a data file's blocks fill the tape buffer. Their first byte says which they are. */
const BUFFER_BYTES = 192;
const [MOVABLE_PROGRAM, DATA, FIXED_PROGRAM, DATA_HEADER, END_OF_TAPE] = [1, 2, 3, 4, 5];
const [START, END, NAME] = [1, 3, 5];
const BUFFER_ADDRESS = 828;
const SPACE = 0x20;
/** In waves: ten seconds, and two. */
const HEADER_LEADER = 0x6a00;
const DATA_LEADER = 0x1500;
/** More waves than this that are not the KERNAL's are no mere noise. */
const MOST_STRAY_WAVES = 20_000;

const MARK = 'C64-TAPE-RAW';
const VERSION = 12;
const LATEST_VERSION = 1;
const SIZE = 16;
const TAP_HEADER = 20;
const CYCLES_A_UNIT = 8;

const isHeader = ({ bytes }: KernalBlock): boolean =>
  bytes.length === BUFFER_BYTES && [MOVABLE_PROGRAM, FIXED_PROGRAM, DATA_HEADER, END_OF_TAPE].includes(bytes[0]);

/** Takes from `blocks` those that follow this header. */
function fileAfter(header: KernalBlock, blocks: KernalBlock[]): FoundFile {
  const isData = header.bytes[0] === DATA_HEADER;
  const length = (wordAt(header.bytes, END) - wordAt(header.bytes, START)) & 0xffff;
  const belongs = (block: KernalBlock): boolean =>
    isData
      ? block.bytes[0] === DATA && block.bytes.length <= BUFFER_BYTES
      : block.bytes.length === length || !isHeader(block);
  const own: KernalBlock[] = [];
  while (blocks.length > 0 && belongs(blocks[0]) && (isData || own.length === 0)) own.push(...blocks.splice(0, 1));
  const data = own.flatMap(({ bytes }) => [...bytes.subarray(isData ? 1 : 0)]);
  // A zero ends a data file, and what follows it in the last block is left over from the one before.
  const end = isData ? data.indexOf(0, Math.max(0, data.length - BUFFER_BYTES + 1)) : length;
  const damaged = [header, ...own].find(({ isDamaged }) => isDamaged);
  const fault =
    (damaged && `cannot be read: both copies of ${blockName(damaged)} are damaged`) ??
    (isData && end < 0 ? `breaks off after ${blockName(own.at(-1) ?? header)}` : undefined) ??
    (!isData && data.length !== length
      ? `has ${data.length} of its ${length} bytes after ${blockName(header)}`
      : undefined);
  return {
    name: nameAt(header.bytes, NAME),
    type: isData ? 'seq' : 'prg',
    bytes: Uint8Array.from(
      isData ? data.slice(0, end < 0 ? undefined : end) : [...header.bytes.subarray(START, END), ...data],
    ),
    recordLength: 0,
    ...(fault && { fault }),
  };
}

/** `waves` are lengths in seconds. `blocks` counts those that were found, even if they make no file. */
export function filesInWaves(waves: ArrayLike<number>): Contents & { readonly blocks: number } {
  const { blocks, strayWaves } = readBlocks(waves);
  const count = blocks.length;
  const files: FoundFile[] = [];
  const damage = strayWaves > MOST_STRAY_WAVES ? ["much of it is noise, or in a fast loader's own coding"] : [];
  for (let block = blocks.shift(); block !== undefined; block = blocks.shift()) {
    if (!isHeader(block)) {
      const bytes = block.isDamaged ? null : prgOfLines(block.bytes);
      if (bytes !== null) files.push({ name: '', type: 'prg', bytes, recordLength: 0 });
      damage.push(
        `${blockName(block)} has no header${bytes === null ? '' : ', so the name of its program is not known'}`,
      );
    } else if (block.bytes[0] !== END_OF_TAPE) files.push(fileAfter(block, blocks));
  }
  return { files, damage, blocks: count };
}

function bufferOf(bytes: readonly number[]): Uint8Array {
  const buffer = new Uint8Array(BUFFER_BYTES).fill(SPACE);
  buffer.set(bytes);
  return buffer;
}

/** The block that announces a file. */
export function headerOf(file: CbmFile): Uint8Array {
  const { name, type, bytes } = file;
  const start = type === 'prg' ? wordAt(bytes, 0) : BUFFER_ADDRESS;
  const end = start + (type === 'prg' ? Math.max(0, bytes.length - 2) : BUFFER_BYTES);
  const kind = type !== 'prg' ? DATA_HEADER : isRelocatable(file) ? MOVABLE_PROGRAM : FIXED_PROGRAM;
  return bufferOf([kind, ...wordBytes(start, end), ...latin1Bytes(name)]);
}

export function wavesOf(files: readonly CbmFile[]): number[] {
  const waves: number[] = [];
  for (const file of files) {
    const { name, type, bytes } = file;
    if (type === 'rel') throw new UnusableError(`a tape cannot hold the relative file ${name}; write a .d64`);
    writeBlock(waves, headerOf(file), HEADER_LEADER);
    if (type === 'prg') {
      writeBlock(waves, bytes.subarray(2), DATA_LEADER);
      continue;
    }
    const data = [...bytes, 0];
    for (let at = 0; at < data.length; at += BUFFER_BYTES - 1) {
      writeBlock(waves, bufferOf([DATA, ...data.slice(at, at + BUFFER_BYTES - 1)]), DATA_LEADER);
    }
  }
  return waves;
}

export const isTap = (bytes: Uint8Array): boolean => hasMark(bytes, MARK);

/** A byte is a wave's length. A zero is a pause: from version 1, as long as the next three bytes say. */
export function readTap({ name, bytes }: NamedFile): Contents {
  if (bytes.length <= TAP_HEADER) throw new UnusableError(`${name} ends within its header, at byte ${bytes.length}`);
  if (bytes[VERSION] > LATEST_VERSION)
    throw new UnusableError(`${name} is a .tap of version ${bytes[VERSION]}; only 0 and 1 are read`);
  const waves = new Float32Array(bytes.length);
  let count = 0;
  for (let at = TAP_HEADER; at < bytes.length; at++) {
    const isLong = bytes[at] === 0 && bytes[VERSION] === 1;
    waves[count++] = (isLong ? littleEndian(bytes, at + 1, 3) : (bytes[at] || 0x100) * CYCLES_A_UNIT) / TAPE_HERTZ;
    if (isLong) at += 3;
  }
  const { files, damage } = filesInWaves(waves.subarray(0, count));
  const missing = TAP_HEADER + littleEndian(bytes, SIZE, 4) - bytes.length;
  return { files, damage: missing > 0 ? [`its last ${missing} bytes are missing`, ...damage] : damage };
}

export function writeTap(files: readonly CbmFile[], isVic20: boolean): Uint8Array {
  const data = wavesOf(files).flatMap((wave) => {
    const cycles = Math.round(wave * TAPE_HERTZ);
    return cycles < 0x100 * CYCLES_A_UNIT ? cycles / CYCLES_A_UNIT : [0, ...littleEndianBytes(cycles, 3)];
  });
  return concatBytes([latin1Bytes(MARK), [LATEST_VERSION, Number(isVic20), 0, 0], longBytes(data.length), data]);
}
