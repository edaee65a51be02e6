// Hears Spectrum and TS2068 blocks in a tape's edges: a leader, two short pulses, and two equal pulses for each bit.
import { pulsesOf } from '../sound/pulses.ts';
import { type AudioChannel, type Heard, listenInTurn } from '../sound/recording.ts';
import { DATA_FLAG, HEADER_FLAG, isSound, readHeader } from './tap.ts';
import { STANDARD, TAPE_HERTZ } from './tape-signal.ts';

// A cycle is two pulses. Its length does not depend on the polarity, or on where the middle of the signal is taken to be.
const LEADER_CYCLE = (2 * STANDARD.leaderT) / TAPE_HERTZ;
const ONE_CYCLE = (2 * STANDARD.oneT) / TAPE_HERTZ;
const FEWEST_LEADER_PULSES = 240;
/** A leader of this many pulses that no block follows is reported. A run of set bits can pass for a shorter one. */
const SURE_LEADER_PULSES = 1500;
const HEADER_BYTES = 19;
const MOST_BYTES = 0x10000 + 2;
/** Noise after the end of a block may pass for this many bytes. */
const MOST_STRAY_BYTES = 2;

export interface HeardBlock extends Heard {
  /** Its flag, payload and check byte, or as many as were heard. */
  readonly data: Uint8Array;
  /** The indexes of its leader's first edge, and of its last edge. */
  readonly edges: readonly [first: number, last: number];
  /** The length of a pulse of its leader, and of a set bit, in T-states. */
  readonly leaderT: number;
  readonly oneT: number;
  /** Set where it ends before the length that its header gave. */
  readonly isCut: boolean;
  readonly isWhole: boolean;
}

/** Reads bits until the signal stops being bits, following the tape's speed as it goes. */
function readBits(edges: Float64Array, from: number, oneCycle: number): Uint8Array {
  const bytes: number[] = [];
  let [one, byte, slow] = [oneCycle, 1, 0];
  for (let at = from; at + 1 < edges.length && bytes.length < MOST_BYTES; at += 2) {
    const whole = (edges[at + 2] ?? Infinity) - edges[at];
    // The last pulse of a block runs on into the pause.
    const isLast = whole > 1.5 * one;
    const cycle = isLast ? 2 * (edges[at + 1] - edges[at]) : whole;
    // So many slow cycles are the next block's leader.
    slow = cycle > 1.18 * one ? slow + 1 : 0;
    if (cycle > 1.5 * one || cycle < 0.2 * one || slow === 7) break;
    const bit = cycle > 0.75 * one ? 1 : 0;
    if (slow === 0) one += 0.02 * (cycle * (2 - bit) - one);
    byte = (byte << 1) | bit;
    if (byte > 0xff) {
      bytes.push(byte & 0xff);
      byte = 1;
    }
    if (isLast) break;
  }
  return Uint8Array.from(bytes);
}

/** Twice the commonest short cycle, for a fast loader whose bits bear no fixed ratio to its leader. */
function oneCycleFrom(edges: Float64Array, from: number): number {
  const count = Math.min(150, (edges.length - from - 1) >> 1);
  const cycles = Float64Array.from(
    { length: Math.max(0, count) },
    (_, bit) => edges[from + 2 * bit + 2] - edges[from + 2 * bit],
  );
  return 2 * (cycles.sort()[count >> 3] ?? 0);
}

/** The block that the bytes begin with, if it is whole. `awaited` is the length that the header before it gave. */
function wholeBlock(data: Uint8Array, awaited: number | null): Uint8Array | null {
  const first = (length: number): Uint8Array | null =>
    length > 2 && length <= data.length && isSound(data.subarray(0, length)) ? data.subarray(0, length) : null;
  const isShort = data.length <= HEADER_BYTES + MOST_STRAY_BYTES;
  if (data[0] === HEADER_FLAG && isShort && data.length >= HEADER_BYTES) return first(HEADER_BYTES);
  if (data[0] === DATA_FLAG && awaited !== null && data.length <= awaited + MOST_STRAY_BYTES) return first(awaited);
  return first(data.length) ?? first(data.length - 1);
}

