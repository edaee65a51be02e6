// A listing folder's claim on the files at and below it.

import { unlessRefused } from '../model/errors.ts';
import type { FolderDefaults } from '../shelf/folder-defaults.ts';
import { ERRATA_FILE, filesNamedIn, isYamlNamed, LISTING_FILE, PROGRAM_FILE, readManifest } from '../shelf/manifest.ts';
import type { BatchItem } from './items.ts';
import { readAt, type TreeNode } from './tree.ts';

/** The nearest listing folder at or above some folder. */
export interface Owner {
  readonly item: BatchItem;
  /** The way from it to that folder: empty, or ending in '/'. */
  readonly prefix: string;
  /** The paths that its manifest has a use for, in lower case. */
  readonly named: ReadonlySet<string>;
}

export function isNamedBy({ prefix, named }: Owner, name: string): boolean {
  const path = (prefix + name).toLowerCase();
  return named.has(path) || named.has(path.replace(/\.yml$/, '.yaml'));
}

/** `stated` is what the manifest says for any other listing in the folder. */
export function claimFolder(
  { path, address }: TreeNode,
  name: string,
  manifestFile: TreeNode,
  files: readonly TreeNode[],
): { owner: Owner; stated?: FolderDefaults } {
  // A manifest that cannot be read is the verdict of its item, once that is opened.
  const manifest = unlessRefused(() => readManifest(readAt(manifestFile.address))) ?? undefined;
  const has = (wanted: string): boolean => files.some((file) => isYamlNamed(file.name, wanted));
  const isErrata = manifest !== undefined && manifest.program === undefined && !has(PROGRAM_FILE) && has(ERRATA_FILE);
  const item: BatchItem = { kind: isErrata ? 'errata' : 'folder', path, address, name, files: [], scripts: [] };
  const named = [LISTING_FILE, ...(isErrata ? [ERRATA_FILE] : []), ...filesNamedIn(manifest ?? {})];
  return {
    owner: { item, prefix: '', named: new Set(named.map((each) => each.toLowerCase())) },
    stated: manifest && { machine: manifest.machine, ram: manifest.ram, frameRate: manifest.frameRate },
  };
}
