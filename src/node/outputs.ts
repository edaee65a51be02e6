import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { freeName, type NamedFile } from '../model/file.ts';
import type { Outputs } from '../model/machine.ts';
import { outputExports } from '../session/exports.ts';
import { holdsBytes, hostName, writeOutput } from './files.ts';

/** Writes under the first of NAME.EXT, NAME-2.EXT and so on that is free or holds these bytes already. */
function writeBeside(folder: string, { name, bytes }: NamedFile): string {
  const { name: stem, ext } = parse(hostName(name));
  const path = freeName(join(folder, stem), (each) => !existsSync(each + ext) || holdsBytes(each + ext, bytes)) + ext;
  if (!existsSync(path)) writeOutput(path, bytes);
  return path;
}

/** Writes what a program saved, printed or said, leaving out the `media` that it was given. Returns the paths. */
export function saveOutputs(folder: string, outputs: Outputs, media: readonly NamedFile[]): string[] {
  return outputExports(outputs, media).map(({ name, bytes }) => writeBeside(folder, { name, bytes: bytes() }));
}
