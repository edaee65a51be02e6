// `check --fix`: writes a plain listing back with its certain repairs.

import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { UnusableError } from '../model/errors.ts';
import { keepOriginal, readInput, writeOutput } from '../node/files.ts';
import { filesOf } from '../node/folders.ts';
import type { BatchItem } from '../node/items.ts';
import { openItem } from '../node/open-item.ts';
import type { ReadOptions } from '../node/read-options.ts';
import { shelfRoot } from '../node/shelved.ts';
import { addressIn, isInArchive } from '../node/tree.ts';
import { programText } from '../session/program-text.ts';
import { programFilesOf, readManifest } from '../shelf/manifest.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { systemNamed } from '../systems.ts';
import { decodeText } from '../text/decode.ts';
import { withDroppedRows } from '../verify/dropped.ts';
import { readOptionsOf } from './batch-options.ts';
import { print, tell } from './terminal.ts';

type FixFlags = ReadOptions & { readonly json?: boolean };

/** A listing folder's program, as a file that stands in that folder's place. Null for a program in parts. */
function programFileOf(item: BatchItem): BatchItem | null {
  if (item.kind === 'file') return item;
  const manifest = filesOf(item).find(({ name }) => /^listing\.ya?ml$/i.test(name));
  if (manifest === undefined || item.kind === 'errata') return null;
  const { machine, notation, program } = readManifest(manifest);
  const [name, ...parts] = programFilesOf({ program });
  if (parts.length > 0 || !item.files.includes(name)) return null;
  const address = addressIn(item.address, name);
  return { ...item, kind: 'file', path: address.host, address, defaults: { machine, notation } };
}

/** False if the item is no single listing in ordinary text on the host, of which writing it back would lose nothing. */
function fixItem(item: BatchItem, flags: FixFlags, shelf: Shelf): boolean {
  const file = programFileOf(item);
  if (file === null || isInArchive(file.address) || file.address.host.startsWith(shelfRoot().address.host))
    return false;
  const [{ listing, imported }, ...others] = openItem(
    file,
    { ...readOptionsOf(flags), repairs: true, guesses: false },
    shelf,
  );
  const { path } = file;
  const original = readInput(path);
  const changes = imported?.report.changes ?? [];
  const isPage = others.length > 0 || changes.some(({ kind, line }) => kind === 'cut' && line === null);
  const isNative = systemNamed(listing.machine).dialect.decode?.(original);
  if (imported === undefined || listing.program.kind !== 'text' || isPage || isNative) return false;
  if (changes.every(({ kind }) => kind === 'note')) return true;

  const [before, after] = [decodeText(original), programText(withDroppedRows(listing, imported))];
  if (before.trimEnd() === after.trimEnd()) return true;
  const backup = keepOriginal(path);
  writeOutput(path, after);
  const patch = createTwoFilesPatch(backup, path, before, after, '', '', {
    context: 0,
    headerOptions: FILE_HEADERS_ONLY,
  });
  (flags.json ? tell : print)(patch.trimEnd());
  tell(`repaired ${path}; the original is ${backup}`);
  return true;
}

/** Rewrites each item that is one text listing. Only a file that was named is refused for being anything else. */
export function fixer(paths: readonly string[], flags: FixFlags): (item: BatchItem, shelf: Shelf) => void {
  const named = new Set(paths);
  return (item, shelf) => {
    if (fixItem(item, flags, shelf) || !named.has(item.path)) return;
    throw new UnusableError(
      `--fix rewrites a file that is one text listing, and ${item.path} is not; "backissue import" makes one of it`,
    );
  };
}
