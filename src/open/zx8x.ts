import { nameOfBlock, tapeBlocks, tapeNameFor } from '../dialects/zx81/tape.ts';
import { concatBytes, sameBytes } from '../formats/bytes.ts';
import { isOFile, O_EXTENSIONS, oTapeBlocks, readO } from '../formats/sinclair/o.ts';
import { isPFile, readP } from '../formats/sinclair/p.ts';
import { isSoundHeader } from '../formats/sinclair/tap.ts';
import { isOfUsualLength, pulsesIn, readStretches, secondsOf, tapeSamples } from '../formats/sinclair/tape-signal.ts';
import { isTzx, joinTzx, readTzxBlocks, TZX, tzxData } from '../formats/sinclair/tzx.ts';
import { zx8xSamples, zx8xSeconds, zx8xTzxBlock } from '../formats/sinclair/zx8x-sound.ts';
import { hearZx8x, readZx8xBlock, remainsOfBlock, type Zx8xBlock } from '../formats/sinclair/zx8x-tape.ts';
import { type AudioChannel, checkPlayingTime, clockTime } from '../formats/sound/recording.ts';
import { attempt, UnusableError } from '../model/errors.ts';
import { extensionOf, type NamedFile, stemOf } from '../model/file.ts';
import {
  betterFirst,
  type Cargo,
  checkProgramCount,
  damaged,
  type FileFormat,
  type HeldProgram,
  type Medium,
  programFile,
  restOfTape,
  wholePrograms,
} from './format.ts';

const BOTH = ['zx80', 'zx81'];
const LISTENING_HERTZ = 32_000;
/** A ZX81 makes some 4,000. A tape with far fewer is mostly silence, and not worth making into sound. */
const FEWEST_PULSES_A_SECOND = 200;

/** A block, and the words that say where it is. */
type PlacedProgram = Zx8xBlock & { readonly place: string };

function tapeOf(name: string, blocks: readonly PlacedProgram[]): Medium {
  const found = blocks.filter(({ machine }) => machine !== null);
  checkProgramCount(name, found.length);
  const titleOf = ({ machine, bytes }: PlacedProgram): string | undefined =>
    found.length > 1 && machine === 'zx81' && /[A-Z\d]/.test(nameOfBlock(bytes))
      ? nameOfBlock(bytes).trim()
      : undefined;
  const files = found.map((block, index) => {
    const stem = `${titleOf(block) ?? stemOf(name)}${index === 0 ? '' : `-${index + 1}`}`;
    return { name: `${stem}${block.machine === 'zx81' ? '.p81' : '.o'}`, bytes: block.bytes };
  });
  const programs = found.map((block, index): HeldProgram => {
    const { machine, fault, place } = block;
    const isLoadable = (at: number): boolean => found[at].machine === machine && found[at].fault === null;
    const media = restOfTape([...found.keys()], index, index + 1)
      .filter(isLoadable)
      .map((at) => files[at]);
    return {
      title: titleOf(block),
      storedName: machine === 'zx81' ? nameOfBlock(block.bytes) : undefined,
      machines: [machine ?? ''],
      file: files[index],
      media,
      refusal: damaged(name, fault && `${place} ${fault}`),
      remains: () => remainsOfBlock(block.bytes),
    };
  });
  const damage = blocks.filter(({ machine }) => machine === null).map(({ place, fault }) => `${place} ${fault}`);
  return { kind: 'medium', programs, damage, files: files.filter((_, at) => found[at].fault === null) };
}

/** Some converters put a .p file on tape as it is, with no name before it. */
const programIn = (name: string, bytes: Uint8Array): Zx8xBlock | null =>
  readZx8xBlock(bytes) ??
  (isPFile({ name: '', bytes }) ? readZx8xBlock(concatBytes([tapeNameFor(name), bytes])) : null);

const placed = (name: string, bytes: Uint8Array, index: number): PlacedProgram => ({
  ...(programIn(name, bytes) ?? { machine: null, bytes, fault: 'is no ZX80 or ZX81 program, and is left out' }),
  place: `block ${index + 1}`,
});

function hear(recording: AudioChannel, name: string): Medium | null {
  const heard = hearZx8x(recording);
  const blocks = heard.map((block, index) => ({
    ...block,
    place: `block ${index + 1}, at ${clockTime(block.seconds[0])},`,
  }));
  return heard.length === 0 ? null : tapeOf(name, blocks);
}

