// How a folder's backissue.yaml bears on a file. It loads no YAML parser, since most runs have no such file.
import { dirname, join, resolve } from 'node:path';
import type { ImportedProgram, ImportOptions } from '../importer/imported.ts';
import { unlessRefused } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { formatOf } from '../open/index.ts';
import type { FolderDefaults } from '../shelf/folder-defaults.ts';
import { systemNamed } from '../systems.ts';
import { decodeText } from '../text/decode.ts';
import { readSavedText } from '../text/saved-text.ts';
import { statOf } from './files.ts';

export const DEFAULTS_FILE = 'backissue.yaml';

/** The backissue.yaml of a folder, or of the nearest one above it that has one. */
export function defaultsFileFor(folder: string): string | undefined {
  for (let above = resolve(folder); ; above = dirname(above)) {
    const found = [DEFAULTS_FILE, 'backissue.yml'].map((name) => join(above, name)).find(statOf);
    if (found !== undefined || above === dirname(above)) return found;
  }
}

const idOf = (machine: string): string | undefined => unlessRefused(() => systemNamed(machine))?.id;

/** A file that itself says which machine it is for is left to say so. */
function bearsOn(file: NamedFile, { machine }: FolderDefaults): boolean {
  const machines = formatOf(file)?.machines;
  if (machines === undefined) return unlessRefused(() => readSavedText(decodeText(file), file.name)) === null;
  return machines.length === 0 || machines.some((id) => id === idOf(machine));
}

/** Calls `read` with the options that the folder's defaults complete. Flags come first, and errata's hardware too. */
export function withDefaults(
  file: NamedFile,
  options: ImportOptions,
  defaults: FolderDefaults | undefined,
  read: (options: ImportOptions) => ImportedProgram[],
): ImportedProgram[] {
  if (defaults === undefined || !bearsOn(file, defaults)) return read(options);
  if (options.machine !== undefined && idOf(defaults.machine) !== systemNamed(options.machine).id) return read(options);
  const { machine, notation, ram, frameRate } = defaults;
  return read({ ...options, machine, notation: options.notation ?? notation }).map((program) => {
    const { listing } = program;
    return {
      ...program,
      listing: { ...listing, ramKb: listing.ramKb ?? ram, frameRate: listing.frameRate ?? frameRate },
    };
  });
}
