// Refusals to write over a user's work.

import { UnusableError, unlessRefused } from '../model/errors.ts';
import { extensionOf, type NamedFile } from '../model/file.ts';
import { formatOf } from '../open/index.ts';
import { systems } from '../systems.ts';
import { decodeText } from '../text/decode.ts';
import { holdsBytes, readInput, startOf, statOf } from './files.ts';

const fileAt = (path: string): NamedFile | null =>
  statOf(path)?.isFile() ? unlessRefused(() => readInput(path)) : null;

function isText(file: NamedFile): boolean {
  if (systems.some(({ dialect }) => dialect.decode?.(file))) return true;
  return formatOf(file) === undefined && /\S/.test(unlessRefused(() => decodeText(file)) ?? '');
}

/** Text is what people type, and cannot be made again as a program file can. */
export function protectText(path: string, bytes: Uint8Array): void {
  const file = fileAt(path);
  if (file === null || !isText(file) || holdsBytes(path, bytes)) return;
  throw new UnusableError(`${path} holds text, which would be lost: choose another name, or replace it with --force`);
}

/** How each of our reports begins, in this release or an earlier one. */
const REPORT_START =
  /^\s*(?:$|\{\s*"version": *\d+,\s*"results"|<\?xml[^>]*>\s*<testsuites name="backissue"|<!doctype html>.*<title>backissue: )/s;

/** Whether a file on the host is one of `verify`'s reports, or is empty. */
export const holdsReport = (path: string): boolean => REPORT_START.test(Buffer.from(startOf(path, 256)).toString());

export function protectOthers(reportPath: string): void {
  if (statOf(reportPath)?.isFile() !== true || holdsReport(reportPath)) return;
  throw new UnusableError(`${reportPath} is no report of backissue's, and would be lost: choose another --out`);
}

/** A picture or a sound takes the place of no listing or program, unless that has its extension. */
export function protectListing(path: string | undefined, extension: string): void {
  const file = path === undefined || extensionOf(path) === extension ? null : fileAt(path);
  if (file === null || !(isText(file) || formatOf(file)?.extensions.includes(extension) === false)) return;
  throw new UnusableError(`${path} holds a listing or other text, which would be lost: choose another name`);
}
