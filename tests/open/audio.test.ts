import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatBytes, littleEndianBytes as number } from '../../src/formats/bytes.ts';
import { codeBlocks, writeTap } from '../../src/formats/sinclair/tap.ts';
import { encodeWav } from '../../src/formats/sound/wav.ts';
import { importFile } from '../../src/importer/index.ts';
import { attempt } from '../../src/model/errors.ts';
import { systemNamed } from '../../src/systems.ts';
import { written } from '../../tools/damage/samples.ts';
import { randomFrom } from '../../tools/damage/trials.ts';
import { bytesOf } from '../support/atari.ts';
import { notesOn, programsIn, soundOf, textOf } from '../support/media.ts';
import { runBasic } from '../support/spectrum.ts';

const RATE = 44_100;
const TEXT = '10 PRINT "THE QUICK BROWN FOX";6*7';
/** The seconds of each machine's leader that can go, to save time. */
const SPARE_LEADER = { zx80: 4.5, zx81: 4.5, spectrum48: 4, atari: 19, c64: 9 };

/** A short file whose chunk of format has these 16-bit words. */
function withFormat(words) {
  const chunks = [bytesOf('RIFF....WAVEfmt '), number(2 * words.length, 4), ...words.map((word) => number(word, 2))];
  return { name: 'a.wav', bytes: concatBytes([...chunks, bytesOf('data'), number(64, 4), new Uint8Array(64)]) };
}

function soundOfText(machine, text = TEXT) {
  const system = systemNamed(machine);
  const { file } = system.dialect.tokenize(machine === 'zx81' ? `#! screen collapsed\n${text}` : text);
  return soundOf(system, file, RATE).subarray(SPARE_LEADER[machine] * RATE);
}

/** The sound as a worn recorder gives it. `hiss` and `hum` are shares of the signal. */
function worn(samples, { rate, gain, speed, wow, hiss, hum }) {
  const random = randomFrom(`${rate} ${gain}`);
  const played = [];
  for (let at = 0; at < samples.length - 2; ) {
    const [time, index] = [played.length / rate, Math.floor(at)];
    const value = samples[index] + (at - index) * (samples[index + 1] - samples[index]);
    played.push(gain * (value + (hiss * (random(2001) - 1000)) / 1000 + hum * Math.sin(2 * Math.PI * 50 * time)));
    at += (RATE / rate) * speed * (1 + wow * Math.sin(10 * time));
  }
  return { name: 'a.wav', bytes: encodeWav([Float32Array.from(played)], rate) };
}

const wav = (...runs) => ({ name: 'a.wav', bytes: encodeWav(runs, RATE) });

function rawWav(format, channels, bits, data, rate = RATE) {
  const fields = [
    [format, 2],
    [channels, 2],
    [rate, 4],
    [(rate * channels * bits) / 8, 4],
    [(channels * bits) / 8, 2],
    [bits, 2],
  ];
  const head = [
    bytesOf('RIFF'),
    number(36 + data.length, 4),
    bytesOf('WAVEfmt '),
    number(16, 4),
    ...fields.map((field) => number(...field)),
  ];
  return { name: 'a.wav', bytes: concatBytes([...head, bytesOf('data'), number(data.length, 4), data]) };
}

describe.each(Object.keys(SPARE_LEADER))('a recording for the %s', (machine) => {
  const sound = soundOfText(machine);

  it('is read at any usual rate, level and polarity, through hiss, hum and a drifting speed', () => {
    const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
    const wear = fc.record({
      rate: fc.constantFrom(22_050, 32_000, 48_000),
      gain: fc.constantFrom(-0.3, -0.02, 0.05, 0.3),
      speed: hundredths(93, 107),
      wow: hundredths(0, 3),
      hiss: hundredths(10, 35),
      hum: hundredths(0, 150),
    });
    const survives = fc.property(wear, (how) => {
      expect(textOf(worn(sound, how), { machine })).toContain(TEXT);
    });
    fc.assert(survives, { seed: 13, numRuns: 3 });
  });

  it('is read at a thousandth of the full level', () => {
    expect(textOf(wav(sound.map((value) => value / 1000)), { machine })).toContain(TEXT);
  });

  // A Commodore's blocks are on the tape twice, and have tests of their own.
  if (machine === 'c64') return;

  it('says which block failed, and when', () => {
    const at = { zx80: 1.5, zx81: 2.5, spectrum48: 4.25, atari: 1.5 }[machine];
    const file = wav(sound.slice().fill(0, at * RATE, (at + 0.1) * RATE));
    const [block, start] = {
      zx80: ['block 1', 0.5],
      zx81: ['block 1', 0.5],
      spectrum48: ['block 2', 2.1],
      atari: ['record 1', 1],
    }[machine];
    expect(() => importFile(file)).toThrow(new RegExp(`a.wav is damaged: ${block}, at 0:0${start.toFixed(1)},`));
  });
});

