// The .t64 container: a directory of programs, with none of a tape's signal.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, latin1Bytes, latin1Text, littleEndian, longBytes, wordAt, wordBytes } from '../bytes.ts';
import { type CbmFile, type Contents, type FoundFile, NAME_LENGTH, nameAt } from './file.ts';

const MARK = 'C64S tape image file'.padEnd(32, '\0');
const VERSION = 0x0101;
const SLOTS = 34;
const TAPE_NAME_LENGTH = 24;
const DIRECTORY = 64;
const ENTRY_BYTES = 32;
/** Within an entry. */
const [TYPE, START, END, OFFSET, NAME] = [1, 2, 4, 8, 16];
const MOST_FILES = 1000;
const NORMAL_FILE = 1;
const SNAPSHOT = 3;
const SEQ = 0x81;
const PRG = 0x82;
/** What a once common converter wrote as every file's end. */
const BOGUS_END = 0xc3c6;

export const isT64 = (bytes: Uint8Array): boolean =>
  /^C64S? ?tape/i.test(latin1Text(bytes.subarray(0, 10))) && bytes.subarray(0, DIRECTORY).includes(0);

/** An entry's end address is often wrong, so no file reaches into the next. */
export function readT64({ name, bytes }: NamedFile): Contents {
  if (!isT64(bytes)) throw new UnusableError(`${name} does not start as a .t64 does, with "C64 tape"`);
  if (bytes.length < DIRECTORY + ENTRY_BYTES) throw new UnusableError(`${name} ends before its directory`);
  const entries: Uint8Array[] = [];
  const damage = new Set<string>();
  const offsetOf = (entry: Uint8Array): number => littleEndian(entry, OFFSET, 4);
  let directoryEnd = Math.min(bytes.length, DIRECTORY + ENTRY_BYTES * Math.max(1, wordAt(bytes, SLOTS)));
  for (let at = DIRECTORY; at + ENTRY_BYTES <= directoryEnd; at += ENTRY_BYTES) {
    const entry = bytes.subarray(at, at + ENTRY_BYTES);
    if (entry[0] === SNAPSHOT) damage.add('its snapshots of memory are left out');
    if (entry[0] !== NORMAL_FILE) continue;
    entries.push(entry);
    if (offsetOf(entry) > at) directoryEnd = Math.min(directoryEnd, offsetOf(entry));
    if (entries.length > MOST_FILES) throw new UnusableError(`${name} has more than the limit of ${MOST_FILES} files`);
  }
  const offsets = entries.map(offsetOf);
  const files = entries.map((entry): FoundFile => {
    const offset = offsetOf(entry);
    const next = Math.min(...offsets.filter((other) => other > offset));
    const end = wordAt(entry, END);
    const stated = (end - wordAt(entry, START)) & 0xffff;
    const isStated = end !== BOGUS_END && (stated > 0 || entry[TYPE] === SEQ);
    const data = bytes.subarray(offset, Math.min(next, offset + (isStated ? stated : 0xffff)));
    const isCut = (isStated && data.length < Math.min(stated, next - offset)) || offset < directoryEnd;
    return {
      name: nameAt(entry, NAME),
      type: entry[TYPE] === SEQ ? 'seq' : 'prg',
      bytes: entry[TYPE] === SEQ ? data : Uint8Array.from([entry[START], entry[START + 1], ...data]),
      recordLength: 0,
      ...(isCut && { fault: `has ${offset < directoryEnd ? 'none' : data.length} of its ${stated} bytes` }),
    };
  });
  return { files, damage: [...damage] };
}

export function writeT64(name: string, files: readonly CbmFile[]): Uint8Array {
  const data = files.map(({ type, bytes }) => (type === 'prg' ? bytes.subarray(2) : bytes));
  let end = DIRECTORY + ENTRY_BYTES * files.length;
  const entries = files.map(({ name: fileName, type, bytes }, index) => {
    const { length } = data[index];
    if (type === 'rel' || length > 0xffff) {
      throw new UnusableError(`a .t64 cannot hold the ${type.toUpperCase()} file ${fileName}; write a .d64`);
    }
    const [kind, start] = type === 'prg' ? [PRG, wordAt(bytes, 0)] : [SEQ, 0];
    end += length;
    const fields = [NORMAL_FILE, kind, ...wordBytes(start, start + length, 0), ...longBytes(end - length, 0)];
    return concatBytes([fields, latin1Bytes(fileName.padEnd(NAME_LENGTH))]);
  });
  const counts = wordBytes(VERSION, files.length, files.length, 0);
  return concatBytes([latin1Bytes(MARK), counts, latin1Bytes(name.padEnd(TAPE_NAME_LENGTH)), ...entries, ...data]);
}
