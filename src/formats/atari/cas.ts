// Atari cassettes: the records of the C: handler, from a .cas image or from sound, and the files that they make.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, hasMark, latin1Bytes, paddingStart, wordAt, wordBytes } from '../bytes.ts';
import { type AudioChannel, clockTime, listenInTurn } from '../sound/recording.ts';
import { BAUD, EARS, recordsIn, type SoundRecord, serialEdges } from './sound.ts';

const CHUNK_HEADER_BYTES = 8;
const RECORD_DATA_BYTES = 128;
const RECORD_BYTES = RECORD_DATA_BYTES + 4;
const SPEED_MARK = 0x55;
const FULL = 0xfc;
const PARTIAL = 0xfa;
const END_OF_FILE = 0xfe;
const GAP_MS = { leader: 20_000, short: 250, long: 3000 };
/** After so long a gap a new file starts, though the one before had no end. */
const NEW_FILE_MS = 8000;
/** The unit of the lengths in an `fsk ` chunk. */
const SIGNAL_SECONDS = 1e-4;

export interface TapeRecord extends SoundRecord {
  /** "record 3" */
  readonly place: string;
}

export interface CassetteRecords {
  readonly records: readonly TapeRecord[];
  /** Of the image itself, and what is left out of it. */
  readonly damage: readonly string[];
}

export interface CassetteFile {
  readonly bytes: Uint8Array;
  readonly records: readonly TapeRecord[];
  /** Its first damaged record: which, counted from 0 within the file, and the words for it. */
  readonly fault: { readonly record: number; readonly words: string } | null;
  readonly hasEnd: boolean;
}

export const isCas = (bytes: Uint8Array): boolean => hasMark(bytes, 'FUJI');

/** The sum that adds its own carries back in. */
function checksum(bytes: ArrayLike<number>, length: number): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum = ((sum + bytes[at]) & 0xff) + ((sum + bytes[at]) >> 8);
  return sum;
}

const isWhole = (bytes: ArrayLike<number>): boolean =>
  bytes.length === RECORD_BYTES && checksum(bytes, RECORD_BYTES - 1) === bytes[RECORD_BYTES - 1];

/** The file's bytes in one record, or null if the record marks the file's end. */
export function recordData(bytes: Uint8Array): Uint8Array | null {
  const control = bytes[2];
  const data = bytes.subarray(3, 3 + RECORD_DATA_BYTES);
  if (control === END_OF_FILE) return null;
  return control === PARTIAL ? data.subarray(0, data[RECORD_DATA_BYTES - 1]) : data;
}

function signalRecords(lengths: Uint8Array): SoundRecord[] {
  const edges = new Float64Array((lengths.length >> 1) + 1);
  for (let at = 1; at < edges.length; at++) edges[at] = edges[at - 1] + wordAt(lengths, 2 * at - 2) * SIGNAL_SECONDS;
  return recordsIn(edges, isWhole);
}

export function readCas({ name, bytes }: NamedFile): CassetteRecords {
  if (!isCas(bytes)) throw new UnusableError(`${name} is not an Atari cassette image`);
  const records: TapeRecord[] = [];
  const damage = new Set<string>();
  const padding = paddingStart(bytes);
  const add = ({ bytes: data, gapMs }: SoundRecord): number =>
    records.push({ bytes: data, gapMs, place: `record ${records.length + 1}` });
  for (let at = 0; at + CHUNK_HEADER_BYTES <= bytes.length; ) {
    const [start, gapMs] = [at + CHUNK_HEADER_BYTES, wordAt(bytes, at + 6)];
    const end = start + wordAt(bytes, at + 4);
    const body = bytes.subarray(start, end);
    if (hasMark(bytes, 'data', at)) {
      // With no gap before it, a chunk may be the rest of the record before.
      const last = records.at(-1);
      const joined = gapMs === 0 && last && last.bytes.length < RECORD_BYTES ? concatBytes([last.bytes, body]) : null;
      if (last && joined && joined.length <= RECORD_BYTES) records[records.length - 1] = { ...last, bytes: joined };
      else if (body.length > 0) add({ bytes: body, gapMs });
    } else if (hasMark(bytes, 'fsk ', at)) {
      for (const [index, record] of signalRecords(body).entries()) add(index === 0 ? { ...record, gapMs } : record);
    } else if (hasMark(bytes, 'pwm', at))
      damage.add('its turbo blocks need hardware that backissue lacks, and are left out');
    else if (!hasMark(bytes, 'FUJI', at) && !hasMark(bytes, 'baud', at)) {
      if (at >= padding) break;
      damage.add(`the chunk after record ${records.length} is of no known kind, and is left out`);
      // It may have been a record, and its length is not to be trusted.
      if (end - start === RECORD_BYTES) add({ bytes: new Uint8Array(0), gapMs: 0 });
      do at++;
      while (at < bytes.length && !hasMark(bytes, 'data', at));
      continue;
    }
    at = end;
  }
  return { records, damage: [...damage] };
}

