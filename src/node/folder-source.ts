// A command's SOURCE, where it is a folder or the name of a listing that comes with backissue.
import { UnusableError, unlessRefused } from '../model/errors.ts';
import { baseName } from '../model/file.ts';
import { isCalled } from './collection.ts';
import { statOf } from './files.ts';
import { shelf, shelvedItems } from './folders.ts';
import type { BatchItem } from './items.ts';
import { openItem } from './open-item.ts';
import { shelvedFolder } from './shelved.ts';
import type { Source, SourceOptions } from './source.ts';
import { surveyPaths } from './survey.ts';
import { addressIn } from './tree.ts';

const nameOf = ({ path }: BatchItem): string => baseName(path);

const hostFilesOf = ({ kind, address, files }: BatchItem): string[] =>
  kind === 'file' ? [address.host] : files.map((name) => addressIn(address, name).host);

function candidatesFor(source: string): { folders: BatchItem[]; all: readonly BatchItem[] } {
  const isFolder = statOf(source)?.isDirectory() ?? false;
  const { items = [], errata = [] } = isFolder ? surveyPaths([source]) : {};
  const all = [...items, ...errata];
  const itself = all.filter(({ kind, path }) => kind !== 'file' && path === source);
  // As `import --out` leaves it.
  const folders = itself.length > 0 ? itself : items.filter(({ kind }) => kind === 'folder');
  if (folders.length > 0) return { folders, all };
  const shelved = shelvedItems().filter(({ path }) => path === shelvedFolder(source)?.path);
  if (shelved.length > 0) return { folders: shelved, all: [...all, ...shelved] };
  if (isFolder) throw new UnusableError(`${source} is a folder with no listing.yaml; name a file in it`);
  const games = shelvedItems().flatMap((item) => (item.kind === 'folder' ? nameOf(item) : []));
  const offer = games.length > 0 ? `; the listings that come with backissue are ${games.join(', ')}` : '';
  throw new UnusableError(`there is no such file, folder or listing: ${source}${offer}`);
}

export function folderSource(source: string, options: SourceOptions): Source {
  const { folders, all } = candidatesFor(source);
  const { program } = options;
  const names = folders.map(nameOf).join(', ');
  const fitting = program === undefined ? folders : folders.filter((item) => isCalled({ name: nameOf(item) }, program));
  const chosen = fitting.length > 1 ? fitting.filter((item) => nameOf(item) === program) : fitting;
  if (fitting.length === 0) throw new UnusableError(`there is no program "${program}" here; choose from ${names}`);
  if (chosen.length !== 1) {
    const how = program === undefined ? 'choose one with --program' : "name the one's own folder";
    throw new UnusableError(`${source} holds several listings (${fitting.map(nameOf).join(', ')}); ${how}`);
  }
  const [{ listing }] = openItem(chosen[0], options, shelf);
  const others = folders
    .flatMap((item) => (item === chosen[0] ? [] : (unlessRefused(() => openItem(item, {}, shelf)) ?? [])))
    .map((other) => other.listing);
  return { listing, others, notes: [], files: all.flatMap(hostFilesOf) };
}
