import { programText } from '../dialects/amiga/file.ts';
import { amigaDialect } from '../dialects/amiga/index.ts';
import { isTokenized, PROTECTED_MARK } from '../dialects/amiga/tokenized.ts';
import { isAdf, readAdf, writeAdf } from '../formats/amiga/adf.ts';
import { hasMark, latin1Text } from '../formats/bytes.ts';
import type { DiskEntry } from '../formats/disk-entry.ts';
import { attempt, UnusableError } from '../model/errors.ts';
import { baseName, extensionOf, type NamedFile, stemOf } from '../model/file.ts';
import { diskOf } from './disk.ts';
import { type Cargo, type FileFormat, type Medium, noPrograms, programFile } from './format.ts';

const machines = ['amiga'];
const EXECUTABLE = '\0\0\x03\xf3';
const LINE_FEED = 0x0a;
const SAMPLED_BYTES = 8192;

/** What follows the mark is enciphered, so only its name, or the lack of any text in it, tells it from other files. */
const isProtected = ({ name, bytes }: NamedFile): boolean =>
  bytes[0] === PROTECTED_MARK &&
  ['', '.bas'].includes(extensionOf(name)) &&
  bytes.subarray(0, 64).filter((byte) => byte < 9 || byte > 0x7e).length > 8;

function refusalOf(file: NamedFile): UnusableError | undefined {
  const text = attempt(() => programText(file));
  return text instanceof UnusableError ? text : undefined;
}

/** A program that was saved as text has no mark, so it is known by its name or by reading as BASIC. */
function isListing({ name, bytes }: NamedFile): boolean {
  if (bytes.length === 0 || bytes.includes(0)) return false;
  if (extensionOf(name) === '.bas') return true;
  const rows = latin1Text(bytes.subarray(0, SAMPLED_BYTES))
    .split('\n')
    .filter((row) => row.trim() !== '');
  const lines = rows.map((row) => amigaDialect.parseLine(row));
  const statements = lines.filter(
    ({ fault, spans }) => fault === null && spans.some(({ kind }) => kind === 'keyword' || kind === 'comment'),
  );
  return (
    statements.length > 0.5 * rows.length && lines.filter(({ fault }) => fault !== null).length <= 0.1 * rows.length
  );
}

function readDisk({ name, bytes }: NamedFile): Medium {
  const volume = isAdf(bytes) ? readAdf(bytes) : null;
  if (volume === null) return noPrograms('it has no directory of AmigaDOS; it may be cut short, or start by itself');
  const { entries } = volume;
  const isSaved = (entry: DiskEntry): boolean => isTokenized(entry) || isProtected(entry);
  const isBroken = (entry: DiskEntry): boolean => entry.fault !== null && extensionOf(entry.name) === '.bas';
  const found = entries.filter((entry) => isSaved(entry) || isListing(entry) || isBroken(entry));
  const loadable = entries.filter(
    (entry) => entry.fault === null && !hasMark(entry.bytes, EXECUTABLE) && extensionOf(entry.name) !== '.info',
  );
  // The emulated disk has one drawer, so of two files with one name a program gets the one beside it.
  const mediaIn = new Map<string, NamedFile[]>();
  for (const { folder } of found.filter((entry) => !mediaIn.has(entry.folder))) {
    const ordered = [...loadable, ...loadable.filter((entry) => entry.folder === folder)];
    const byName = new Map(
      ordered.map((entry) => [entry.name.toUpperCase(), { name: entry.name, bytes: entry.bytes }]),
    );
    mediaIn.set(folder, [...byName.values()]);
  }
  found.sort((a, b) => a.folder.split('/').length - b.folder.split('/').length);
  const disk = diskOf(name, volume, found, (entry, named) => ({
    title: entry.name.replace(/\.bas$/i, ''),
    machines,
    isText: !isSaved(entry),
    media: mediaIn.get(entry.folder) ?? [],
    refusal: refusalOf(named),
    // The names in a tokenized program come last, so only text can be listed up to a break.
    remains: () => (isSaved(entry) ? null : entry.bytes.subarray(0, entry.bytes.lastIndexOf(LINE_FEED) + 1)),
  }));
  const holds = entries.length === 0 ? 'it has no files' : `none of its ${entries.length} files is one`;
  return { ...disk, holds, files: loadable.map(({ name, bytes }) => ({ name, bytes })) };
}

function writeDisk({ name, program, media }: Cargo): Uint8Array {
  const others = media.map((file) => ({ name: baseName(file.name), bytes: file.bytes }));
  return writeAdf(stemOf(name), [...others, { name: baseName(program.name), bytes: program.bytes }]);
}

export const amigaFormats: readonly FileFormat[] = [
  {
    title: 'Amiga BASIC program',
    extensions: ['.bas'],
    machines,
    recognises: (file) => isTokenized(file) || isProtected(file),
    read: (file) => programFile(file, machines, { refusal: refusalOf(file) }),
    write: ({ program }) => program.bytes,
  },
  {
    title: 'Amiga disk',
    extensions: ['.adf'],
    machines,
    mostMib: 32,
    isAttachedAsFiles: true,
    recognises: ({ bytes }) => isAdf(bytes) && bytes.includes(0),
    read: readDisk,
    write: writeDisk,
    carriesMedia: true,
  },
];
