import { gunzip, gzipSize, isGzip, isZip, readZipEntries, unzipEntry } from '../formats/zip.ts';
import { UnusableError } from '../model/errors.ts';
import { baseName, extensionOf, type NamedFile, stemOf } from '../model/file.ts';
import type { Archive, ArchiveEntry, FileFormat } from './format.ts';

const MOST_ENTRIES = 100_000;
const MOST_UNPACKED_MIB = 2048;

const HIDDEN = /\/$|(^|\/)(\.[_#]|\.(?![^/]+\.(?:play|bas)$)[^./]|__MACOSX\/)/i;
const OFFICE_DOCUMENT = /^(word\/document|xl\/workbook|ppt\/presentation|content)\.xml$/;
/** The short extensions of gzipped disk images. */
const UNPACKED_EXTENSIONS: Readonly<Record<string, string>> = { '.adz': '.adf', '.atz': '.atr', '.xfz': '.xfd' };

/** Throws if a file of this name may not be so large. */
type SizeCheck = (name: string, size: number) => void;

function readZip({ name, bytes }: NamedFile, checkSize: SizeCheck): Archive {
  const { entries: all, hasDirectory } = readZipEntries(bytes, MOST_ENTRIES);
  if (all.length > MOST_ENTRIES) throw new UnusableError(`${name} has more than the limit of ${MOST_ENTRIES} entries`);
  if (all.reduce((sum, { size }) => sum + size, 0) > MOST_UNPACKED_MIB * 2 ** 20) {
    throw new UnusableError(`${name} would unpack to more than the limit of ${MOST_UNPACKED_MIB} MiB`);
  }
  if (extensionOf(name) !== '.zip' && all.some(({ path }) => OFFICE_DOCUMENT.test(path))) {
    throw new UnusableError(`${name} is an office document; save it as plain text`);
  }
  const damage = hasDirectory ? [] : ['its directory is lost, so later entries may be missing'];
  const byPath = new Map<string, ArchiveEntry>();
  for (const entry of all.filter(({ path }) => !HIDDEN.test(path))) {
    // An archive that was added to may hold a path twice.
    let { path } = entry;
    if (byPath.has(path)) path = `copy-${byPath.size}/${path}`;
    const fullName = `${name}/${path}`;
    const read = (): NamedFile => {
      checkSize(fullName, entry.size);
      return { name: fullName, bytes: unzipEntry(bytes, entry, fullName) };
    };
    byPath.set(path, { path, read });
  }
  const entries = [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  if (entries.length > 0) return { kind: 'archive', entries, damage };
  throw new UnusableError(hasDirectory ? `${name} holds no files` : `${name} is not a readable ZIP archive`);
}

function readGzip(file: NamedFile, checkSize: SizeCheck): Archive {
  const extension = extensionOf(file.name);
  const ending = extension === '.gz' ? '' : UNPACKED_EXTENSIONS[extension];
  const path = ending === undefined ? baseName(file.name) : stemOf(file.name) + ending;
  const name = `${file.name}/${path}`;
  const read = (): NamedFile => {
    // The end of a file that is cut short states no true size.
    checkSize(`the size stated at the end of ${name}`, gzipSize(file.bytes));
    return { name, bytes: gunzip(file) };
  };
  return { kind: 'archive', entries: [{ path, read }], damage: [] };
}

export const archiveFormats = (checkSize: SizeCheck): FileFormat[] => [
  {
    title: 'ZIP archive',
    extensions: ['.zip'],
    machines: [],
    mostMib: 256,
    recognises: ({ bytes }) => isZip(bytes),
    read: (file) => readZip(file, checkSize),
  },
  {
    title: 'gzip archive',
    extensions: ['.gz', ...Object.keys(UNPACKED_EXTENSIONS)],
    machines: [],
    mostMib: 64,
    recognises: ({ bytes }) => isGzip(bytes),
    read: (file) => readGzip(file, checkSize),
  },
];
