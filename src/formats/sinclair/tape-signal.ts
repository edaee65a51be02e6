// Spectrum and TS2068 tapes as pulses. Lengths are in T-states of a 3.5 MHz clock, as in .tzx files.

import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { littleEndian, wordAt } from '../bytes.ts';
import { inflated } from '../inflate.ts';
import { checkPlayingTime, LONGEST_MINUTES } from '../sound/recording.ts';
import { readTape } from './tape.ts';
import { inPlayingOrder, isTzx, readTzxBlocks, STANDARD_PAUSE, TZX, type TzxBlock } from './tzx.ts';
import { eachGeneralisedPulse } from './tzx-generalised.ts';

export const TAPE_HERTZ = 3_500_000;
/** What SAVE writes. A header has the longer leader. */
export const STANDARD = { leaderT: 2168, syncT: [667, 735], zeroT: 855, oneT: 1710, leaderPulses: [8063, 3223] };
const MILLISECOND_T = TAPE_HERTZ / 1000;
/** A tape's blocks may stand for far more pulses than they have bytes. */
const MOST_RUNS = 16_000_000;
const NO_DATA = new Uint8Array(0);

/**
 * A stretch of tape: runs of equal pulses, then two pulses for each of `bits` bits of data, then a pause. Where the
 * runs themselves spell the data, `bits` is 0.
 */
export type TapeStretch = {
  /** A length and a count for each run. */
  readonly runs: readonly number[];
  readonly data: Uint8Array;
  readonly bits: number;
  readonly zeroT: number;
  readonly oneT: number;
  readonly pauseT: number;
};

const plain = (runs: readonly number[], pauseT = 0): TapeStretch => ({
  runs,
  data: NO_DATA,
  bits: 0,
  zeroT: 0,
  oneT: 0,
  pauseT,
});

export function standardStretch(data: Uint8Array, pause = STANDARD_PAUSE): TapeStretch {
  const { leaderT, leaderPulses, syncT, zeroT, oneT } = STANDARD;
  const runs = [leaderT, leaderPulses[Number(data[0] >= 0x80)], syncT[0], 1, syncT[1], 1];
  return { runs, data, bits: 8 * data.length, zeroT, oneT, pauseT: pause * MILLISECOND_T };
}

/** Gives each pulse's length in turn to `add`. */
type PulseSource = (add: (length: number) => void) => void;

function sampledPulses(samples: Uint8Array, count: number, sampleT: number): PulseSource {
  const levelAt = (index: number): number => (samples[index >> 3] >> (7 - (index & 7))) & 1;
  return (add) => {
    for (let start = 0, end = 1; end <= count; end++) {
      if (end < count && levelAt(end) === levelAt(start)) continue;
      add((end - start) * sampleT);
      start = end;
    }
  };
}

/** A CSW recording: each pulse's length in samples is a byte, or a zero and then four. The whole may be deflated. */
function squareWavePulses(block: Uint8Array): PulseSource {
  const [sampleRate, isDeflated, packed] = [littleEndian(block, 7, 3), block[10] === 2, block.subarray(15)];
  const lengths = (isDeflated ? inflated('zlib', packed, 5 * MOST_RUNS) : packed) ?? NO_DATA;
  return (add) => {
    for (let at = 0; at < lengths.length && sampleRate > 0; at += lengths[at] === 0 ? 5 : 1) {
      add(Math.round(((lengths[at] || littleEndian(lengths, at + 1, 4)) * TAPE_HERTZ) / sampleRate));
    }
  };
}

function stretchOf({ bytes, data: found }: TzxBlock, runsOf: (source: PulseSource) => number[]): TapeStretch | null {
  const data = found ?? NO_DATA;
  const word = (offset: number): number => wordAt(bytes, 1 + offset);
  const bitCount = (length: number, lastAt: number): number =>
    Math.max(0, 8 * (length - 1) + Math.min(8, bytes[1 + lastAt]));
  const timed = (runs: number[], zeroAt: number, lastAt: number): TapeStretch => ({
    runs,
    data,
    bits: bitCount(data.length, lastAt),
    zeroT: word(zeroAt),
    oneT: word(zeroAt + 2),
    pauseT: word(lastAt + 1) * MILLISECOND_T,
  });
  switch (bytes[0]) {
    case TZX.standard:
      return data.length === 0 ? null : standardStretch(data, word(0));
    case TZX.turbo:
      return timed([word(0), word(10), word(2), 1, word(4), 1], 6, 12);
    case TZX.tone:
      return plain([word(0), word(2)]);
    case TZX.pulses:
      return plain(Array.from({ length: bytes[1] }, (_, index) => [word(1 + 2 * index), 1]).flat());
    case TZX.pureData:
      return timed([], 0, 4);
    case TZX.samples:
      return plain(
        runsOf(sampledPulses(bytes.subarray(9), bitCount(bytes.length - 9, 4), word(0))),
        word(2) * MILLISECOND_T,
      );
    case TZX.squareWave:
      return plain(runsOf(squareWavePulses(bytes)), word(4) * MILLISECOND_T);
    case TZX.generalised:
      return {
        ...plain(
          runsOf((add) => eachGeneralisedPulse(bytes, add)),
          word(4) * MILLISECOND_T,
        ),
        data,
      };
    case TZX.pause:
      return plain([], word(0) * MILLISECOND_T);
    default:
      return null;
  }
}