function blockAfter(
  edges: Float64Array,
  first: number,
  sync: number,
  leader: number,
  awaited: number | null,
): HeardBlock {
  const usual = (leader * ONE_CYCLE) / LEADER_CYCLE;
  const read = (from: number, oneCycle: number = usual) => {
    const heard = readBits(edges, from, oneCycle);
    return { from, oneCycle, heard, whole: wholeBlock(heard, awaited) };
  };
  // On a dull tape the first short pulse may pass for leader, or the last of the leader for a short one.
  const reread = () =>
    [read(sync + 1), read(sync + 3)]
      .filter(({ heard: [flag] }) => flag === HEADER_FLAG || flag === DATA_FLAG)
      .concat(read(sync + 2, oneCycleFrom(edges, sync + 2)))
      .find(({ whole }) => whole !== null);
  const plain = read(sync + 2);
  const { from, oneCycle, heard, whole } = plain.whole === null ? (reread() ?? plain) : plain;
  const length = heard[0] === DATA_FLAG ? awaited : heard[0] === HEADER_FLAG ? HEADER_BYTES : null;
  const data =
    whole ?? (length !== null && heard.length <= length + MOST_STRAY_BYTES ? heard.subarray(0, length) : heard);
  const last = Math.min(edges.length - 1, from + 16 * data.length);
  return {
    data,
    edges: [first, last],
    seconds: [edges[first], edges[Math.max(first, last - 1)]],
    leaderT: Math.round((leader / 2) * TAPE_HERTZ),
    oneT: Math.round((oneCycle / 2) * TAPE_HERTZ),
    isCut: whole === null && data.length < (length ?? 3),
    isWhole: whole !== null,
  };
}

/** `edges` are times in seconds. */
export function hearBlocks(edges: Float64Array): HeardBlock[] {
  const blocks: HeardBlock[] = [];
  let [first, count, mean] = [0, 0, 0];
  /** A leader whose end was no block's start: noise in the middle of it, or a block that is lost. */
  let stopped: HeardBlock | null = null;
  for (let at = 0; at + 2 < edges.length; at++) {
    const cycle = edges[at + 2] - edges[at];
    if (count > 0 && Math.abs(cycle - mean) < 0.2 * mean) {
      mean += (cycle - mean) / Math.min(++count, 64);
      continue;
    }
    if (count >= FEWEST_LEADER_PULSES && mean > 0.55 * LEADER_CYCLE && mean < 1.5 * LEADER_CYCLE) {
      const before = blocks.at(-1);
      const header = before?.isWhole ? readHeader(before.data) : null;
      const sync = edges[at + 1] - edges[at] < 0.33 * mean ? at : at + 1;
      const block = blockAfter(edges, first, sync, mean, header === null ? null : header.length + 2);
      // What is left of a damaged block is not a block of its own.
      const isRemnant =
        !block.isWhole &&
        count < SURE_LEADER_PULSES &&
        before?.isWhole === false &&
        mean < 0.9 * ((2 * before.leaderT) / TAPE_HERTZ);
      if (block.data.length >= 3 && !isRemnant) {
        if (stopped !== null && block.seconds[0] - stopped.seconds[1] > 1) blocks.push(stopped);
        stopped = null;
        blocks.push(block);
        at = block.edges[1] - 1;
      } else if (count >= SURE_LEADER_PULSES && !isRemnant) stopped = block;
    }
    [first, count, mean] = [at, 1, cycle];
  }
  return stopped === null ? blocks : [...blocks, stopped];
}

/** Ways to listen, the usual first. Each suits another kind of wear. */
const EARS = [
  { shortest: 230e-6, longest: 620e-6 },
  { shortest: 100e-6, longest: 620e-6, hysteresis: 0.08 },
  { shortest: 330e-6, longest: 620e-6, hysteresis: 0.12 },
  { shortest: 230e-6, longest: 250e-6, hysteresis: 0.2 },
  { shortest: 300e-6, longest: 1500e-6, hysteresis: 0.35 },
  // Only the edges themselves, so that a jump in the level at a block's end does not drown its last bits.
  { shortest: 50e-6, longest: 50e-6 },
];

const isComplete = (blocks: readonly HeardBlock[]): boolean =>
  blocks.every(
    ({ data, isWhole }, at) => isWhole && (readHeader(data) === null || blocks[at + 1]?.data[0] === DATA_FLAG),
  );

export const hearSpectrum = (recording: AudioChannel): HeardBlock[] =>
  listenInTurn(
    EARS,
    (ear) => hearBlocks(pulsesOf(recording, ear)),
    ({ isWhole }) => Number(isWhole),
    isComplete,
  );
