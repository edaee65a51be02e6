// The ways in which a page or file arrives: dropped, pasted or picked.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { checkSize } from '../../open/index.ts';
import { pickFiles } from '../files.ts';
import { isListing, isPageFolder } from '../work/pasted.ts';
import type { App } from './app.ts';
import { complain, withdrawComplaints } from './notices.ts';

const MOST_FILES = 500;

async function readFile(file: File, name: string = file.name): Promise<NamedFile> {
  checkSize(name, file.size);
  const content = await file.arrayBuffer().catch(() => {
    throw new UnusableError(`${name} cannot be read`);
  });
  return { name, bytes: new Uint8Array(content) };
}

const readFiles = (files: Iterable<File>): Promise<NamedFile[]> =>
  Promise.all(Array.from(files, (file) => readFile(file)));

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const inside: FileSystemEntry[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next()) inside.push(...batch);
  return inside;
}

/** Adds the files at or below some dropped entries to `found`. */
async function collect(entries: readonly FileSystemEntry[], found: FileSystemFileEntry[]): Promise<void> {
  const names = entries.map(({ name }) => name);
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    if (entry.isFile) found.push(entry as FileSystemFileEntry);
    else if (!isPageFolder(entry.name, names)) await collect(await entriesIn(entry as FileSystemDirectoryEntry), found);
    if (found.length > MOST_FILES)
      throw new UnusableError(`A drop may hold up to ${MOST_FILES} files; "backissue import" takes more.`);
  }
}

/** Files that came in a folder are named by their paths. */
async function filesOf({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return readFiles(files);
  const found: FileSystemFileEntry[] = [];
  await collect(entries, found);
  const read = async (entry: FileSystemFileEntry): Promise<NamedFile> =>
    readFile(await new Promise((resolve, reject) => entry.file(resolve, reject)), entry.fullPath.slice(1));
  return Promise.all(found.map(read));
}

const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const isField = (target: EventTarget | null): boolean => isWithin(target, 'input, textarea, .cm-editor');

/** Marks the page as busy until the work is done, and reports its failure. */
export function receiving(work: () => Promise<unknown>): void {
  withdrawComplaints();
  document.body.classList.add('busy');
  work()
    .catch(complain)
    .finally(() => document.body.classList.remove('busy'));
}

export function chooseFiles(take: (files: NamedFile[]) => unknown): void {
  pickFiles({ multiple: true }, (files) => receiving(async () => take(await readFiles(files))));
}

export function listenForArrivals({ intake, bench }: App): void {
  /** Takes the event from whatever is under it, if it brings files, or text that `wanted` accepts. */
  const receive = (event: Event, data: DataTransfer | null, wanted: (text: string) => boolean): void => {
    const text = data?.getData('text/plain') ?? '';
    // A word processor puts a picture of the text on the clipboard as well.
    const hasFiles = [...(data?.files ?? [])].some(({ type }) => text === '' || !type.startsWith('image/'));
    if (data === null || !(hasFiles || (text !== '' && wanted(text)))) return;
    event.preventDefault();
    event.stopPropagation();
    receiving(async () => (hasFiles ? intake.take(await filesOf(data)) : intake.takeText(text)));
  };
  /** A listing is imported wherever it lands. Other text belongs to the screen or the field that it lands in. */
  const isWanted = (text: string, { target }: Event): boolean => {
    if (isWithin(target, '#player')) return isListing(text);
    return isWithin(target, '.cm-content') ? !bench.isForEditor(text) : !isField(target);
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData, (text) => isWanted(text, event)), {
    capture: true,
  });

  let startedHere = false;
  const invite = (shown: boolean): void => void document.body.classList.toggle('dragging', shown);
  addEventListener('dragstart', () => {
    startedHere = true;
  });
  addEventListener('dragend', () => {
    startedHere = false;
  });
  addEventListener('dragover', (event) => {
    const wanted = !startedHere && (event.dataTransfer?.types.includes('Files') || !isField(event.target));
    if (wanted) event.preventDefault();
    invite(wanted);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && invite(false));
  addEventListener(
    'drop',
    (event) => {
      invite(false);
      receive(event, event.dataTransfer, (text) => !startedHere && (isWanted(text, event) || !isField(event.target)));
    },
    { capture: true },
  );
}
