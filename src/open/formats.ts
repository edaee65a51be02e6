import { hasMark } from '../formats/bytes.ts';
import { UnusableError } from '../model/errors.ts';
import { extensionOf, type NamedFile } from '../model/file.ts';
import { amigaFormats } from './amiga.ts';
import { archiveFormats } from './archives.ts';
import { atariDiskFormats } from './atari-disk.ts';
import { atariProgramFormats } from './atari-program.ts';
import { atariTapeFormat } from './atari-tape.ts';
import { audioFormat } from './audio.ts';
import { commodoreFormats } from './commodore.ts';
import type { FileFormat } from './format.ts';
import { spectrumFormats } from './spectrum.ts';
import { zx8xFormats } from './zx8x.ts';

const USUAL_MOST_MIB = 8;

const machineFormats: readonly FileFormat[] = [
  ...zx8xFormats,
  ...spectrumFormats,
  ...atariProgramFormats,
  ...atariDiskFormats,
  atariTapeFormat,
  ...commodoreFormats,
  ...amigaFormats,
];

/** The one table of formats. Where two recognise a file and its extension favours neither, the earlier has it. */
export const formats: readonly FileFormat[] = [
  ...archiveFormats(checkSize),
  ...machineFormats,
  audioFormat(machineFormats),
];

/** The most that a file of this name may have, so that a larger one need not be read at all. */
export function sizeLimitOf(name: string, extension: string = extensionOf(name)): { bytes: number; refusal: string } {
  const own = formats.find(({ extensions, mostMib }) => mostMib !== undefined && extensions.includes(extension));
  const mib = own?.mostMib ?? USUAL_MOST_MIB;
  const kind = own === undefined ? 'a page or file' : `a ${extension} file`;
  return { bytes: mib * 2 ** 20, refusal: `${name} is over the limit of ${mib} MiB for ${kind}` };
}

export function checkSize(name: string, size: number, extension?: string): void {
  const { bytes, refusal } = sizeLimitOf(name, extension);
  if (size > bytes) throw new UnusableError(refusal);
}

/** Listings in text go by these too, so they say nothing of a file that no format recognises. */
const TEXT_EXTENSIONS: readonly string[] = ['.bas', '.lst'];
const UTF16_MARKS: readonly string[] = ['\xff\xfe', '\xfe\xff'];

const isBinary = (bytes: Uint8Array): boolean => bytes.includes(0) && !UTF16_MARKS.some((mark) => hasMark(bytes, mark));

/** Content decides, and the extension breaks ties. Undefined for a document. */
export function formatOf(file: NamedFile): FileFormat | undefined {
  const extension = extensionOf(file.name);
  const isNamedFor = ({ extensions }: FileFormat): boolean => extensions.includes(extension);
  const fitting = formats.filter((format) => format.recognises?.(file));
  if (fitting.length > 0) return fitting.find(isNamedFor) ?? fitting[0];
  // The format that a damaged file is named for can best say what is wrong with it.
  return !TEXT_EXTENSIONS.includes(extension) && isBinary(file.bytes) ? formats.find(isNamedFor) : undefined;
}
