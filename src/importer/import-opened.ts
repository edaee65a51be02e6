// Apart from import-file.ts, whose archives bring in the YAML parser: loading that takes as long as a short run.
import type { NamedFile } from '../model/file.ts';
import type { Archive, Opened } from '../open/index.ts';
import { importMedium } from './containers/medium.ts';
import { importDocument } from './import-document.ts';
import type { ImportedProgram, ImportOptions } from './imported.ts';

/** As `importFile`, for a file that `openFile` has found to be no archive. */
export function importOpened(
  file: NamedFile,
  opened: Exclude<Opened, Archive>,
  options: ImportOptions,
): ImportedProgram[] {
  return opened.kind === 'medium' ? importMedium(file.name, opened, options) : importDocument(file, options);
}
