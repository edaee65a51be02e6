import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { openFile } from '../open/index.ts';
import { importArchive } from './containers/archive.ts';
import { importMedium } from './containers/medium.ts';
import { importDocument } from './import-document.ts';
import type { ImportedProgram, ImportOptions } from './imported.ts';

/** Archives within archives are opened to this depth. */
const DEEPEST = 3;

/**
 * The programs in any file: a text listing, a saved page, a program file, a tape, a disk or an archive. There is at
 * least one, and the first is the main one. Later ones may be damaged: see `refusalOf`.
 * Throws `UnusableError` if none can be used, or if the machine cannot be told.
 */
export function importFile(file: NamedFile, options: ImportOptions = {}): ImportedProgram[] {
  return importWithin(file, options, 0);
}

function importWithin(file: NamedFile, options: ImportOptions, depth: number): ImportedProgram[] {
  const opened = openFile(file);
  if (opened.kind === 'document') return importDocument(file, options);
  if (opened.kind === 'medium') return importMedium(file.name, opened, options);
  if (depth === DEEPEST)
    throw new UnusableError(`${file.name} is past the limit of ${DEEPEST} archives within each other`);
  return importArchive(file.name, opened, (entry) => importWithin(entry, options, depth + 1));
}
