import { diskImageOf, fileSystemOf, programsAmong, withAtariLineEnds } from '../dialects/atari/images.ts';
import { atariProgram } from '../dialects/atari/index.ts';
import { atrOfXfd, hasXfdSize, isAtr, isNamedXfd, openAtr } from '../formats/atari/atr.ts';
import { isSavedProgram } from '../formats/atari/bas.ts';
import { dosName, putFile, readDos, writeAtr } from '../formats/atari/dos.ts';
import { sameBytes } from '../formats/bytes.ts';
import { pathOf } from '../formats/disk-entry.ts';
import { baseName, type NamedFile, stemOf } from '../model/file.ts';
import { isDisk, isTape, machines, refusalOf, remainsOf } from './atari-program.ts';
import { diskOf } from './disk.ts';
import { type Cargo, type FileFormat, type Medium, noPrograms, someOf } from './format.ts';

function readDisk(name: string, image: Uint8Array): Medium {
  const disk = openAtr({ name, bytes: image });
  const system = fileSystemOf(disk);
  const cut = disk.isCut ? [`the image is cut short after sector ${Math.max(0, disk.sectors)}`] : [];
  if (system === null) return noPrograms('it has no files of DOS 2, MyDOS or SpartaDOS, and may start by itself', cut);
  const { entries } = system;
  const original = { name: `${stemOf(name)}.atr`, bytes: image };
  // The machine has no working folder, so a file beside the program goes before its namesakes in other folders.
  const foldersOf = new Map<string, Set<string>>();
  for (const entry of entries)
    foldersOf.set(entry.name, (foldersOf.get(entry.name) ?? new Set<string>()).add(entry.folder));
  const namesakes = entries.filter(
    (entry) => entry.folder !== '' && entry.fault === null && foldersOf.get(entry.name)?.size !== 1,
  );
  const medium = diskOf(
    name,
    { entries, damage: [...cut, ...system.damage] },
    programsAmong(entries),
    (entry, named) => {
      const beside = namesakes.filter((other) => other.folder === entry.folder && other !== entry);
      return {
        title: stemOf(entry.name),
        machines,
        isText: !isSavedProgram(entry.bytes),
        media: [original, ...beside.map((other) => ({ name: other.name, bytes: other.bytes }))],
        refusal: refusalOf(named),
        remains: () => remainsOf(entry.bytes),
      };
    },
  );
  const holds = `it has ${someOf(entries.map(pathOf), 4) || 'no files'}`;
  return { ...medium, holds, files: entries.map((entry) => ({ name: pathOf(entry), bytes: entry.bytes })) };
}

function isXfd(file: NamedFile): boolean {
  if (isNamedXfd(file)) return file.bytes.includes(0);
  if (isAtr(file.bytes) || !hasXfdSize(file.bytes)) return false;
  const system = fileSystemOf(openAtr({ name: file.name, bytes: atrOfXfd(file.bytes) }));
  return programsAmong(system?.entries ?? []).some(({ fault }) => fault === null);
}

/** The program's own disk, with whatever it lacks added; or else a new one. */
function writeDisk({ name, program, media }: Cargo): Uint8Array {
  const own = { name: `${stemOf(name)}.bas`, bytes: atariProgram(program) };
  const [image, ...others] = [...media, program]
    .flatMap((file) => diskImageOf(file) ?? [])
    .map((bytes) => new Uint8Array(bytes));
  const filesOn = (bytes: Uint8Array): readonly NamedFile[] =>
    fileSystemOf(openAtr({ name, bytes }))?.entries.filter(({ fault }) => fault === null) ?? [];
  const present = image === undefined ? [] : filesOn(image);
  const loose = media
    .filter((file) => !isDisk(file) && !isTape(file))
    .map((file) => ({ name: baseName(file.name), bytes: withAtariLineEnds(file) }));
  const wanted = [
    ...(present.some(({ bytes }) => sameBytes(bytes, own.bytes)) ? [] : [own]),
    ...loose,
    ...(isDisk(program) && media.length === 0 ? [] : others.flatMap(filesOn)),
  ];
  if (image !== undefined) {
    const disk = openAtr({ name, bytes: image });
    const isWritable =
      wanted.length === 0 || (readDos(disk) !== null && fileSystemOf(disk)?.dataBytes !== disk.sectorBytes);
    if (isWritable && wanted.every((file) => putFile(disk, { name: dosName(file.name), bytes: file.bytes })))
      return image;
  }
  return writeAtr([...present, ...wanted]);
}

export const atariDiskFormats: readonly FileFormat[] = [
  {
    title: 'Atari disk',
    extensions: ['.atr'],
    machines,
    mostMib: 32,
    recognises: ({ bytes }) => isAtr(bytes),
    read: ({ name, bytes }) => readDisk(name, bytes),
    write: writeDisk,
    carriesMedia: (file) => !isTape(file),
  },
  {
    title: 'Atari disk with no header',
    extensions: ['.xfd'],
    machines,
    mostMib: 32,
    recognises: isXfd,
    read: ({ name, bytes }) => readDisk(name, atrOfXfd(bytes)),
  },
];
