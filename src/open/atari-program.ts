// The Atari's program files, and what its disks and cassettes share with them.
import { END_OF_LINE } from '../dialects/atari/charset.ts';
import { isProgram } from '../dialects/atari/images.ts';
import { atariProgram } from '../dialects/atari/index.ts';
import { readLst, writeLst } from '../dialects/atari/lst.ts';
import { turboUseIn, turboUseInText } from '../dialects/atari/turbo.ts';
import { isAtr, isNamedXfd } from '../formats/atari/atr.ts';
import { isSavedProgram, readSavedProgram, remainsOfProgram } from '../formats/atari/bas.ts';
import { isCas } from '../formats/atari/cas.ts';
import { attempt, UnsupportedError, type UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { type FileFormat, programFile } from './format.ts';

export const machines = ['atari'];

/** Why a whole file cannot be used as a program. */
export function refusalOf(file: NamedFile): UnusableError | undefined {
  const use = isSavedProgram(file.bytes)
    ? attempt(() => turboUseIn(readSavedProgram(file)))
    : turboUseInText(readLst(file.bytes) ?? '');
  if (typeof use !== 'string') return use ?? undefined;
  return new UnsupportedError(`${file.name} was saved by Turbo-BASIC XL, which backissue lacks: ${use}`);
}

/** `sound` is the part of a damaged file before the break. */
export function remainsOf(sound: Uint8Array): Uint8Array | null {
  const bytes = remainsOfProgram(sound) ?? sound.subarray(0, sound.lastIndexOf(END_OF_LINE) + 1);
  return isProgram(bytes) && bytes.length > 0 ? bytes : null;
}

export const isDisk = (file: NamedFile): boolean => isAtr(file.bytes) || isNamedXfd(file);
export const isTape = (file: NamedFile): boolean => isCas(file.bytes);

export const atariProgramFormats: readonly FileFormat[] = [
  {
    title: 'Atari BASIC program',
    extensions: ['.bas'],
    machines,
    recognises: ({ bytes }) => isSavedProgram(bytes),
    read: (file) => programFile(file, machines, { refusal: refusalOf(file), remains: () => remainsOf(file.bytes) }),
    write: ({ program }) => atariProgram(program),
  },
  {
    title: 'Atari listing in ATASCII',
    extensions: ['.lst'],
    machines,
    isDocument: true,
    write: ({ program }) => writeLst(readSavedProgram({ name: program.name, bytes: atariProgram(program) })),
  },
];
