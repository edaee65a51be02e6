import { sameBytes, wordAt } from '../formats/bytes.ts';
import { contentsOf } from '../formats/commodore/contents.ts';
import { isD64, readD64, writeD64 } from '../formats/commodore/d64.ts';
import {
  type CbmFile,
  type Contents,
  cbmName,
  type FoundFile,
  fromHost,
  isPc64,
  isRelocatable,
  titleOf,
  toHost,
  writePc64,
} from '../formats/commodore/file.ts';
import { C64_BASIC_START, readPrg, remainsOfPrg, VIC20_BASIC_STARTS } from '../formats/commodore/prg.ts';
import { hearCommodore, soundOf } from '../formats/commodore/sound.ts';
import { isT64, readT64, writeT64 } from '../formats/commodore/t64.ts';
import { isTap, readTap, wavesOf, writeTap } from '../formats/commodore/tape.ts';
import { attempt, UnsupportedError, UnusableError } from '../model/errors.ts';
import { extensionOf, type NamedFile, stemOf } from '../model/file.ts';
import {
  type Cargo,
  checkProgramCount,
  type FileFormat,
  type HeldProgram,
  type Medium,
  programFile,
  restOfTape,
  someOf,
} from './format.ts';

const machines = ['c64', 'vic20'];
const C128_BASIC_START = 0x1c01;
/** From here up, a VIC-20 has no RAM. */
const VIC20_RAM_END = 0x8000;

/** A .prg has no mark. Under another name it must start with a BASIC line and its link; under its own, be no text or image. */
function isPrg({ name, bytes }: NamedFile): boolean {
  const address = wordAt(bytes, 0);
  if ([C64_BASIC_START, ...VIC20_BASIC_STARTS].includes(address)) {
    if (wordAt(bytes, 2) === address + bytes.indexOf(0, 6) - 1) return true;
  }
  if (extensionOf(name) !== '.prg' || [isPc64, isT64, isTap, isD64].some((isImage) => isImage(bytes))) return false;
  return !bytes.includes(0x20) || bytes.some((byte) => byte < 0x20 && (byte < 9 || byte > 13));
}

function machinesFor(bytes: Uint8Array): readonly string[] {
  const address = wordAt(bytes, 0);
  if (VIC20_BASIC_STARTS.includes(address)) return ['vic20'];
  return address === C64_BASIC_START || address >= VIC20_RAM_END ? ['c64'] : machines;
}

function refusalOf(file: NamedFile): UnusableError | undefined {
  const prg = attempt(() => readPrg(file));
  if (prg instanceof UnusableError) return prg;
  if (prg.address !== C128_BASIC_START || prg.lines.length === 0) return undefined;
  return new UnsupportedError(`${file.name} was saved from a Commodore 128, which backissue does not have`);
}

const isWhole = ({ fault }: FoundFile): boolean => fault === undefined;

/** BASIC comes before machine code. `mediaFor` gives what the program at an index of `files` may load. */
function mediumOf(name: string, { files, damage }: Contents, mediaFor: (index: number) => NamedFile[]): Medium {
  const partName = (file: FoundFile): string => `the file "${titleOf(file.name)}"`;
  const held = (file: FoundFile): HeldProgram => {
    const { bytes, fault } = file;
    const title = titleOf(file.name) || undefined;
    return {
      title,
      machines: machinesFor(bytes),
      loadsOn: machines,
      file: { name: `${stemOf(toHost([file])[0].name)}.prg`, bytes },
      get media(): NamedFile[] {
        return mediaFor(files.indexOf(file));
      },
      remains: () => remainsOfPrg(bytes),
      refusal: fault
        ? new UnusableError(`${name}: ${partName(file)} ${fault}`)
        : refusalOf({ name: `${name}: ${partName(file)}`, bytes }),
    };
  };
  const programs = files.filter(({ type }) => type === 'prg');
  const others = files.filter(({ type }) => type !== 'prg');
  checkProgramCount(name, programs.length);
  return {
    kind: 'medium',
    programs: [...programs.filter(isRelocatable), ...programs.filter((file) => !isRelocatable(file))].map(held),
    damage: [...damage, ...others.flatMap((file) => (file.fault ? `${partName(file)} ${file.fault}` : []))],
    files: toHost(files.filter(isWhole)),
    holds: others.length > 0 ? `only data: ${someOf(others.map((file) => titleOf(file.name)))}` : undefined,
  };
}

