// What a row of the table of formats is, and what the door says of a file.
import type { AudioChannel } from '../formats/sound/recording.ts';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';

/** One file in an archive. */
export interface ArchiveEntry {
  /** Within the archive, with '/' between its parts. */
  readonly path: string;
  /** Unpacks and checks it, anew at each call. Its name is the archive's, '/' and `path`. Throws `UnusableError`. */
  read(): NamedFile;
}

export interface Archive {
  readonly kind: 'archive';
  /** In order of path, without folders and hidden files. */
  readonly entries: readonly ArchiveEntry[];
  /** What is wrong with the archive itself. An entry's own damage shows when it is read. */
  readonly damage: readonly string[];
}

/** A program in a program file, or on a tape or disk. */
export interface HeldProgram {
  /** Its name on the medium; absent where the file's own name is all that it has. */
  readonly title?: string;
  /** Its name as the medium spells it, with any folder and extension. It can be chosen by that too. */
  readonly storedName?: string;
  /** The ids of the machines that it may be for. */
  readonly machines: readonly string[];
  /** Where more machines than those can load it if the user names one, all of them. */
  readonly loadsOn?: readonly string[];
  /** As `Machine.load` takes it, unless `isText`. */
  readonly file: NamedFile;
  /** Set on a listing in text, which the importer must read. */
  readonly isText?: boolean;
  /** What it may load, as `Machine.attach` takes it. */
  readonly media: readonly NamedFile[];
  /** Why it cannot be used: its own bytes are damaged, or its BASIC is one that we lack. Names the medium and the part. */
  readonly refusal?: UnusableError;
  /** Of a damaged one: the lines before the break, as a program file; null if there are none. */
  remains?(): Uint8Array | null;
}

/** A tape, disk or snapshot. A program file is a medium of one program. */
export interface Medium {
  readonly kind: 'medium';
  /** The main one first. */
  readonly programs: readonly HeldProgram[];
  /** What is damaged or left out, besides the programs' refusals. Each names its part: "block 3 fails its checksum". */
  readonly damage: readonly string[];
  /** What it holds in place of programs, for the message that it has none. */
  readonly holds?: string;
  /** All of it, as a machine is given it: a disk's files by the names that a program knows, or a tape as an image. */
  readonly files?: readonly NamedFile[];
}

/** A document is anything else: a text listing, a page, or nothing that we know. */
export type Opened = Archive | Medium | { readonly kind: 'document' };

/** What is to be written. */
export interface Cargo {
  /** The name of the file to make. */
  readonly name: string;
  /** A `System.id`. */
  readonly machine: string;
  /** In the format that is being written if the dialect can make that, and else in any that the machine loads. */
  readonly program: NamedFile;
  readonly media: readonly NamedFile[];
}

/** How one family of machines puts its tapes into sound. */
export interface CassetteCoding {
  /** What the recording holds in this coding, with a time in each message; null if nothing. */
  hear(recording: AudioChannel, name: string): Medium | null;
  /** The signal that a real machine loads, in samples of -1..1. */
  play(cargo: Cargo, sampleRate: number): Float32Array;
}

export interface FileFormat {
  readonly title: string;
  /** Lower case with the dot, the usual one first. */
  readonly extensions: readonly string[];
  /** The ids of the machines that have it; none for an archive. */
  readonly machines: readonly string[];
  /** The largest file, where that is not the 8 MiB of any other. */
  readonly mostMib?: number;
  /** By content, with the name only where the format has no mark of its own. Never throws. Absent if it is not read. */
  recognises?(file: NamedFile): boolean;
  /** Throws `UnusableError` if nothing at all can be had. */
  read?(file: NamedFile): Archive | Medium;
  write?(cargo: Cargo): Uint8Array;
  /** Whether `write` puts the media in as well, or which of them. */
  readonly carriesMedia?: boolean | ((medium: NamedFile, machine: string) => boolean);
  /** What else `write` cannot keep, as words to follow the file's name. */
  lossOf?(cargo: Cargo): string[];
  /** Set where a machine cannot take such a file as a medium, and is given its `Medium.files`. */
  readonly isAttachedAsFiles?: boolean;
  /** Set on a kind of text, which the importer reads as it does any other. */
  readonly isDocument?: boolean;
  /** On one row of each family that has a cassette port. It gives those machines .wav files, both ways. */
  readonly cassette?: CassetteCoding;
}

/** A medium that is one program and nothing else. */
export function programFile(file: NamedFile, machines: readonly string[], more: Partial<HeldProgram> = {}): Medium {
  return { kind: 'medium', programs: [{ machines, file, media: [], ...more }], damage: [] };
}

export const noPrograms = (holds: string, damage: readonly string[] = []): Medium => ({
  kind: 'medium',
  programs: [],
  damage,
  holds,
});

/** The refusal of a program on the medium called `name`, if it has a fault. */
export const damaged = (name: string, fault: string | null): UnusableError | undefined =>
  fault === null ? undefined : new UnusableError(`${name} is damaged: ${fault}`);

/** The first few of a list, for a message. */
export const someOf = (names: readonly string[], most: number = 3): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ' and more' : '');

export const wholePrograms = ({ programs }: Medium): number =>
  programs.filter(({ refusal }) => refusal === undefined).length;

export const faults = (medium: Medium): number => medium.programs.length - wholePrograms(medium) + medium.damage.length;

/** Of two readings of one tape. */
export function betterFirst(a: Medium, b: Medium): number {
  return wholePrograms(b) - wholePrograms(a) || b.programs.length - a.programs.length || faults(a) - faults(b);
}

const MOST_PROGRAMS = 2000;

export function checkProgramCount(name: string, count: number): void {
  if (count > MOST_PROGRAMS) throw new UnusableError(`${name} holds more than the limit of ${MOST_PROGRAMS} programs`);
}

/** What passes the head after the parts from `start` up to `end`, with one rewinding. */
export const restOfTape = <Part>(parts: readonly Part[], start: number, end: number): Part[] => [
  ...parts.slice(end),
  ...parts.slice(0, start),
];

export const carries = ({ carriesMedia = false }: FileFormat, medium: NamedFile, machine: string): boolean =>
  typeof carriesMedia === 'boolean' ? carriesMedia : carriesMedia(medium, machine);
