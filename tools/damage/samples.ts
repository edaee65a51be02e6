// A small program in every format that is read: written by the table where it can be, and else laid out here.
import { gzipSync, zipSync, zlibSync } from 'fflate';
import { concatBytes, latin1Bytes, littleEndianBytes, setWord } from '../../src/formats/bytes.ts';
import { programsOn, readTap } from '../../src/formats/sinclair/tap.ts';
import { eachPulse, readStretches } from '../../src/formats/sinclair/tape-signal.ts';
import { joinTzx } from '../../src/formats/sinclair/tzx.ts';
import type { NamedFile } from '../../src/model/file.ts';
import type { Listing } from '../../src/model/listing.ts';
import { type FileFormat, formats, writeListing } from '../../src/open/index.ts';

const PROG = 23755;
const PAGE = 0x4000;

export interface Sample {
  readonly machine: string;
  readonly file: NamedFile;
  /** The word that its program prints, which no other sample's does. */
  readonly word: string;
}

export const listingOf = (machine: string, text: string, media: readonly NamedFile[] = []): Listing => ({
  name: 'sample',
  title: 'sample',
  machine,
  program: { kind: 'text', text },
  media,
});

export const written = (machine: string, text: string, name: string): NamedFile => ({
  name,
  bytes: writeListing(listingOf(machine, text), name).bytes,
});

/** The 48K of a Spectrum that holds the first program of a tape. */
export function ramWith(tape: NamedFile): Uint8Array {
  const [{ program, variables }] = programsOn(readTap(tape));
  const ram = new Uint8Array(3 * PAGE);
  ram.set(concatBytes([program, variables, [0x80]]), PROG - PAGE);
  const vars = PROG + program.length;
  const pointers = { 23635: PROG, 23627: vars, 23641: vars + variables.length + 1, 23730: 65367 };
  for (const [address, value] of Object.entries(pointers)) setWord(ram, Number(address) - PAGE, value);
  return ram;
}

/** Runs of five or more, and of two or more EDs, as ED ED count byte. The byte after a single ED starts no run. */
export function packZ80(bytes: Uint8Array): number[] {
  const packed: number[] = [];
  for (let at = 0, end = 1; at < bytes.length; at = end++) {
    while (bytes[end] === bytes[at] && end - at < 255) end++;
    if (end - at >= (bytes[at] === 0xed ? 2 : 5)) packed.push(0xed, 0xed, end - at, bytes[at]);
    else {
      if (bytes[at] === 0xed) end++;
      packed.push(...bytes.subarray(at, end));
    }
  }
  return packed;
}

/** Of version 3. `pages` are the numbers under which the three parts of the RAM are stored. */
export function z80Of(ram: Uint8Array, hardware: number = 0, pages: readonly number[] = [8, 4, 5]): Uint8Array {
  const header = new Uint8Array(30 + 2 + 54);
  header.set([54, 0, 0x34, 0x12, hardware], 30);
  const blocks = pages.flatMap((page, index) => {
    const packed = packZ80(ram.subarray(index * PAGE, (index + 1) * PAGE));
    return [littleEndianBytes(packed.length, 2), [page], packed];
  });
  return concatBytes([header, ...blocks]);
}

export function plus3Of(tape: NamedFile): Uint8Array {
  const [header, data] = readTap(tape);
  const bytes = concatBytes([new Uint8Array(128), data.subarray(1, -1)]);
  bytes.set([
    ...latin1Bytes('PLUS3DOS\x1a'),
    1,
    0,
    ...littleEndianBytes(bytes.length, 4),
    header[1],
    ...header.subarray(12, 18),
  ]);
  bytes[127] = bytes.subarray(0, 127).reduce((sum, byte) => sum + byte);
  return bytes;
}

export function pulsesOfTape(tape: NamedFile): number[] {
  const pulses: number[] = [];
  eachPulse(readStretches(tape), (length) => pulses.push(length));
  return pulses;
}

/** A .tzx block of type 18h, deflated, at 44,100 samples a second. */
export function squareWaveOf(pulses: readonly number[]): Uint8Array {
  const lengths = pulses.map((t) => Math.round((t * 44_100) / 3_500_000));
  const packed = lengths.flatMap((length) => (length < 256 ? length : [0, ...littleEndianBytes(length, 4)]));
  const sizes = [0, 0, ...littleEndianBytes(44_100, 3), 2, ...littleEndianBytes(pulses.length, 4)];
  const body = concatBytes([sizes, zlibSync(Uint8Array.from(packed))]);
  return concatBytes([[0x18], littleEndianBytes(body.length, 4), body]);
}

