import { bigEndian } from '../formats/bytes.ts';
import { isPlus3File, plus3Blocks } from '../formats/sinclair/plus3.ts';
import { scrBlocks } from '../formats/sinclair/scr.ts';
import {
  aboveBasic,
  type MemorySnapshot,
  programIn,
  readSna,
  readZ80,
  snaSize,
} from '../formats/sinclair/spectrum-snapshot.ts';
import { hearSpectrum } from '../formats/sinclair/spectrum-sound.ts';
import {
  codeBlocks,
  programBlocks,
  readHeader,
  readTapBlocks,
  tapeNameFor,
  writeTap,
} from '../formats/sinclair/tap.ts';
import { isTapFile, readTape } from '../formats/sinclair/tape.ts';
import { readStretches, tapeSamples } from '../formats/sinclair/tape-signal.ts';
import { dataOf, inPlayingOrder, isTzx, joinTzx, readTzxBlocks, TZX, type TzxBlock } from '../formats/sinclair/tzx.ts';
import { blockOfHeard, withHeardBlocks } from '../formats/sinclair/tzx-recordings.ts';
import { type AudioChannel, clockTime } from '../formats/sound/recording.ts';
import { UnusableError, unlessRefused } from '../model/errors.ts';
import { extensionOf, type NamedFile, stemOf } from '../model/file.ts';
import { type Cargo, type FileFormat, type Medium, noPrograms, programFile } from './format.ts';
import { dataBlock, SPECTRUMS, spectrumTape } from './spectrum-tape.ts';
import { hearZx8xTzx } from './zx8x.ts';

/** Where a machine that has just been switched on keeps its user-defined graphics. */
const USUAL_GRAPHICS = 65_368;

function readTapFile(file: NamedFile): Medium {
  const blocks = readTapBlocks(file.bytes).map(({ data, isCut }, index) => ({
    ...dataBlock(data),
    isCut,
    place: `block ${index + 1}`,
  }));
  if (isTapFile(file)) return spectrumTape(file.name, blocks, file);
  const tape = spectrumTape(file.name, blocks);
  if (tape.programs.length > 0 || tape.damage.length === 0) return tape;
  throw new UnusableError(
    `${file.name} is cut short, or is no tape of a machine that backissue knows: ${tape.damage[0]}`,
  );
}

const asTape = ({ name }: NamedFile, blocks: readonly Uint8Array[]): Medium =>
  spectrumTape(
    name,
    blocks.map((data) => ({ ...dataBlock(data), place: 'the file' })),
  );

function readTzxFile(file: NamedFile): Medium {
  const stored = readTzxBlocks(file);
  const numbers = new Map(stored.map((block, index) => [block, index + 1]));
  const played = inPlayingOrder(stored);
  const blocks = withHeardBlocks(file.name, played);
  const isChanged = blocks.some(({ bytes, source }) => bytes !== source.bytes);
  const isInOrder = stored.find(({ data }) => data?.length) === played.find(({ data }) => data?.length);
  const placed = blocks.map((block) => ({ ...block, place: `block ${numbers.get(block.source)}` }));
  const tape = spectrumTape(file.name, placed, isChanged || !isInOrder ? undefined : file);
  // A recording does not say which machine made it.
  const isSpectrums = ({ bytes: [type], data }: TzxBlock): boolean =>
    type === TZX.standard || type === TZX.turbo || (data !== null && readHeader(data) !== null);
  return blocks.some(isSpectrums) ? tape : (hearZx8xTzx(file) ?? tape);
}

function hear(recording: AudioChannel, name: string): Medium | null {
  const blocks = hearSpectrum(recording).map((heard, index) => ({
    ...blockOfHeard(heard),
    place: `block ${index + 1}, at ${clockTime(heard.seconds[0])},`,
    ending: `breaks off at ${clockTime(heard.seconds[1])}`,
  }));
  return blocks.length === 0 ? null : spectrumTape(name, blocks);
}