/** The signal of each block of the tape called `name`; null for one that makes no sound. */
export function stretchesOf(name: string, blocks: readonly TzxBlock[]): (TapeStretch | null)[] {
  let pulses = 0;
  const runsOf = (source: PulseSource): number[] => {
    const runs: number[] = [];
    source((length) => {
      if (++pulses > MOST_RUNS)
        throw new UnusableError(`${name} has more than the limit of ${MOST_RUNS} recorded pulses`);
      if (runs[runs.length - 2] === length) runs[runs.length - 1]++;
      else runs.push(length, 1);
    });
    return runs;
  };
  const made = new Map([...new Set(blocks)].map((block) => [block, stretchOf(block, runsOf)]));
  return blocks.map((block) => made.get(block) ?? null);
}

/** The signal of a .tap, .tzx or .scr file. Those stretches that have data are the blocks that `readTape` gives. */
export function readStretches(file: NamedFile): TapeStretch[] {
  if (!isTzx(file.bytes)) return readTape(file).map((block) => standardStretch(block));
  return stretchesOf(file.name, inPlayingOrder(readTzxBlocks(file))).filter((stretch) => stretch !== null);
}

/** A place in a stretch. Beyond the last run, `pulse` counts those of the data. */
export type PulseCursor = { run: number; pulse: number };

/** The length of the pulse at a place, which moves on; -1 at the end. The level flips as each pulse begins. */
export function takePulse(stretch: TapeStretch, place: PulseCursor): number {
  const { runs, data, bits } = stretch;
  for (; 2 * place.run < runs.length; place.run++, place.pulse = 0) {
    if (place.pulse++ < runs[2 * place.run + 1]) return runs[2 * place.run];
  }
  const pulse = place.pulse++;
  if (pulse < 2 * bits) return data[pulse >> 4] & (0x80 >> ((pulse >> 1) & 7)) ? stretch.oneT : stretch.zeroT;
  return pulse === 2 * bits && stretch.pauseT > 0 ? stretch.pauseT : -1;
}

export function eachPulse(stretches: readonly TapeStretch[], visit: (length: number) => void): void {
  for (const stretch of stretches) {
    const place = { run: 0, pulse: 0 };
    for (let length = takePulse(stretch, place); length >= 0; length = takePulse(stretch, place)) visit(length);
  }
}

const ONES_IN = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

function measure({ runs, data, bits, zeroT, oneT, pauseT }: TapeStretch): { pulses: number; t: number } {
  let ones = bits % 8 === 0 ? 0 : ONES_IN[data[bits >> 3] >> (8 - (bits % 8))];
  for (let at = 0; at < bits >> 3; at++) ones += ONES_IN[data[at]];
  const total = { pulses: 2 * bits + 1, t: 2 * (ones * oneT + (bits - ones) * zeroT) + pauseT };
  for (let at = 0; at < runs.length; at += 2) {
    total.pulses += runs[at + 1];
    total.t += runs[at] * runs[at + 1];
  }
  return total;
}

function measureAll(stretches: readonly TapeStretch[], quantity: 'pulses' | 't'): number {
  const measures = new Map([...new Set(stretches)].map((stretch) => [stretch, measure(stretch)[quantity]]));
  return stretches.reduce((sum, stretch) => sum + (measures.get(stretch) ?? 0), 0);
}

export const secondsOf = (stretches: readonly TapeStretch[]): number => measureAll(stretches, 't') / TAPE_HERTZ;

export const pulsesIn = (stretches: readonly TapeStretch[]): number => measureAll(stretches, 'pulses');

/** Whether a tape is short enough to be gone through pulse by pulse. */
export const isOfUsualLength = (stretches: readonly TapeStretch[]): boolean =>
  secondsOf(stretches) <= 60 * LONGEST_MINUTES && pulsesIn(stretches) <= 2 * MOST_RUNS;

/** The sound of a tape, in samples of -1..1. A long pulse is a pause, and falls silent once its edge has been heard. */
export function tapeSamples(name: string, stretches: readonly TapeStretch[], sampleRate: number): Float32Array {
  checkPlayingTime(name, secondsOf(stretches));
  if (!isOfUsualLength(stretches))
    throw new UnusableError(`${name} has more than the limit of ${2 * MOST_RUNS} pulses`);
  const samples = new Float32Array(Math.ceil(secondsOf(stretches) * sampleRate));
  const sampleAt = (t: number): number => Math.round((t * sampleRate) / TAPE_HERTZ);
  let level = 0.8;
  let t = 0;
  eachPulse(stretches, (length) => {
    samples.fill(level, sampleAt(t), sampleAt(t + Math.min(length, 20 * MILLISECOND_T)));
    level = -level;
    t += length;
  });
  return samples;
}
