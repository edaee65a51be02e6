// The files of a 1541 disk.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, hasMark, latin1Bytes, latin1Text, setWord, wordAt } from '../bytes.ts';
import { type CbmFile, type Contents, FILE_TYPES, type FileType, type FoundFile, NAME_LENGTH } from './file.ts';
import { DIRECTORY_TRACK, DISK_ID, PADDING, Sectors, type TrackSector, tracksIn } from './sectors.ts';

/** After a sector's link. */
export const DATA_BYTES = 254;
const ENTRY_BYTES = 32;
/** Within a directory entry. */
const [TYPE, FIRST_SECTOR, NAME, FIRST_SIDE_SECTOR, RECORD_LENGTH, BLOCKS] = [2, 3, 5, 21, 23, 30];
const LOCKED = 0x40;
const CLOSED = 0x80;
const DIRECTORY: TrackSector = [DIRECTORY_TRACK, 1];
const FILE_INTERLEAVE = 10;
const DIRECTORY_INTERLEAVE = 3;
/** A relative file's side sector lists this many of its data sectors, after its number, the record length and its kin. */
const SIDE_LIST = 16;
const SECTORS_A_SIDE = 120;

export interface DirectoryEntry {
  readonly name: string;
  readonly type: FileType;
  readonly blocks: number;
  readonly isClosed: boolean;
  readonly isLocked: boolean;
  /** A view of it in the image. */
  readonly slot: Uint8Array;
}

const placeAt = (slot: Uint8Array, offset: number): TrackSector => [slot[offset], slot[offset + 1]];

/** By its size, or by the marks of its map where the image is cut short. */
export function isD64(bytes: Uint8Array): boolean {
  const { map } = new Sectors(bytes);
  const hasMap = map[0] === DIRECTORY_TRACK;
  return tracksIn(bytes.length) === undefined
    ? hasMap && hasMark(map, '\xa02A', DISK_ID + 2)
    : hasMap || map[2] === 0x41;
}

const slotsOf = (disk: Sectors): Uint8Array[] =>
  disk
    .chain(DIRECTORY)
    .sectors.flatMap((sector) =>
      Array.from({ length: 8 }, (_, at) => sector.subarray(at * ENTRY_BYTES, (at + 1) * ENTRY_BYTES)),
    );

export function directoryOf(disk: Sectors): DirectoryEntry[] {
  return slotsOf(disk)
    .filter((slot) => slot[TYPE] !== 0)
    .map((slot) => ({
      name: latin1Text(slot.subarray(NAME, NAME + NAME_LENGTH)).split('\xa0')[0],
      type: FILE_TYPES[slot[TYPE] & 7] ?? 'del',
      blocks: wordAt(slot, BLOCKS),
      isClosed: (slot[TYPE] & CLOSED) !== 0,
      isLocked: (slot[TYPE] & LOCKED) !== 0,
      slot,
    }));
}

export function readFile(disk: Sectors, { name, type, isClosed, slot }: DirectoryEntry): FoundFile {
  const { sectors, fault = isClosed ? undefined : 'was never closed' } = disk.chain(placeAt(slot, FIRST_SECTOR));
  const bytes = concatBytes(sectors.map((sector) => sector.subarray(2)));
  const last = sectors.at(-1);
  // In place of a link, the last sector has the index of its last byte.
  const unused = last?.[0] === 0 ? DATA_BYTES + 1 - Math.max(1, last[1]) : 0;
  const recordLength = type === 'rel' ? Math.max(1, slot[RECORD_LENGTH]) : 0;
  return { name, type, bytes: bytes.subarray(0, bytes.length - unused), recordLength, ...(fault && { fault }) };
}

export function renameFile({ slot }: Pick<DirectoryEntry, 'slot'>, name: string): void {
  slot.fill(PADDING, NAME, NAME + NAME_LENGTH).set(latin1Bytes(name.slice(0, NAME_LENGTH)), NAME);
}