/** The programs in a .tzx file's pulses, whichever blocks hold them; null if there are none. */
export function hearZx8xTzx(file: NamedFile): Medium | null {
  const signal = readStretches(file);
  if (!isOfUsualLength(signal) || pulsesIn(signal) < FEWEST_PULSES_A_SECOND * secondsOf(signal)) return null;
  const heard = hear(
    { samples: tapeSamples(file.name, signal, LISTENING_HERTZ), sampleRate: LISTENING_HERTZ },
    file.name,
  );
  return heard?.programs.length ? heard : null;
}

function readTzxFile(file: NamedFile): Medium {
  const blocks = readTzxBlocks(file);
  const tape = tapeOf(
    file.name,
    blocks.flatMap(({ data }, index) => (data?.length ? placed(file.name, data, index) : [])),
  );
  const sounding = blocks.filter(({ bytes: [type] }) => type >= TZX.standard && type <= TZX.generalised);
  // A program may be split between blocks, or be in one that holds only pulses.
  const heard = Math.max(1, wholePrograms(tape)) < sounding.length ? hearZx8xTzx(file) : null;
  return heard !== null && betterFirst(heard, tape) < 0 ? heard : tape;
}

function isZx8xTzx({ name, bytes }: NamedFile): boolean {
  const blocks = isTzx(bytes) ? tzxData(bytes) : [];
  return !blocks.some(isSoundHeader) && blocks.some((block) => programIn(name, block) !== null);
}

function readP81(file: NamedFile): Medium {
  const blocks = tapeBlocks(file);
  if (blocks.length === 1) return programFile(file, ['zx81']);
  const tape = tapeOf(
    file.name,
    blocks.map((block, index) => placed(file.name, block, index)),
  );
  // The first program keeps the whole file, so that listing it and tokenizing that gives the file back.
  const [first, ...others] = tape.programs;
  return { ...tape, programs: [{ ...first, file }, ...others] };
}

/** The program and then its media, as blocks on tape. Each goes on once, though a file of several may repeat them. */
function blocksOf({ machine, program, media }: Cargo): Uint8Array[] {
  const [own, others] = [[program], media].map((files) => files.flatMap(machine === 'zx80' ? oTapeBlocks : tapeBlocks));
  return [...own, ...others.filter((block) => !own.slice(1).some((known) => sameBytes(known, block)))];
}

function play(cargo: Cargo, sampleRate: number): Float32Array {
  const blocks = blocksOf(cargo);
  checkPlayingTime(cargo.name, zx8xSeconds(blocks));
  return zx8xSamples(blocks, sampleRate);
}

/** `block` is the file as it would be on tape, by which one that is cut short still gives its first lines. */
function readOne(file: NamedFile, machine: 'zx80' | 'zx81', block: Uint8Array): Medium {
  const read = attempt(() => (machine === 'zx80' ? readO(file) : readP(file)));
  if (!(read instanceof UnusableError)) return programFile(file, [machine]);
  return programFile(file, [machine], { refusal: read, remains: () => remainsOfBlock(block) });
}

const hasName = (file: NamedFile): boolean => readP(file).tapeName.length > 0;

export const zx8xFormats: readonly FileFormat[] = [
  {
    title: 'ZX80 program',
    extensions: O_EXTENSIONS,
    machines: ['zx80'],
    recognises: (file) => !isTzx(file.bytes) && isOFile(file),
    read: (file) => readOne(file, 'zx80', file.bytes),
    write: ({ program }) => (isTzx(program.bytes) ? readO(program).image : program.bytes),
  },
  {
    title: 'ZX81 program',
    extensions: ['.p', '.81'],
    machines: ['zx81'],
    recognises: (file) => !isTzx(file.bytes) && isPFile(file) && !hasName(file),
    read: (file) => readOne(file, 'zx81', concatBytes([tapeNameFor(file.name), file.bytes])),
    write: ({ program }) => (hasName(program) ? readP(program).image : program.bytes),
  },
  {
    title: 'ZX81 programs with their names',
    extensions: ['.p81'],
    machines: ['zx81'],
    recognises: (file) => !isTzx(file.bytes) && isPFile(file) && hasName(file),
    read: readP81,
    write: (cargo) =>
      cargo.media.length === 0 && extensionOf(cargo.program.name) === '.p81'
        ? cargo.program.bytes
        : concatBytes(blocksOf(cargo)),
    carriesMedia: true,
  },
  {
    title: 'ZX80 or ZX81 tape',
    extensions: ['.tzx'],
    machines: BOTH,
    recognises: isZx8xTzx,
    read: readTzxFile,
    write: (cargo) => joinTzx(blocksOf(cargo).map(zx8xTzxBlock)),
    carriesMedia: true,
    cassette: { hear, play },
  },
];
