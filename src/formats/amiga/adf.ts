// Amiga floppy disks (.adf) in the old and the fast file system. Every number is four bytes, high byte first.

import { attempt, UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { bigEndian, concatBytes, hasMark, latin1Bytes, latin1Text } from '../bytes.ts';
import { type DiskContents, type DiskEntry, pathOf } from '../disk-entry.ts';

const BLOCK = 512;
const USUAL_BLOCKS = 1760;
const FAST = 0x01;
const TYPE = { header: 2, data: 8, list: 16 };
const KIND = { root: 1, folder: 2, file: -3, fileLink: -4 };
const TABLE_SLOTS = 72;
const LONGEST_NAME = 30;
/** Of the file systems, by the number after "DOS". */
const FIRST_WITH_LONG_NAMES = 6;
const LONGEST_LONG_NAME = 107;
const DEEPEST_FOLDER = 32;

/** Offsets in a block. The table is a directory's hash table, or a file's data blocks from the last slot down. */
const AT = {
  type: 0,
  key: 4,
  count: 8,
  size: 12,
  next: 16,
  checksum: 20,
  table: 24,
  bitmapFlag: 312,
  bitmap: 316,
  length: 324,
  longName: 328,
  name: 432,
  linked: 468,
  chain: 496,
  parent: 500,
  extension: 504,
  kind: 508,
};
const OLD_DATA_BYTES = BLOCK - AT.table;

const blockAt = (image: Uint8Array, at: number): Uint8Array => image.subarray(at * BLOCK, (at + 1) * BLOCK);

const long = (block: Uint8Array, at: number): number => bigEndian(block, at, 4) | 0;

function sumOf(block: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < BLOCK; at += 4) sum = (sum + long(block, at)) | 0;
  return sum;
}

export const isAdf = (bytes: Uint8Array): boolean => hasMark(bytes, 'DOS') && bytes[3] < 8 && bytes.length >= 2 * BLOCK;

function nameIn(block: Uint8Array, isLong: boolean): string {
  const [at, longest] = isLong ? [AT.longName, LONGEST_LONG_NAME] : [AT.name, LONGEST_NAME];
  const name = latin1Text(block.subarray(at + 1, at + 1 + Math.min(longest, block[at])));
  return name.replace(/[^ -~\xa0-\xff]|[/\\]/g, '_') || '_';
}

class Volume {
  readonly entries: DiskEntry[] = [];
  readonly damage: string[] = [];
  private readonly bytes: Uint8Array;
  private readonly seen = new Set<number>();
  /** Links may name a file many times over, but not so often that reading them all takes an age. */
  private blocksLeft: number;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.blocksLeft = (8 * bytes.length) / BLOCK;
  }

  /** Throws the words for what is wrong with it. Only a fast file system's data has no type and no checksum. */
  private block(number: number, type?: number): Uint8Array {
    const block = blockAt(this.bytes, number);
    const damaged = (how: string): Error => new UnusableError(`block ${number} ${how}`);
    if (number < 2 || block.length < BLOCK || this.blocksLeft-- < 0) throw damaged('is not on the disk');
    if (type !== undefined && sumOf(block) !== 0) throw damaged('fails its checksum');
    if (type !== undefined && long(block, AT.type) !== type) throw damaged('is of the wrong kind');
    return block;
  }

  readFolder(directory: Uint8Array, folder: string): void {
    const what = folder === '' ? 'the directory' : `the drawer ${folder.slice(0, -1)}`;
    for (let slot = 0; slot < TABLE_SLOTS; slot++) {
      const lost = attempt(() => {
        for (let number = long(directory, AT.table + 4 * slot); number !== 0; ) number = this.readEntry(number, folder);
      });
      if (lost) this.damage.push(`an entry of ${what} is lost: ${lost.message}`);
    }
  }

  /** Returns the number of the next entry with the same hash. */
  private readEntry(number: number, folder: string): number {
    if (this.seen.has(number)) throw new UnusableError(`block ${number} is named twice`);
    const header = this.block(number, TYPE.header);
    this.seen.add(number);
    const [kind, name] = [long(header, AT.kind), nameIn(header, this.bytes[3] >= FIRST_WITH_LONG_NAMES)];
    if (kind === KIND.folder && folder.split('/').length > DEEPEST_FOLDER)
      this.damage.push(`the drawer ${folder}${name} lies too deep`);
    else if (kind === KIND.folder) this.readFolder(header, `${folder}${name}/`);
    else if (kind === KIND.file || kind === KIND.fileLink) this.entries.push({ name, folder, ...this.fileOf(header) });
    return long(header, AT.chain);
  }

  private fileOf(header: Uint8Array): Pick<DiskEntry, 'bytes' | 'fault'> {
    const isFast = (this.bytes[3] & FAST) !== 0;
    const parts: Uint8Array[] = [];
    const broken = attempt(() => {
      let list = long(header, AT.kind) === KIND.fileLink ? this.block(long(header, AT.linked), TYPE.header) : header;
      for (let slot = 0, left = long(list, AT.length) >>> 0; left > 0; slot++) {
        if (slot === TABLE_SLOTS) [list, slot] = [this.block(long(list, AT.extension), TYPE.list), 0];
        const block = this.block(long(list, AT.table + 4 * (TABLE_SLOTS - 1 - slot)), isFast ? undefined : TYPE.data);
        const data = isFast ? block : block.subarray(AT.table, AT.table + Math.max(1, long(block, AT.size)));
        parts.push(data.subarray(0, left));
        left -= data.length;
      }
    });
    return { bytes: concatBytes(parts), fault: broken ? `has a broken chain of blocks: ${broken.message}` : null };
  }
}