export function scratchFile(disk: Sectors, { type, slot }: DirectoryEntry): void {
  for (const first of type === 'rel' ? [FIRST_SECTOR, FIRST_SIDE_SECTOR] : [FIRST_SECTOR]) {
    for (const place of disk.chain(placeAt(slot, first)).places) disk.setFree(place, true);
  }
  slot[TYPE] = 0;
}

/** Makes the directory a sector longer if it must. */
function freeSlot(disk: Sectors): Uint8Array | undefined {
  const slot = slotsOf(disk).find((each) => each[TYPE] === 0);
  const [place] = disk.freePlaces(DIRECTORY_INTERLEAVE, [DIRECTORY_TRACK]);
  if (slot !== undefined || place === undefined) return slot;
  disk.chain(DIRECTORY).sectors.at(-1)?.set(place);
  disk.setFree(place, false);
  disk.at(place)?.fill(0).set([0, 0xff]);
  return disk.at(place)?.subarray(0, ENTRY_BYTES);
}

function writeChain(disk: Sectors, places: readonly TrackSector[], partAt: (index: number) => ArrayLike<number>): void {
  for (const [index, place] of places.entries()) {
    const part = partAt(index);
    const sector = disk.at(place)?.fill(0);
    sector?.set(places[index + 1] ?? [0, part.length + 1]);
    sector?.set(part, 2);
    disk.setFree(place, false);
  }
}

/** Adds a file, or puts it in the place of `old`. Returns false, and changes nothing, if the disk is too full. */
export function writeFile(disk: Sectors, { name, type, bytes, recordLength }: CbmFile, old?: DirectoryEntry): boolean {
  const dataBlocks = Math.max(1, Math.ceil(bytes.length / DATA_BYTES));
  const blocks = dataBlocks + (type === 'rel' ? Math.ceil(dataBlocks / SECTORS_A_SIDE) : 0);
  const before = { map: disk.map.slice(), type: old?.slot[TYPE] ?? 0 };
  if (old !== undefined) scratchFile(disk, old);
  const places = disk.freePlaces(FILE_INTERLEAVE);
  const slot = places.length < blocks ? undefined : (old?.slot ?? freeSlot(disk));
  if (slot === undefined) {
    disk.map.set(before.map);
    old?.slot.set([before.type], TYPE);
    return false;
  }
  const [data, sides] = [places.slice(0, dataBlocks), places.slice(dataBlocks, blocks)];
  writeChain(disk, data, (index) => bytes.subarray(index * DATA_BYTES, (index + 1) * DATA_BYTES));
  writeChain(disk, sides, (index) => [
    index,
    recordLength,
    ...Array.from({ length: SIDE_LIST - 4 }, (_, at) => sides.flat()[at] ?? 0),
    ...data.slice(index * SECTORS_A_SIDE, (index + 1) * SECTORS_A_SIDE).flat(),
  ]);
  slot.fill(0, TYPE).set([CLOSED | FILE_TYPES.indexOf(type), ...data[0]], TYPE);
  renameFile({ slot }, name);
  slot.set([...(sides[0] ?? [0, 0]), recordLength], FIRST_SIDE_SECTOR);
  setWord(slot, BLOCKS, blocks);
  return true;
}

/** Entries of the type DEL only decorate the directory, and are left out. */
export function readD64({ name, bytes }: NamedFile): Contents {
  const disk = new Sectors(bytes);
  const { sectors, fault } = disk.chain(DIRECTORY);
  if (sectors.length === 0) throw new UnusableError(`${name} ends at byte ${bytes.length}, before its directory`);
  const files = directoryOf(disk)
    .filter(({ type }) => type !== 'del')
    .map((entry) => readFile(disk, entry));
  const damage = [
    ...(tracksIn(bytes.length) === undefined ? [`it has ${bytes.length} bytes, where a disk has 174848`] : []),
    ...(fault === undefined ? [] : [`the directory ${fault}`]),
  ];
  return { files, damage };
}

export function writeD64(name: string, files: readonly CbmFile[]): Uint8Array {
  const disk = Sectors.blank(name, '01');
  for (const file of files) {
    if (!writeFile(disk, file)) throw new UnusableError(`a .d64 has no room left for ${file.name}`);
  }
  return disk.image;
}
