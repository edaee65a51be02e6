import { decoder } from '@audio/decode-wav';
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, hasMark, latin1Bytes, littleEndian, longBytes, setWord, wordAt, wordBytes } from '../bytes.ts';
import { type AudioChannel, checkPlayingTime } from './recording.ts';

const RIFF_BYTES = 12;
const HEADER_BYTES = 44;
const BYTES_A_SAMPLE = 2;
const FORMAT_PCM = 1;
const CHANNELS = 1;

/** Mono 16-bit PCM, from runs of samples in -1..1. Louder samples are clipped. */
export function encodeWav(runs: readonly Float32Array[], sampleRate: number): Uint8Array {
  const dataBytes = runs.reduce((sum, run) => sum + run.length, 0) * BYTES_A_SAMPLE;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const format = [
    ...wordBytes(FORMAT_PCM, CHANNELS),
    ...longBytes(sampleRate, sampleRate * BYTES_A_SAMPLE),
    ...wordBytes(BYTES_A_SAMPLE, 8 * BYTES_A_SAMPLE),
  ];
  const start = (mark: string, length: number): number[] => [...latin1Bytes(mark), ...longBytes(length)];
  bytes.set([...start('RIFF', bytes.length - 8), ...start('WAVEfmt ', 16), ...format, ...start('data', dataBytes)]);

  let offset = HEADER_BYTES;
  for (const run of runs) {
    for (const sample of run) {
      setWord(bytes, offset, Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff));
      offset += BYTES_A_SAMPLE;
    }
  }
  return bytes;
}

/** A file is decoded a piece at a time, so that only one channel of it is ever in memory. */
const PIECE_BYTES = 1 << 18;
/** Offsets in the chunk that gives the format. */
const FMT = { coding: 8, channels: 10, blockBytes: 20, framesInBlock: 26, realCoding: 32 };
const FORMATS_ADPCM: readonly number[] = [0x02, 0x11];
const FORMAT_EXTENSIBLE = 0xfffe;
const RATES = { lowest: 8000, highest: 384_000, kept: 32_000 };

/** RF64 is the same with room for longer sizes, which are not needed here. */
export const isWav = (bytes: Uint8Array): boolean =>
  (hasMark(bytes, 'RIFF') || hasMark(bytes, 'RF64')) && hasMark(bytes, 'WAVE', 8);

/** The file from its sound on, and the least header for that: the library loses its way after a chunk of odd length. */
function soundIn(bytes: Uint8Array): [header: Uint8Array, sound: Uint8Array] {
  let [at, format] = [RIFF_BYTES, bytes.subarray(0, 0)];
  while (at < bytes.length && !hasMark(bytes, 'data', at)) {
    const end = at + 8 + 2 * Math.ceil(littleEndian(bytes, at + 4, 4) / 2);
    if (hasMark(bytes, 'fmt ', at)) format = bytes.subarray(at, end);
    at = end;
  }
  return [concatBytes([latin1Bytes('RIFF\0\0\0\0WAVE'), format]), bytes.subarray(at)];
}

/** Whether a block has room for its samples, at four bits each. The library makes as many as the header says. */
function isPossible(header: Uint8Array): boolean {
  const field = (at: number): number => wordAt(header, RIFF_BYTES + at);
  const coding = field(FMT.coding) === FORMAT_EXTENSIBLE ? field(FMT.realCoding) : field(FMT.coding);
  const frames = FORMATS_ADPCM.includes(coding) ? Math.max(1, field(FMT.framesInBlock)) : 1;
  return field(FMT.channels) * frames <= 2 * field(FMT.blockBytes);
}

function* piecesOf({ name, bytes }: NamedFile): Generator<{ channelData: Float32Array[]; sampleRate: number }> {
  if (!isWav(bytes)) throw new UnusableError(`${name} does not start as a .wav does, with "RIFF" and "WAVE"`);
  const stream = decoder();
  const [header, sound] = soundIn(bytes);
  if (!isPossible(header)) return;
  for (let at = 0; at < sound.length; at += PIECE_BYTES) {
    let piece: ReturnType<typeof stream.decode>;
    try {
      piece = stream.decode(concatBytes([at === 0 ? header : [], sound.subarray(at, at + PIECE_BYTES)]));
    } catch (error) {
      throw new UnusableError(`${name} cannot be read as sound: ${error instanceof Error ? error.message : error}`);
    }
    if (piece.channelData.length === 0) return;
    yield piece;
  }
}

function atFullLevel(samples: Float32Array): Float32Array {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  for (let at = 0; at < samples.length && peak > 0; at++) samples[at] /= peak;
  return samples;
}

/** The first two channels, each when it is asked for. A high rate is divided down, since no tape has such tones. */
export function* decodeWav(file: NamedFile): Generator<AudioChannel> {
  const [first] = piecesOf(file);
  if (first === undefined)
    throw new UnusableError(`${file.name} holds no sound: it is cut short, or its header is damaged`);
  const { sampleRate, channelData } = first;
  if (sampleRate < RATES.lowest || sampleRate > RATES.highest) {
    throw new UnusableError(
      `${file.name} has ${sampleRate} samples a second, outside the limits of ${RATES.lowest} and ${RATES.highest}`,
    );
  }
  const about = channelData[0].length * Math.max(1, file.bytes.length / PIECE_BYTES);
  checkPlayingTime(file.name, about / sampleRate);
  const step = Math.max(1, Math.floor(sampleRate / RATES.kept));
  for (let channel = 0; channel < Math.min(2, channelData.length); channel++) {
    let [samples, count] = [new Float32Array(Math.ceil((1.01 * about) / step)), 0];
    for (const piece of piecesOf(file)) {
      const values = piece.channelData[channel];
      checkPlayingTime(file.name, (count + values.length) / sampleRate);
      if (count + values.length > samples.length * step) {
        const longer = new Float32Array(2 * Math.ceil((count + values.length) / step));
        longer.set(samples);
        samples = longer;
      }
      // Files of floats may hold anything at all.
      for (let at = 0; at < values.length; at++, count++) {
        if (Math.abs(values[at]) < 1e6) samples[Math.floor(count / step)] += values[at] / step;
      }
    }
    yield { samples: atFullLevel(samples.subarray(0, Math.floor(count / step))), sampleRate: sampleRate / step };
  }
}