describe('a recording', () => {
  const sound = soundOfText('zx80');

  it('is read from 8 bits, 24 bits and floats, and from the second track', () => {
    const stereo = new Float32Array(2 * sound.length);
    for (const [at, value] of sound.entries()) stereo[2 * at + 1] = value;
    const wide = new Uint8Array(3 * sound.length);
    for (const [at, value] of sound.entries()) wide[3 * at + 2] = value * 100;
    const files = [
      rawWav(
        1,
        1,
        8,
        Uint8Array.from(sound, (value) => 128 + 100 * value),
      ),
      rawWav(1, 1, 24, wide),
      rawWav(3, 2, 32, new Uint8Array(stereo.buffer)),
    ];
    for (const file of files) expect(textOf(file)).toContain(TEXT);
  });

  it('never gives other bytes for a dropout, though a ZX80 tape has no checksum', () => {
    const whole = textOf(wav(sound));
    const isCaught = fc.property(fc.integer({ min: RATE, max: sound.length - RATE }), (at) => {
      const text = attempt(() => textOf(wav(sound.slice().fill(0, at, at + 0.0015 * RATE))));
      expect([whole, 'UnusableError']).toContain(text.name ?? text);
    });
    fc.assert(isCaught, { seed: 13, numRuns: 25 });
  });

  it('may have chunks of odd length before its sound, and the mark RF64', () => {
    const { bytes } = wav(sound);
    const notes = [bytesOf('bext'), number(3, 4), [1, 2, 3, 0]];
    const file = {
      name: 'a.wav',
      bytes: concatBytes([bytesOf('RF64'), bytes.subarray(4, 36), ...notes, bytes.subarray(36)]),
    };
    expect(textOf(file)).toContain(TEXT);
  });

  it("keeps a Spectrum block's last bits where the level jumps after them", () => {
    const faint = soundOfText('spectrum48').map((value) => (value === 0 ? -0.8 : value / 20));
    expect(textOf(wav(faint))).toContain(TEXT);
  });

  it('gives the whole programs on a cassette that two machines shared', () => {
    const file = wav(sound.subarray(0, 1.5 * RATE), sound, soundOfText('spectrum48', '10 BORDER 1'));
    expect(programsIn(file)).toEqual(['a', 'a-2', expect.stringContaining('block 1, at 0:00.5, breaks off at 0:01.5')]);
    expect(
      importFile(file)
        .map(({ listing }) => listing.machine)
        .slice(0, 2)
        .sort(),
    ).toEqual(['spectrum48', 'zx80']);
    expect(notesOn(file)).toHaveLength(1);
  });

  it("can be a listing's medium", () => {
    const system = systemNamed('spectrum48');
    const tape = { name: 'a.tap', bytes: writeTap(codeBlocks('mc', 50000, Uint8Array.of(42))) };
    const media = [wav(soundOf(system, tape, RATE).subarray(4 * RATE))];
    expect(runBasic(system, '10 LOAD "" CODE', { media }).machine.peek(50000)).toBe(42);
  });

  it.each([
    [wav(Float32Array.from({ length: RATE }, (_, at) => Math.sin(at / 9))), 'a.wav holds no tape signal'],
    [rawWav(0x55, 1, 8, new Uint8Array(99)), 'a.wav cannot be read as sound'],
    [rawWav(1, 1, 8, new Uint8Array(99), 4000), 'outside the limits of 8000'],
    [rawWav(1, 1, 8, new Uint8Array(8000 * 3601), 8000), 'longer than the limit of 60 minutes'],
    [{ name: 'a.wav', bytes: written('zx80', TEXT, 'a.wav').bytes.subarray(0, 30) }, 'a.wav holds no sound'],
    [withFormat([1, 0x8001, 8000, 0, 8000, 0, 1, 8]), 'its header is damaged'],
    [withFormat([0x11, 1, 8000, 0, 4000, 0, 8, 4, 2, 0xffff]), 'its header is damaged'],
  ])('is refused with its cause (%#)', (file, message) => {
    expect(() => importFile(file)).toThrow(message);
  });
});
