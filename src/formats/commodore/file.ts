// A file as a Commodore disk or tape holds it, and the same as a file of the host's.
import { strFromU8 } from 'fflate';
import { UnusableError } from '../../model/errors.ts';
import { baseName, extensionOf, type NamedFile, stemOf } from '../../model/file.ts';
import { concatBytes, hasMark, latin1Bytes, latin1Text } from '../bytes.ts';

/** In the order of their numbers in a disk's directory. */
export const FILE_TYPES = ['del', 'seq', 'prg', 'usr', 'rel'] as const;
export type FileType = (typeof FILE_TYPES)[number];
export const NAME_LENGTH = 16;

export type CbmFile = {
  /** A character for each PETSCII code. */
  name: string;
  type: FileType;
  /** A program's begin with its load address. */
  bytes: Uint8Array;
  /** Of a relative file; otherwise 0. */
  recordLength: number;
};

/** A file of a disk or tape. `fault` says why its bytes cannot be trusted. */
export type FoundFile = CbmFile & { fault?: string };

export interface Contents {
  readonly files: readonly FoundFile[];
  /** What is wrong besides the files' faults. */
  readonly damage: readonly string[];
}

const PC64_MARK = 'C64File\0';
const PC64_RECORD_LENGTH = 25;
const PC64_HEADER = 26;
/** Names that any host's file system keeps as they are. */
const PLAIN_NAME = /^[A-Z0-9](?:[A-Z0-9 .+&!'()_-]*[A-Z0-9+!')])?$/;

/** A name without the spaces, shifted spaces or zeros that fill its field. */
export const nameAt = (bytes: Uint8Array, offset: number): string =>
  latin1Text(bytes.subarray(offset, offset + NAME_LENGTH)).replace(/[ \xa0\0]+$/, '');

/** A name as a message or a title gives it. */
export const titleOf = (name: string): string =>
  name.replace(/[\xc1-\xda]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x80)).replace(/[^ -\]]/g, '_');

/** The nearest that a Commodore has to a host's name. */
export const cbmName = (name: string): string =>
  name
    .toUpperCase()
    .replace(/[^ -_]|[",:=*?]/gu, '-')
    .slice(0, NAME_LENGTH);

export const isPc64 = (bytes: Uint8Array): boolean => hasMark(bytes, PC64_MARK);

/** PC64's wrapper, which keeps a file's own name. The extension's first letter gives the type: .p00, .s00 and so on. */
export function writePc64({ name, bytes, recordLength }: CbmFile): Uint8Array {
  const field = name.slice(0, NAME_LENGTH).padEnd(NAME_LENGTH + 1, '\0');
  return concatBytes([latin1Bytes(PC64_MARK + field), [recordLength], bytes]);
}

/**
 * Any file of the host's. A .txt becomes what typing it would give. One whose extension names no type keeps it in its
 * name, and becomes a USR file.
 */
export function fromHost({ name, bytes }: NamedFile): CbmFile {
  const extension = extensionOf(name).slice(1);
  if (extension === 'txt') {
    const text = strFromU8(bytes)
      .replace(/\r?\n/g, '\r')
      .toUpperCase()
      .replace(/[^\r -_]/gu, '?');
    return { name: cbmName(stemOf(name)), type: 'seq', bytes: latin1Bytes(text), recordLength: 0 };
  }
  if (!isPc64(bytes)) {
    const type = (['prg', 'seq', 'usr'] as const).find((known) => known === extension);
    return { name: cbmName(type ? stemOf(name) : baseName(name)), type: type ?? 'usr', bytes, recordLength: 0 };
  }
  if (bytes.length < PC64_HEADER) throw new UnusableError(`${name} ends within its header, at byte ${bytes.length}`);
  const type = FILE_TYPES.find((known) => /^.\d\d$/.test(extension) && known[0] === extension[0]) ?? 'prg';
  const recordLength = type === 'rel' ? Math.max(1, bytes[PC64_RECORD_LENGTH]) : 0;
  return { name: nameAt(bytes, PC64_MARK.length), type, bytes: bytes.subarray(PC64_HEADER), recordLength };
}

/** Each under a name of its own, and wrapped as PC64 does wherever `fromHost` could not otherwise give it back. */
export function toHost(files: readonly CbmFile[]): NamedFile[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const { type, bytes } = file;
    const isPlain = PLAIN_NAME.test(file.name) && type !== 'rel' && type !== 'del' && !isPc64(bytes);
    const stem = (isPlain ? file.name : titleOf(file.name).replace(/[^A-Z0-9]+/g, '-') || 'unnamed').toLowerCase();
    const plainName = `${stem}.${type}`;
    let name = isPlain ? plainName : '';
    for (let copy = 0; name === '' || taken.has(name); copy++) {
      name = `${stem}${copy < 100 ? '' : `-${Math.floor(copy / 100)}`}.${type[0]}${`${copy % 100}`.padStart(2, '0')}`;
    }
    taken.add(name);
    return { name, bytes: name === plainName ? bytes.slice() : writePc64(file) };
  });
}

/** BASIC starts one byte into a page on every model, so a plain LOAD moves only such a program. */
export const isRelocatable = ({ bytes }: CbmFile): boolean => bytes[0] === 1;
