// The one door: every command, the window and the element learn here what a file is.
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import type { Opened } from './format.ts';
import { checkSize, formatOf } from './formats.ts';

export type { Archive, ArchiveEntry, FileFormat, HeldProgram, Medium, Opened } from './format.ts';
export { checkSize, formatOf, formats, sizeLimitOf } from './formats.ts';
export { attachableMedia } from './media.ts';
export { writeListing, writtenFormats } from './write.ts';

/** Says what a file is. Throws `UnusableError` if it is empty, over its limit, or too damaged to give anything. */
export function openFile(file: NamedFile): Opened {
  if (file.bytes.length === 0) throw new UnusableError(`${file.name} is empty`);
  checkSize(file.name, file.bytes.length);
  const opened = formatOf(file)?.read?.(file);
  // A text does not get the larger limit of the disk or recording that it is named for.
  if (opened === undefined) checkSize(file.name, file.bytes.length, '');
  return opened ?? { kind: 'document' };
}