export function hearRecords(recording: AudioChannel): TapeRecord[] {
  const records = listenInTurn(
    EARS,
    (ear) => recordsIn(serialEdges(recording, ear), isWhole),
    ({ bytes }) => Number(isWhole(bytes)),
    (heard) => heard.every(({ bytes }) => isWhole(bytes)),
  );
  // Other machines' tones can pass for speed marks, but hardly for a whole record.
  if (!records.some(({ bytes }) => isWhole(bytes) || (bytes.length === RECORD_BYTES && bytes[2] === FULL))) return [];
  return records.map(({ bytes, seconds: [start] }, index) => ({
    bytes,
    gapMs: Math.round(1000 * (start - (records[index - 1]?.seconds[1] ?? 0))),
    place: `record ${index + 1}, at ${clockTime(start)},`,
  }));
}

function faultOf({ bytes, place }: TapeRecord): string | null {
  if (isWhole(bytes.subarray(0, RECORD_BYTES))) return null;
  if (bytes.length === 0) return `${place} cannot be made out`;
  return bytes.length < RECORD_BYTES ? `${place} is cut short, so it has no checksum` : `${place} fails its checksum`;
}

/** Whether a record is sound by its own length, as those of a program's own loader are. */
const isForeign = ({ bytes }: TapeRecord): boolean =>
  bytes.length > 2 &&
  bytes.length !== RECORD_BYTES &&
  !isWhole(bytes.subarray(0, RECORD_BYTES)) &&
  (checksum(bytes, bytes.length - 1) === bytes.at(-1) || ![FULL, PARTIAL, END_OF_FILE].includes(bytes[2]));

/** The files on a tape in order, and how many records belong to none. */
export function filesOfRecords(all: readonly TapeRecord[]): { files: CassetteFile[]; foreign: number } {
  const groups: TapeRecord[][] = [];
  const isEnd = (record: TapeRecord | undefined): boolean => record?.bytes[2] === END_OF_FILE;
  let foreign = 0;
  for (const [index, record] of all.entries()) {
    const open = isEnd(groups.at(-1)?.at(-1)) || record.gapMs >= NEW_FILE_MS ? undefined : groups.at(-1);
    // Between two records of one file, a strange one is that file's, and damaged.
    const isWithin =
      open !== undefined && index + 1 < all.length && !isForeign(all[index + 1]) && all[index + 1].gapMs < NEW_FILE_MS;
    if (isForeign(record) && !isWithin) foreign++;
    else if (open === undefined) groups.push([record]);
    else open.push(record);
  }
  const files = groups.map((records): CassetteFile => {
    const record = records.findIndex((each) => faultOf(each) !== null);
    return {
      bytes: concatBytes(records.map(({ bytes }) => recordData(bytes) ?? [])),
      records,
      fault: record < 0 ? null : { record, words: faultOf(records[record]) ?? '' },
      hasEnd: isEnd(records.at(-1)),
    };
  });
  return { files: files.filter(({ bytes, fault }) => bytes.length > 0 || fault !== null), foreign };
}

function record(control: number, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(RECORD_BYTES);
  bytes.set([SPEED_MARK, SPEED_MARK, control, ...data]);
  if (control === PARTIAL) bytes[RECORD_DATA_BYTES + 2] = data.length;
  bytes[RECORD_BYTES - 1] = checksum(bytes, RECORD_BYTES - 1);
  return bytes;
}

/** A file as the 132-byte records that go on the tape. */
export function cassetteRecords(file: Uint8Array): Uint8Array[] {
  const records: Uint8Array[] = [];
  for (let at = 0; at < file.length; at += RECORD_DATA_BYTES) {
    const data = file.subarray(at, at + RECORD_DATA_BYTES);
    records.push(record(data.length === RECORD_DATA_BYTES ? FULL : PARTIAL, data));
  }
  return [...records, record(END_OF_FILE, new Uint8Array())];
}

/** The same with their gaps. CSAVE's are short; a file that BASIC reads a record at a time needs long ones. */
export function spacedRecords(file: Uint8Array, gaps: 'short' | 'long' = 'short'): SoundRecord[] {
  return cassetteRecords(file).map((bytes, index) => ({ bytes, gapMs: GAP_MS[index === 0 ? 'leader' : gaps] }));
}

export function joinCas(records: readonly SoundRecord[]): Uint8Array {
  const chunk = (type: string, extra: number, data: ArrayLike<number> = []): Uint8Array =>
    concatBytes([latin1Bytes(type), wordBytes(data.length, Math.min(0xffff, extra)), data]);
  // A record that could not be made out keeps its place, as a byte.
  const data = records.map(({ bytes, gapMs }) => chunk('data', gapMs, bytes.length > 0 ? bytes : [SPEED_MARK]));
  return concatBytes([chunk('FUJI', 0), chunk('baud', BAUD), ...data]);
}

/** A tape that holds one file as CSAVE writes it. */
export const writeCas = (file: Uint8Array): Uint8Array => joinCas(spacedRecords(file));
