import { UnusableError } from '../../model/errors.ts';
import { type NamedFile, stemOf } from '../../model/file.ts';
import { concatBytes, latin1Bytes, latin1Text, paddingStart, wordAt, wordBytes } from '../bytes.ts';

// A block is a Uint8Array of what the machine reads from tape: a flag, the payload and a check byte.

export const HEADER_FLAG = 0x00;
export const DATA_FLAG = 0xff;
export const NO_AUTOSTART = 0x8000;
/** The ROM starts no program at a number from here on, and some disk systems write this one for none. */
const FIRST_NON_LINE = 0x4000;
export const NAME_LENGTH = 10;
const HEADER_PAYLOAD = 17;
export const HEADER_KINDS = ['program', 'numbers', 'characters', 'code'] as const;

export interface TapeHeader {
  readonly kind: (typeof HEADER_KINDS)[number];
  /** A character for each byte, without the spaces that pad it. */
  readonly name: string;
  readonly length: number;
  /** A program's autostart line (`NO_AUTOSTART` or more for none), code's address, or an array's name in the high byte. */
  readonly parameter1: number;
  /** A program's length without its variables. */
  readonly parameter2: number;
}

export interface TapeProgram {
  /** Of its header among the tape's blocks. Its data is the next block. */
  readonly index: number;
  readonly header: TapeHeader;
  readonly autostart: number | null;
  readonly program: Uint8Array;
  /** Without an end marker. */
  readonly variables: Uint8Array;
}

const parity = (bytes: Uint8Array): number => bytes.reduce((check, byte) => check ^ byte, 0);

export function makeBlock(flag: number, payload: ArrayLike<number>): Uint8Array {
  const block = concatBytes([[flag], payload, [0]]);
  block[block.length - 1] = parity(block);
  return block;
}

export function payloadOf(block: Uint8Array): Uint8Array {
  return block.subarray(1, -1);
}

/** Whether the check byte is right. */
export function isSound(block: Uint8Array): boolean {
  return block.length >= 2 && parity(block) === 0;
}

/** Null for a block that is no header. */
export function readHeader(block: Uint8Array): TapeHeader | null {
  if (block.length !== HEADER_PAYLOAD + 2 || block[0] !== HEADER_FLAG || block[1] >= HEADER_KINDS.length) return null;
  return {
    kind: HEADER_KINDS[block[1]],
    name: latin1Text(block.subarray(2, 2 + NAME_LENGTH)).replace(/ +$/, ''),
    length: wordAt(block, 12),
    parameter1: wordAt(block, 14),
    parameter2: wordAt(block, 16),
  };
}

export const isSoundHeader = (block: Uint8Array): boolean => readHeader(block) !== null && isSound(block);

/** The header block and the data block of one file on tape. */
export function fileBlocks(header: Omit<TapeHeader, 'length'>, data: Uint8Array): Uint8Array[] {
  if (data.length > 0xffff - 2) throw new UnusableError(`${data.length} bytes are more than a tape block holds`);
  const name = latin1Bytes(header.name.padEnd(NAME_LENGTH).slice(0, NAME_LENGTH));
  const numbers = wordBytes(data.length, header.parameter1, header.parameter2);
  const payload = [HEADER_KINDS.indexOf(header.kind), ...name, ...numbers];
  return [makeBlock(HEADER_FLAG, payload), makeBlock(DATA_FLAG, data)];
}

/** The blocks that `SAVE name CODE address, length` writes. */
export function codeBlocks(name: string, address: number, data: Uint8Array): Uint8Array[] {
  return fileBlocks({ kind: 'code', name, parameter1: address, parameter2: 0x8000 }, data);
}

/** The blocks that SAVE writes for a program and its variables. */
export function programBlocks(
  name: string,
  program: Uint8Array,
  variables: Uint8Array,
  autostart: number | null,
): Uint8Array[] {
  const header = { kind: 'program', name, parameter1: autostart ?? NO_AUTOSTART, parameter2: program.length } as const;
  return fileBlocks(header, concatBytes([program, variables]));
}

/** The BASIC programs among a tape's blocks, in order. */
export function programsOn(blocks: readonly Uint8Array[]): TapeProgram[] {
  return blocks.flatMap((block, index) => {
    const header = readHeader(block);
    const data = blocks[index + 1];
    if (header?.kind !== 'program' || data?.[0] !== DATA_FLAG || data.length < header.length + 2) return [];
    const contents = payloadOf(data).subarray(0, header.length);
    return {
      index,
      header,
      autostart: header.parameter1 < FIRST_NON_LINE ? header.parameter1 : null,
      program: contents.subarray(0, header.parameter2),
      variables: contents.subarray(header.parameter2),
    };
  });
}

/** Whether a whole header block, with its length before it, is at `offset`. Other makers' machines use .tap too. */
export function isTap(bytes: Uint8Array, offset: number = 0): boolean {
  if (bytes[offset] !== HEADER_PAYLOAD + 2 || bytes[offset + 1] !== 0) return false;
  return isSoundHeader(bytes.subarray(offset + 2, offset + 2 + HEADER_PAYLOAD + 2));
}

export interface TapBlock {
  readonly data: Uint8Array;
  /** Whether it has fewer bytes than its length says. */
  readonly isCut: boolean;
}

/** A damaged block ends where the next whole header starts, so that a wrong length costs no more than its block. */
export function readTapBlocks(bytes: Uint8Array): TapBlock[] {
  const blocks: TapBlock[] = [];
  const padding = paddingStart(bytes);
  for (let offset = 0; offset + 1 < bytes.length; ) {
    const stated = offset + 2 + wordAt(bytes, offset);
    let end = Math.min(stated, bytes.length);
    if (end < stated || !isSound(bytes.subarray(offset + 2, end))) {
      if (blocks.length > 0 && offset >= padding) break;
      for (let at = offset + 1; at < end; at++) if (isTap(bytes, at)) end = at;
    }
    if (stated > offset + 2) blocks.push({ data: bytes.subarray(offset + 2, end), isCut: end < stated });
    offset = end;
  }
  return blocks;
}

export const readTap = ({ bytes }: NamedFile): Uint8Array[] => readTapBlocks(bytes).map(({ data }) => data);

export function withLength(block: Uint8Array): Uint8Array {
  if (block.length > 0xffff) throw new UnusableError(`${block.length} bytes are more than a tape block holds`);
  return concatBytes([wordBytes(block.length), block]);
}

export function writeTap(blocks: readonly Uint8Array[]): Uint8Array {
  return concatBytes(blocks.map(withLength));
}

/** The name on tape that suits a file's name. */
export function tapeNameFor(fileName: string): string {
  return stemOf(fileName)
    .replace(/[^ -~]/g, '?')
    .slice(0, NAME_LENGTH)
    .trimEnd();
}