/** The tape goes on after each program, and then round to its start. */
function tapeOf(name: string, contents: Contents): Medium {
  const { files } = contents;
  return mediumOf(name, contents, (at) => toHost(restOfTape(files, at, at + 1).filter(isWhole)));
}

function readDisk(image: NamedFile): Medium {
  const contents = readD64(image);
  const media = contents.files.length > 1 ? [{ name: `${stemOf(image.name)}.d64`, bytes: image.bytes }] : [];
  return mediumOf(image.name, contents, () => media);
}

function readPc64(file: NamedFile): Medium {
  if (!isPc64(file.bytes)) throw new UnusableError(`${file.name} does not start as a .p00 does, with "C64File"`);
  return mediumOf(file.name, { files: [fromHost(file)], damage: [] }, () => []);
}

/** The program, and then what it may load. One that came from a disk keeps the name that it has there. */
function filesOf({ name, program, media }: Cargo): CbmFile[] {
  const own: CbmFile = { name: cbmName(stemOf(name)), type: 'prg', bytes: program.bytes, recordLength: 0 };
  const others = media.flatMap((file) => contentsOf(file).files.filter(isWhole));
  const twin = others.find((file) => file.type === 'prg' && sameBytes(file.bytes, own.bytes));
  if (twin !== undefined) return [twin, ...others.filter((file) => file !== twin)];
  while (others.some((file) => file.name === own.name)) own.name = cbmName(`-${own.name}`);
  return [own, ...others];
}

export const commodoreFormats: readonly FileFormat[] = [
  {
    title: 'Commodore program',
    extensions: ['.prg'],
    machines,
    recognises: isPrg,
    read: (file) =>
      programFile(file, machinesFor(file.bytes), {
        loadsOn: machines,
        refusal: refusalOf(file),
        remains: () => remainsOfPrg(file.bytes),
      }),
    write: ({ program }) => program.bytes,
  },
  {
    title: 'Commodore program with its name',
    extensions: ['.p00'],
    machines,
    recognises: ({ bytes }) => isPc64(bytes),
    read: readPc64,
    write: (cargo) => writePc64(filesOf(cargo)[0]),
  },
  {
    title: 'Commodore disk',
    extensions: ['.d64'],
    machines,
    recognises: ({ bytes }) => isD64(bytes),
    read: readDisk,
    write: (cargo) => writeD64(cbmName(stemOf(cargo.name)), filesOf(cargo)),
    carriesMedia: true,
  },
  {
    title: 'Commodore tape container',
    extensions: ['.t64'],
    machines,
    recognises: ({ bytes }) => isT64(bytes),
    read: (file) => tapeOf(file.name, readT64(file)),
    write: (cargo) => writeT64(cbmName(stemOf(cargo.name)), filesOf(cargo)),
    carriesMedia: true,
  },
  {
    title: 'Commodore tape',
    extensions: ['.tap'],
    machines,
    mostMib: 16,
    recognises: ({ bytes }) => isTap(bytes),
    read: (file) => tapeOf(file.name, readTap(file)),
    write: (cargo) => writeTap(filesOf(cargo), cargo.machine === 'vic20'),
    carriesMedia: true,
    cassette: {
      hear(recording, name) {
        const contents = hearCommodore(recording);
        return contents && tapeOf(name, contents);
      },
      play: (cargo, sampleRate) => soundOf(wavesOf(filesOf(cargo)), sampleRate),
    },
  },
];
