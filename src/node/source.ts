// Loading the YAML parser takes longer than a short program's whole run, so what needs it is loaded only on demand.
import { dirname, resolve } from 'node:path';
import { pickProgram, refusalOf } from '../importer/containers/gather.ts';
import { importMedium } from '../importer/containers/medium.ts';
import { importDocument } from '../importer/import-document.ts';
import type { ImportedProgram } from '../importer/imported.ts';
import { describeDetection } from '../importer/score/confidence.ts';
import type { NamedFile } from '../model/file.ts';
import type { Listing } from '../model/listing.ts';
import { type Opened, openFile } from '../open/index.ts';
import { isRecognisable } from '../shelf/fingerprint.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { systems } from '../systems.ts';
import { decodeText } from '../text/decode.ts';
import { withDroppedRows } from '../verify/dropped.ts';
import { defaultsFileFor, withDefaults } from './defaults.ts';
import { readInput, statOf } from './files.ts';
import { errataPathsOf, importOptionsOf, type ReadOptions } from './read-options.ts';

export interface SourceOptions extends ReadOptions {
  /** Which of several programs; the main one if absent. */
  readonly program?: string;
  /** True adds the evidence for the machine to the notes. */
  readonly why?: boolean;
}

export interface Source {
  readonly listing: Listing;
  /** The other programs of the same page or folder. */
  readonly others: readonly Listing[];
  /** What the user should be told about the reading. */
  readonly notes: readonly string[];
  /** The host's files that it consists of, which nothing may be written over. */
  readonly files?: readonly string[];
  /** All that the importer knows of them, the chosen one first; absent for a listing folder. */
  readonly imported?: readonly ImportedProgram[];
}

function mayBeOnShelf(file: NamedFile, { kind }: Opened): boolean {
  if (kind !== 'document') return kind === 'archive';
  return !systems.some(({ dialect }) => dialect.decode?.(file)) && isRecognisable(decodeText(file));
}

async function shelfFor(file: NamedFile, opened: Opened, options: ReadOptions): Promise<Shelf | undefined> {
  const paths = errataPathsOf(options);
  if (paths.length === 0 && !mayBeOnShelf(file, opened)) return undefined;
  const { errataIn, shelfWith } = await import('./folders.ts');
  return shelfWith(errataIn(paths));
}

/** The programs in a text listing, a tokenized file or a saved page, the main one first. */
export async function importPath(path: string, options: ReadOptions = {}): Promise<ImportedProgram[]> {
  const file = readInput(path);
  const opened = openFile(file);
  const stated = defaultsFileFor(dirname(path));
  const defaults = stated
    ? (await import('../shelf/folder-defaults.ts')).readFolderDefaults(readInput(stated))
    : undefined;
  const all = { ...importOptionsOf(options), location: resolve(path), shelf: await shelfFor(file, opened, options) };
  if (opened.kind === 'document') return withDefaults(file, all, defaults, (given) => importDocument(file, given));
  if (opened.kind === 'medium')
    return withDefaults(file, all, defaults, (given) => importMedium(file.name, opened, given));
  const { importFile } = await import('../importer/import-file.ts');
  return withDefaults(file, all, defaults, (given) => importFile(file, given));
}

function notesOn({ listing, report }: ImportedProgram): string[] {
  const guessed = report.changes.filter(({ kind, certain }) => kind !== 'note' && !certain).length;
  if (report.state === 'incomplete' && report.faults.length === 0) {
    return [`${listing.name}: text seems to be missing; "backissue import" says where`];
  }
  if (report.state === 'whole' || report.changes.every(({ kind }) => kind === 'note' || kind === 'cut')) return [];
  const how = report.errata === null ? 'repaired' : 'repaired with its errata';
  return [`${listing.name}: ${how}${guessed > 0 ? ', partly by guesswork' : ''}; "backissue import" lists each change`];
}

/** Which machine was taken where others would do, and with `why`, all the evidence. */
export function notesOnMachine({ listing, report: { detection } }: ImportedProgram, why: boolean = false): string[] {
  const { name, machine } = listing;
  if (detection === undefined) return why ? [`${name}: --machine names ${machine}`] : [];
  const others = detection.alternatives.join(', ');
  const choice = `${name}: taken for ${machine}, though nothing tells it from ${others}; --machine chooses`;
  const evidence = [`${name}: the evidence for ${machine}`, ...describeDetection(detection)].join('\n  ');
  const plain = `${name}: it is ${detection.basic}, and runs on ${machine}; --machine chooses`;
  const said = detection.basic !== undefined ? [plain] : others === '' ? [] : [choice];
  return [...said, ...(why ? [evidence] : [])];
}

/** Reads a command's SOURCE. A path comes before a listing's name. */
export async function resolveSource(source: string, options: SourceOptions = {}): Promise<Source> {
  const stats = statOf(source);
  const isFile = stats === undefined ? source.includes('.') : !stats.isDirectory();
  if (!isFile) return (await import('./folder-source.ts')).folderSource(source, options);
  const programs = await importPath(source, options);
  const chosen = pickProgram(programs, options.program);
  const usable = programs.filter((program) => refusalOf(program) === undefined);
  const others = usable.filter((program) => program !== chosen).map(({ listing }) => listing);
  const also = `${source} also holds ${others.map(({ name }) => name).join(', ')}; --program chooses`;
  const notes = [
    ...notesOnMachine(chosen, options.why),
    ...notesOn(chosen),
    ...chosen.report.changes.flatMap(({ medium, reason }) => (medium ? reason : [])),
    ...(others.length > 0 && options.program === undefined ? [also] : []),
  ];
  const imported = [chosen, ...programs.filter((program) => program !== chosen)];
  return { listing: chosen.listing, others, notes, files: [source], imported };
}

/** As `resolveSource`, for a command that must fail on a listing that may have lost code. */
export async function resolveWhole(source: string, options: SourceOptions): Promise<Source> {
  const found = await resolveSource(source, options);
  return { ...found, listing: withDroppedRows(found.listing, found.imported?.[0]) };
}
