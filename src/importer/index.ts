export { pickProgram, refusalOf } from './containers/gather.ts';
export { importFile } from './import-file.ts';
export type { ImportedProgram, ImportOptions } from './imported.ts';
export { AmbiguousMachineError, NoListingError } from './refusals.ts';