/** An Amiga BASIC file. Each line is its indent and its tokens, after its number if it has one. */
export function amigaFileOf(
  lines: readonly { number?: number; tokens: string }[],
  names: readonly string[] = [],
): Uint8Array {
  const stored = lines.flatMap(({ number, tokens }) => {
    const [indent, ...rest] = latin1Bytes(tokens);
    const body = [indent, ...(number === undefined ? [] : [number >> 8, number & 0xff]), ...rest, 0];
    return [number === undefined ? 0 : 0x80, body.length + 2, ...body];
  });
  const ending = stored.length % 2 === 0 ? [0, 0, 0, 0] : [0, 0, 0];
  return Uint8Array.from([0xf5, ...stored, ...ending, ...names.flatMap((name) => [name.length, ...latin1Bytes(name)])]);
}

/** A single-density SpartaDOS disk. A name with a '>' in it is in a folder. */
export function spartaOf(files: readonly NamedFile[]): Uint8Array {
  const image = new Uint8Array(16 + 720 * 128);
  const sector = (number: number): Uint8Array => image.subarray(16 + (number - 1) * 128, 16 + number * 128);
  let next = 5;
  const store = (bytes: Uint8Array): number => {
    const first = next++;
    for (let map = first, slot = 0, at = 0; at < bytes.length; at += 128, slot++) {
      if (slot === 62) {
        setWord(sector(map), 0, next);
        [map, slot] = [next++, 0];
      }
      setWord(sector(map), 4 + 2 * slot, next);
      sector(next++).set(bytes.subarray(at, at + 128));
    }
    return first;
  };
  const entry = (flags: number, map: number, length: number, name: string): number[] => {
    const [stem, extension = ''] = name.split('.');
    return [
      flags,
      ...littleEndianBytes(map, 2),
      ...littleEndianBytes(length, 3),
      ...latin1Bytes(stem.padEnd(8) + extension.padEnd(3)),
      1,
      1,
      86,
      0,
      0,
      0,
    ];
  };
  const directory = (title: string, inside: readonly NamedFile[]): number => {
    const firstOf = ({ name }: NamedFile): string => name.split('>')[0];
    const entries = [...new Set(inside.map(firstOf))].map((first) => {
      const own = inside.filter((file) => firstOf(file) === first);
      if (own[0].name === first) return entry(0x08, store(own[0].bytes), own[0].bytes.length, first);
      const below = own.map(({ name, bytes }) => ({ name: name.slice(first.length + 1), bytes }));
      return entry(0x28, directory(first, below), 0, first);
    });
    return store(concatBytes([entry(0x28, 0, 23 * (entries.length + 1), title), ...entries]));
  };
  const main = directory('MAIN', files);
  image.set([0x96, 0x02, 0x80, 0x16, 0x80]);
  sector(1).set([...littleEndianBytes(main, 2), ...littleEndianBytes(720, 2), ...littleEndianBytes(721 - next, 2)], 9);
  sector(1).set([0x80, 0x20], 31);
  return image;
}

type Maker = readonly [machine: string, extension: string, make: (text: string, word: string) => Uint8Array];

const tapeOf = (text: string): NamedFile => written('spectrum48', text, 'sample.tap');

/** The formats that are only read, and the other shapes that some of the written ones take. */
const MAKERS: readonly Maker[] = [
  [
    'zx81',
    '.zip',
    (text) =>
      zipSync(
        { 'README.txt': latin1Bytes('Load it.'), 'games/game.p': written('zx81', text, 'a.p').bytes },
        { mtime: '1985-01-02' },
      ),
  ],
  ['atari', '.atz', (text) => gzipSync(written('atari', text, 'game.atr').bytes, { mtime: 0 })],
  ['spectrum48', '.bas', (text) => plus3Of(tapeOf(text))],
  ['spectrum48', '.sna', (text) => concatBytes([new Uint8Array(27), ramWith(tapeOf(text))])],
  ['spectrum48', '.z80', (text) => z80Of(ramWith(tapeOf(text)))],
  ['spectrum48', '.tzx', (text) => joinTzx([squareWaveOf(pulsesOfTape(tapeOf(text)))])],
  ['atari', '.xfd', (text) => written('atari', text, 'game.atr').bytes.slice(16)],
  ['atari', '.atr', (text) => spartaOf([{ name: 'GAMES>GAME.BAS', bytes: written('atari', text, 'a.bas').bytes }])],
  ['amiga', '', (_, word) => amigaFileOf([{ number: 10, tokens: `\0\xac "${word}"` }])],
];

const makersOf = ({ machines, extensions: [extension], write }: FileFormat, everyMachine: boolean): Maker[] =>
  (write === undefined ? [] : everyMachine ? machines : machines.slice(0, 1)).map((machine) => [
    machine,
    extension,
    (text) => written(machine, text, `game${extension}`).bytes,
  ]);

/** With `everyMachine`, a format that several machines have is written for each. */
export function samples(everyMachine: boolean = false): Sample[] {
  return [...formats.flatMap((format) => makersOf(format, everyMachine)), ...MAKERS].map(
    ([machine, extension, make], index) => {
      const word = `FILE ${10 + index}`;
      return {
        machine,
        word,
        file: { name: `${machine}-${10 + index}${extension}`, bytes: make(`10 PRINT "${word}"\n`, word) },
      };
    },
  );
}
