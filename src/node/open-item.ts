// Turns what a survey has found into programs.
import { resolve } from 'node:path';
import { type ImportedProgram, importFile, refusalOf } from '../importer/index.ts';
import { NoListingError } from '../importer/refusals.ts';
import { UnsupportedError, UnusableError } from '../model/errors.ts';
import type { ListingWithChecks } from '../shelf/folder.ts';
import { requireProgram } from '../shelf/folder.ts';
import type { Shelf } from '../shelf/shelf.ts';
import type { Skipped } from '../verify/result.ts';
import { withDefaults } from './defaults.ts';
import { openFolder, refsOf } from './folders.ts';
import type { BatchItem, ScriptRef } from './items.ts';
import { importOptionsOf, overruled, type ReadOptions } from './read-options.ts';
import { readAt } from './tree.ts';

export interface OpenedProgram extends ListingWithChecks {
  /** All that the importer knows of it; absent for a listing folder. */
  readonly imported?: ImportedProgram;
  readonly scriptRefs: readonly ScriptRef[];
  /** Why it can be neither listed nor run, though others on its tape or disk can. */
  readonly refusal?: UnusableError;
}

/** The item's programs, the main one first. Throws `UnusableError` if it has none. */
export function openItem(item: BatchItem, options: ReadOptions, shelf: Shelf): OpenedProgram[] {
  if (item.kind !== 'file') {
    const { listing, scripts, snapshots } = requireProgram(openFolder(item));
    return [{ listing: overruled(listing, options), scripts, snapshots, scriptRefs: item.scripts }];
  }
  const file = { name: item.path, bytes: readAt(item.address).bytes };
  const location = [resolve(item.address.host), ...item.address.entries].join('/');
  const programs = withDefaults(file, { ...importOptionsOf(options), shelf, location }, item.defaults, (all) =>
    importFile(file, all),
  );
  return programs.map((imported, index) => {
    const { listing, scripts, snapshots } = imported;
    const beside = index === 0 ? item.scripts : [];
    // A user's script takes the place of ours, but not of those beside their own errata.
    const scriptRefs = [...beside, ...refsOf(scripts).filter(({ isReadOnly }) => beside.length === 0 || !isReadOnly)];
    return { listing, scripts, snapshots, imported, scriptRefs, refusal: refusalOf(imported) };
  });
}

/** The entry for an item whose failure to open is no fault, since it was only come upon; else undefined. */
export function skipFor({ path, mayLack }: BatchItem, error: unknown): Skipped | undefined {
  if (mayLack === undefined || !(error instanceof UnusableError) || error instanceof UnsupportedError) return undefined;
  if (mayLack === 'listing' && !(error instanceof NoListingError)) return undefined;
  return {
    path,
    reason: error.message.startsWith(`${path} `) ? `it${error.message.slice(path.length)}` : error.message,
  };
}
