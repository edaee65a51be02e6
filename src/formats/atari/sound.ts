// Atari tapes as sound: serial bytes, low bit first between a start and a stop bit, with one tone for 1 and one for 0.
import { Times } from '../sound/pulses.ts';
import type { AudioChannel, Heard } from '../sound/recording.ts';
import { toneLevel } from '../sound/tones.ts';

export const BAUD = 600;
const MARK_HERTZ = 5327;
const SPACE_HERTZ = 3995;
const LEVEL = 0.8;
const TRAILER_MS = 250;

const BAUD_LIMITS = [380, 1600];
/** A record starts with two bytes of alternate bits, by which the machine measures the tape's speed. */
const SPEED_EDGES = 20;
/** So long a mark ends a record, in bits. */
const IDLE_BITS = 25;
const USUAL_RECORD_BYTES = 132;
const MOST_RECORD_BYTES = 0xffff;

export interface SoundRecord {
  readonly bytes: Uint8Array;
  /** The length of the steady tone before it. */
  readonly gapMs: number;
}

type HeardRecord = SoundRecord & Heard;

export const secondsOfRecords = (records: readonly SoundRecord[]): number =>
  records.reduce((sum, { bytes, gapMs }) => sum + gapMs / 1000 + (10 * bytes.length) / BAUD, TRAILER_MS / 1000);

export function atariSamples(records: readonly SoundRecord[], sampleRate: number): Float32Array {
  const samples = new Float32Array(Math.floor(secondsOfRecords(records) * sampleRate));
  let [at, turns, time] = [0, 0, 0];
  const sound = (bit: number, seconds: number): void => {
    time += seconds;
    for (; at < time * sampleRate && at < samples.length; at++) {
      turns += (bit ? MARK_HERTZ : SPACE_HERTZ) / sampleRate;
      samples[at] = LEVEL * Math.sin(2 * Math.PI * turns);
    }
  };
  for (const { bytes, gapMs } of records) {
    sound(1, gapMs / 1000);
    for (const byte of bytes) for (let bit = 0; bit < 10; bit++) sound(((0x100 | byte) << 1) & (1 << bit), 1 / BAUD);
  }
  sound(1, TRAILER_MS / 1000);
  return samples;
}

/** The bytes from a falling edge until the line falls idle, and the edge after them. Even edges fall; odd ones rise. */
function serialBytes(
  edges: Float64Array,
  first: number,
  measured: number,
  isEnough: (bytes: readonly number[]) => boolean,
): [bytes: number[], next: number] {
  const bytes: number[] = [];
  let [at, bit] = [first, measured];
  for (let last = edges[first]; at < edges.length && edges[at] - last < (10 + IDLE_BITS) * bit && !isEnough(bytes); ) {
    const start = edges[at];
    // A dip that is over before the middle of the start bit is noise.
    if (edges[at + 1] - start < 0.4 * bit) {
      at += 2;
      continue;
    }
    // Bytes follow each other without a break, so their spacing follows the tape's speed.
    if (Math.abs((start - last) / (10 * bit) - 1) < 0.05) bit += 0.2 * ((start - last) / 10 - bit);
    last = start;
    let byte = 0;
    for (let index = 1; index <= 9; index++) {
      // Each bit is the level that the line mostly has across its middle.
      const [from, to] = [start + (index + 0.2) * bit, start + (index + 0.8) * bit];
      while (edges[at + 1] <= from) at++;
      let high = 0;
      for (let edge = at; edges[edge] < to; edge++) {
        if (edge % 2 === 1) high += Math.min(to, edges[edge + 1] ?? to) - Math.max(from, edges[edge]);
      }
      if (index <= 8 && high > 0.3 * bit) byte |= 1 << (index - 1);
    }
    bytes.push(byte);
    while (at < edges.length && (at % 2 === 1 || edges[at] < start + 9.3 * bit)) at++;
  }
  return [bytes, at];
}

/** The length of a bit, if the speed marks start at this falling edge. */
function speedAt(edges: Float64Array, at: number): number | null {
  const bit = (edges[at + SPEED_EDGES - 2] - edges[at]) / (SPEED_EDGES - 2);
  if (!(bit > 1 / BAUD_LIMITS[1] && bit < 1 / BAUD_LIMITS[0])) return null;
  for (let edge = 1; edge < SPEED_EDGES; edge++)
    if (!(Math.abs((edges[at + edge] - edges[at]) / bit - edge) < 0.45)) return null;
  return bit;
}