/** The machine's place in the program is not kept. One with variables starts by GO TO, since RUN would clear them. */
function fromSnapshot(name: string, { memory, isTimex }: MemorySnapshot): Medium {
  const found = programIn(memory);
  if (found === null) return noPrograms('its memory has none, or machine code has taken its place');
  const { program, variables } = found;
  const blocks = programBlocks(
    tapeNameFor(name),
    program,
    variables,
    variables.length > 0 ? bigEndian(program, 0, 2) : null,
  );
  const { address, bytes } = aboveBasic(memory);
  const hasCode = address < USUAL_GRAPHICS && bytes.subarray(0, USUAL_GRAPHICS - address).some((byte) => byte !== 0);
  const code = hasCode ? codeBlocks(tapeNameFor(name), address, bytes) : [];
  const medium = programFile(
    { name: `${stemOf(name)}.tap`, bytes: writeTap([...blocks, ...code]) },
    isTimex ? ['ts2068'] : SPECTRUMS,
  );
  const left = `its memory from ${address} up is not part of the program, and follows it on the tape as code`;
  return { ...medium, damage: hasCode ? [left] : [] };
}

function isSnapshot(file: NamedFile, read: (file: NamedFile) => MemorySnapshot): boolean {
  const snapshot = unlessRefused(() => read(file));
  return snapshot !== null && programIn(snapshot.memory) !== null;
}

const filesOf = ({ program, media }: Cargo): NamedFile[] => [program, ...media];

/** With the blocks that it holds only as pulses made into data. */
function tzxBlocksOf(file: NamedFile): TzxBlock[] {
  if (!isTzx(file.bytes)) return readTape(file).map(dataBlock);
  return withHeardBlocks(file.name, inPlayingOrder(readTzxBlocks(file)));
}

function writeTapFile(cargo: Cargo): Uint8Array {
  if (cargo.media.length === 0 && !isTzx(cargo.program.bytes)) return cargo.program.bytes;
  return writeTap(dataOf(filesOf(cargo).flatMap(tzxBlocksOf)));
}

function timingLoss(cargo: Cargo): string[] {
  const isTimed = ({ bytes: [type] }: TzxBlock): boolean => type > TZX.standard && type <= TZX.generalised;
  const count = filesOf(cargo).flatMap(tzxBlocksOf).filter(isTimed).length;
  return count === 0
    ? []
    : [`lacks the pulses of ${count} of the tape's blocks, which a loader of its own may need; .tzx keeps them`];
}

function writeTzxFile(cargo: Cargo): Uint8Array {
  if (cargo.media.length === 0 && isTzx(cargo.program.bytes)) return cargo.program.bytes;
  const blocks = filesOf(cargo).flatMap((file) => (isTzx(file.bytes) ? readTzxBlocks(file) : tzxBlocksOf(file)));
  return joinTzx(blocks.map(({ bytes }) => bytes));
}

export const spectrumFormats: readonly FileFormat[] = [
  {
    title: 'Spectrum tape',
    extensions: ['.tap'],
    machines: SPECTRUMS,
    recognises: isTapFile,
    read: readTapFile,
    write: writeTapFile,
    lossOf: timingLoss,
    carriesMedia: true,
    cassette: {
      hear,
      play: (cargo, sampleRate) => tapeSamples(cargo.name, filesOf(cargo).flatMap(readStretches), sampleRate),
    },
  },
  {
    title: 'Spectrum tape with its timing',
    extensions: ['.tzx'],
    machines: SPECTRUMS,
    recognises: ({ bytes }) => isTzx(bytes),
    read: readTzxFile,
    write: writeTzxFile,
    carriesMedia: true,
  },
  {
    title: '+3DOS file',
    extensions: ['.bas'],
    machines: SPECTRUMS,
    isAttachedAsFiles: true,
    recognises: ({ bytes }) => isPlus3File(bytes),
    read: (file) => asTape(file, plus3Blocks(file)),
  },
  {
    title: 'Spectrum snapshot',
    extensions: ['.sna'],
    machines: SPECTRUMS,
    recognises: (file) =>
      snaSize(file.bytes) !== undefined && (extensionOf(file.name) === '.sna' || isSnapshot(file, readSna)),
    read: (file) => fromSnapshot(file.name, readSna(file)),
  },
  {
    title: 'Spectrum snapshot, packed',
    extensions: ['.z80'],
    machines: SPECTRUMS,
    recognises: (file) => file.bytes.includes(0) && isSnapshot(file, readZ80),
    read: (file) => fromSnapshot(file.name, readZ80(file)),
  },
  {
    title: 'Spectrum screen',
    extensions: ['.scr'],
    machines: SPECTRUMS,
    recognises: ({ name, bytes }) => extensionOf(name) === '.scr' && bytes.includes(0),
    read: (file) => asTape(file, scrBlocks(file)),
  },
];
