// The way out: a listing, with what it loads, in any format of the table that its machine has.
import type { Diagnostic } from '../model/diagnostic.ts';
import { UnusableError } from '../model/errors.ts';
import { baseName, extensionOf, type NamedFile } from '../model/file.ts';
import type { Listing } from '../model/listing.ts';
import { systemNamed } from '../systems.ts';
import { carries, type FileFormat, someOf } from './format.ts';
import { formats } from './formats.ts';
import { attachableMedia } from './media.ts';

export interface Written {
  readonly bytes: Uint8Array;
  /** Of tokenizing, if the listing was text. */
  readonly diagnostics: readonly Diagnostic[];
  /** What the file lacks, each as a sentence for the user. */
  readonly losses: readonly string[];
}

export const writtenFormats = (machine: string): FileFormat[] =>
  formats.filter(({ machines, write }) => write !== undefined && machines.includes(machine));

/** Those of a listing's media that a format has no place for. */
export const mediaLeftOut = (format: FileFormat, { machine, media }: Listing): NamedFile[] =>
  media.filter((file) => !carries(format, file, machine));

/** The extension of `fileName` gives the format. */
export function writeListing(listing: Listing, fileName: string, autostart?: number): Written {
  const { id, title, dialect } = systemNamed(listing.machine);
  const [extension, name] = [extensionOf(fileName), baseName(fileName)];
  const format = writtenFormats(id).find(({ extensions }) => extensions.includes(extension));
  if (format?.write === undefined) {
    const choices = writtenFormats(id).flatMap(({ extensions }) => extensions);
    throw new UnusableError(`${fileName}: the extension gives the format, and the ${title} has ${choices.join(', ')}`);
  }
  const { program } = listing;
  const ownName = dialect.extensions.includes(extension) ? name : listing.name + dialect.extensions[0];
  const { file, diagnostics } =
    program.kind === 'text'
      ? dialect.tokenize(program.text, {
          fileName: ownName,
          notation: program.notation,
          autostart: autostart ?? program.autostart,
        })
      : autostart === undefined
        ? { file: program.file, diagnostics: [] }
        : dialect.tokenize(dialect.list(program.file), { fileName: ownName, autostart });
  const cargo = { name, machine: id, program: file, media: attachableMedia(listing) };
  const leftOut = mediaLeftOut(format, listing).map((each) => each.name);
  const carriers = writtenFormats(id)
    .filter((other) => mediaLeftOut(other, listing).length === 0)
    .map(({ extensions }) => extensions[0]);
  const others = carriers.length === 0 ? '' : `; ${carriers.join(' or ')} would hold all`;
  const lacks = leftOut.length === 0 ? [] : [`lacks what the program may load, ${someOf(leftOut)}${others}`];
  const losses = [...lacks, ...(format.lossOf?.(cargo) ?? [])].map((loss) => `${fileName} ${loss}`);
  return { bytes: format.write(cargo), diagnostics, losses };
}