/** Whether the edges are spaced as bits are, as those of a record are even when its speed marks are lost. */
function looksLikeData(edges: Float64Array, bit: number): boolean {
  let fitting = 0;
  for (let at = 2; at < edges.length; at += 2) {
    const bits = (edges[at] - edges[at - 2]) / bit;
    if (bits > 1.7 && bits < 10.3 && Math.abs(bits - Math.round(bits)) < 0.2) fitting++;
  }
  return fitting > 40 && fitting > 0.35 * edges.length;
}

/**
 * The records in a serial line's edges, whose times are in seconds, the first one falling. `isWhole` says where one
 * may end before the line falls idle. One whose start is lost has no bytes.
 */
export function recordsIn(edges: Float64Array, isWhole: (bytes: readonly number[]) => boolean): HeardRecord[] {
  const records: HeardRecord[] = [];
  let [done, lastBit] = [0, 1 / BAUD];
  const add = (bytes: readonly number[], first: number, next: number): void => {
    const gapMs = Math.round(1000 * (edges[first] - (records.at(-1)?.seconds[1] ?? 0)));
    records.push({
      bytes: Uint8Array.from(bytes),
      gapMs,
      seconds: [edges[first], edges[Math.min(next, edges.length) - 1]],
    });
    done = next;
  };
  const addLost = (end: number): void => {
    const last = records.at(-1);
    const isRest = last !== undefined && !isWhole([...last.bytes]) && edges[end - 1] - last.seconds[0] < 1500 * lastBit;
    if (!isRest && looksLikeData(edges.subarray(done, end), lastBit)) add([], done, end);
  };
  for (let at = 0; at < edges.length; at = Math.max(at + 2, done)) {
    const bit = speedAt(edges, at);
    if (bit === null) continue;
    // With no steady tone before them, the speed marks may be a record's own data.
    const isAfterMark = at === 0 || edges[at] - edges[at - 1] > 10 * bit || at === done;
    const most = isAfterMark ? MOST_RECORD_BYTES : USUAL_RECORD_BYTES;
    const [bytes, next] = serialBytes(edges, at, bit, (some) => isWhole(some) || some.length === most);
    if (bytes.length < 3 || !(isAfterMark || isWhole(bytes))) continue;
    lastBit = bit;
    addLost(at);
    add(bytes, at, next);
  }
  if (records.length > 0) addLost(edges.length);
  return records;
}

/** A way to listen: the tape's speed, the seconds over which the tones are weighed, and how much the higher one counts. */
export type ToneEar = readonly [speed: number, smoothing: number, treble: number];

/** The usual first. The others suit hiss, a dull tape, and one that runs slow or fast. */
export const EARS: readonly ToneEar[] = [
  [1, 0.6e-3, 1],
  [1, 1.1e-3, 1],
  [1, 0.8e-3, 2.2],
  [0.92, 0.8e-3, 1],
  [1.08, 0.8e-3, 1],
];

/** When the tone changes, starting with a change to the lower one. */
export function serialEdges(recording: AudioChannel, [speed, smoothing, treble]: ToneEar): Float64Array {
  // Over this window each tone gives nothing to the measure of the other.
  const window = 1 / (speed * (MARK_HERTZ - SPACE_HERTZ));
  const [{ samples: marks, sampleRate }, { samples: spaces }] = [MARK_HERTZ, SPACE_HERTZ].map((hertz) =>
    toneLevel(recording, speed * hertz, window),
  );
  const width = Math.max(1, Math.round(smoothing * sampleRate));
  const edges = new Times();
  let [mark, space, isMark] = [0, 0, true];
  for (let at = 0; at < marks.length; at++) {
    mark += treble * (marks[at] - (at < width ? 0 : marks[at - width]));
    space += spaces[at] - (at < width ? 0 : spaces[at - width]);
    if (isMark ? space > 1.15 * mark + 1e-3 : mark > 1.15 * space || space < 1e-3) {
      isMark = !isMark;
      edges.push(at / sampleRate);
    }
  }
  return edges.done();
}