/** Null for a disk that has no directory, as one that starts by itself may not. */
export function readAdf(bytes: Uint8Array): DiskContents | null {
  const volume = new Volume(bytes);
  // The root is in the middle. An image may have been cut short, or hold a few tracks more than the disk used.
  const root = [Math.ceil(Math.floor(bytes.length / BLOCK) / 2), USUAL_BLOCKS / 2, USUAL_BLOCKS]
    .map((number) => blockAt(bytes, number))
    .find((block) => long(block, AT.type) === TYPE.header && long(block, AT.kind) === KIND.root);
  if (root === undefined) return null;
  if (sumOf(root) !== 0) volume.damage.push('its root block fails its checksum');
  volume.readFolder(root, '');
  const key = (entry: DiskEntry): string => pathOf(entry).toUpperCase();
  return { entries: volume.entries.sort((a, b) => (key(a) < key(b) ? -1 : 1)), damage: volume.damage };
}

const storedName = (name: string): string => name.replace(/[^ -~\xa0-\xff]|[:/]/g, '_').slice(0, LONGEST_NAME);

function hashOf(name: string): number {
  let hash = name.length;
  for (const letter of name.replace(/[a-z]/g, (small) => small.toUpperCase()))
    hash = (hash * 13 + letter.charCodeAt(0)) & 0x7ff;
  return hash % TABLE_SLOTS;
}

/** An 880K disk in the old file system, which every Amiga reads. A later file takes the place of one of the same name. */
export function writeAdf(label: string, files: readonly NamedFile[]): Uint8Array {
  const image = new Uint8Array(USUAL_BLOCKS * BLOCK);
  const view = new DataView(image.buffer);
  const set = (block: number, at: number, value: number): void => view.setInt32(block * BLOCK + at, value);
  const setName = (block: number, name: string): void =>
    blockAt(image, block).set([name.length, ...latin1Bytes(name)], AT.name);
  const [root, bitmap] = [USUAL_BLOCKS / 2, USUAL_BLOCKS / 2 + 1];
  const free = Array.from({ length: USUAL_BLOCKS - 4 }, (_, index) => 2 + ((bitmap - 1 + index) % (USUAL_BLOCKS - 2)));
  const used = [root];
  const take = (count: number, name: string): number[] => {
    if (count > free.length) throw new UnusableError(`${name} does not fit on a disk of 880K with the files before it`);
    used.push(...free.slice(0, count));
    return free.splice(0, count);
  };

  for (const { name: given, bytes } of new Map(
    files.map((file) => [storedName(file.name).toUpperCase(), file]),
  ).values()) {
    const name = storedName(given);
    const count = Math.ceil(bytes.length / OLD_DATA_BYTES);
    const [lists, data] = [take(Math.max(1, Math.ceil(count / TABLE_SLOTS)), name), take(count, name)];
    const [header] = lists;
    for (const [index, block] of data.entries()) {
      const part = bytes.subarray(index * OLD_DATA_BYTES, (index + 1) * OLD_DATA_BYTES);
      for (const [field, value] of [TYPE.data, header, index + 1, part.length, data[index + 1] ?? 0].entries())
        set(block, 4 * field, value);
      blockAt(image, block).set(part, AT.table);
      set(lists[Math.floor(index / TABLE_SLOTS)], AT.table + 4 * (TABLE_SLOTS - 1 - (index % TABLE_SLOTS)), block);
    }
    for (const [index, list] of lists.entries()) {
      set(list, AT.type, index === 0 ? TYPE.header : TYPE.list);
      set(list, AT.key, list);
      set(list, AT.count, Math.min(TABLE_SLOTS, count - index * TABLE_SLOTS));
      set(list, AT.parent, index === 0 ? root : header);
      set(list, AT.extension, lists[index + 1] ?? 0);
      set(list, AT.kind, KIND.file);
    }
    const slot = AT.table + 4 * hashOf(name);
    set(header, AT.next, data[0] ?? 0);
    set(header, AT.length, bytes.length);
    set(header, AT.chain, long(blockAt(image, root), slot));
    setName(header, name);
    set(root, slot, header);
  }

  image.set(latin1Bytes('DOS'));
  set(root, AT.type, TYPE.header);
  set(root, AT.size, TABLE_SLOTS);
  set(root, AT.bitmapFlag, -1);
  set(root, AT.bitmap, bitmap);
  set(root, AT.kind, KIND.root);
  setName(root, storedName(label));
  for (const number of free) {
    const at = 4 + 4 * ((number - 2) >> 5);
    set(bitmap, at, long(blockAt(image, bitmap), at) | (1 << ((number - 2) & 31)));
  }
  set(bitmap, 0, -sumOf(blockAt(image, bitmap)));
  for (const number of used) set(number, AT.checksum, -sumOf(blockAt(image, number)));
  return image;
}
