import { isProgram, soundPart, spoiling, withAtariLineEnds } from '../dialects/atari/images.ts';
import { atariProgram } from '../dialects/atari/index.ts';
import { isSavedProgram } from '../formats/atari/bas.ts';
import {
  type CassetteFile,
  type CassetteRecords,
  filesOfRecords,
  hearRecords,
  joinCas,
  readCas,
  spacedRecords,
} from '../formats/atari/cas.ts';
import { atariSamples, type SoundRecord, secondsOfRecords } from '../formats/atari/sound.ts';
import { type AudioChannel, checkPlayingTime } from '../formats/sound/recording.ts';
import { type NamedFile, onDemand, stemOf } from '../model/file.ts';
import { isDisk, isTape, machines, refusalOf, remainsOf } from './atari-program.ts';
import {
  type Cargo,
  checkProgramCount,
  damaged,
  type FileFormat,
  type HeldProgram,
  type Medium,
  restOfTape,
} from './format.ts';

function cassette(name: string, { records, damage: imageDamage }: CassetteRecords): Medium {
  const { files, foreign } = filesOfRecords(records);
  const found = files.filter(({ bytes }) => isProgram(bytes));
  checkProgramCount(name, found.length);
  const stem = stemOf(name);
  const programs = found.map((file): HeldProgram => {
    const [at, isText] = [files.indexOf(file), !isSavedProgram(file.bytes)];
    const rest = onDemand(`${stem}-rest.cas`, () =>
      joinCas(restOfTape(files, at, at + 1).flatMap((each) => each.records)),
    );
    const where = files.length > 1 ? `file ${at + 1} of ${name}` : name;
    return {
      machines,
      file: { name: `${stem}.${isText ? 'lst' : 'bas'}`, bytes: file.bytes },
      isText,
      media: files.length > 1 ? [rest] : [],
      refusal: damaged(name, spoiling(file)) ?? refusalOf({ name: where, bytes: file.bytes }),
      remains: () => remainsOf(soundPart(file)),
    };
  });
  const isRefused = (file: CassetteFile): boolean => found.includes(file) && spoiling(file) !== null;
  const damage = [
    ...imageDamage,
    ...files.flatMap((file) => (file.fault === null || isRefused(file) ? [] : file.fault.words)),
    ...(foreign > 0 ? [`${foreign} of its records are for a loader of its own, and are left out`] : []),
  ];
  return {
    kind: 'medium',
    programs,
    damage,
    files: [onDemand(`${stem}.cas`, () => joinCas(records))],
    holds: files.length > 0 ? 'it has only data or machine code' : undefined,
  };
}

function hear(recording: AudioChannel, name: string): Medium | null {
  const records = hearRecords(recording);
  return records.length === 0 ? null : cassette(name, { records, damage: [] });
}

function recordsOf({ program, media }: Cargo): SoundRecord[] {
  const recordsIn = (file: NamedFile): readonly SoundRecord[] =>
    isTape(file)
      ? readCas(file).records
      : spacedRecords(withAtariLineEnds(file), isSavedProgram(file.bytes) ? 'short' : 'long');
  const own = isTape(program) ? recordsIn(program) : spacedRecords(atariProgram(program));
  return [...own, ...media.filter((file) => !isDisk(file)).flatMap(recordsIn)];
}

function play(cargo: Cargo, sampleRate: number): Float32Array {
  const records = recordsOf(cargo);
  checkPlayingTime(cargo.name, secondsOfRecords(records));
  return atariSamples(records, sampleRate);
}

export const atariTapeFormat: FileFormat = {
  title: 'Atari cassette',
  extensions: ['.cas'],
  machines,
  recognises: isTape,
  read: (file) => cassette(file.name, readCas(file)),
  write: (cargo) => joinCas(recordsOf(cargo)),
  carriesMedia: (file) => !isDisk(file),
  cassette: { hear, play },
};
