import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { Command } from 'commander';
import { untouched } from '../importer/containers/gather.ts';
import { attempt, UnusableError } from '../model/errors.ts';
import { freeName } from '../model/file.ts';
import type { ImportReport } from '../model/repair.ts';
import { type CollectionReader, readCollection } from '../node/collection.ts';
import { fillFolder, statOf } from '../node/files.ts';
import type { ReadOptions } from '../node/read-options.ts';
import { notesOnMachine } from '../node/source.ts';
import { isInArchive } from '../node/tree.ts';
import { writeListingFolder } from '../shelf/index.ts';
import { describeChange } from '../text/changes.ts';
import { withDroppedRows } from '../verify/dropped.ts';
import { syntaxFaults } from '../verify/prepare.ts';
import { inOneLine } from '../verify/wording.ts';
import { readOptionsOf, tellSkipped } from './batch-options.ts';
import { withReadOptions } from './options.ts';
import { EXIT_UNUSABLE, print, printJson, tell } from './terminal.ts';
import { expandWildcards } from './wildcards.ts';

interface ImportFlags extends ReadOptions {
  readonly out: string;
  readonly json?: boolean;
  readonly why?: boolean;
}

interface Imported extends ImportReport {
  readonly page: string;
  readonly folder: string;
  readonly name: string;
  readonly title: string;
  readonly machine: string;
}

const isBelow = (path: string, folder: string): boolean => resolve(path).startsWith(join(resolve(folder), sep));

/** An archive's own folders are kept, since every issue of a magazine may have a page of the same name. */
function wayTo(path: string, searched: readonly string[]): string {
  const top = searched.find((folder) => isBelow(path, folder));
  return top === undefined ? '' : relative(top, dirname(path));
}

function describe({ page, folder, title, machine, state, changes, faults }: Imported): string {
  const details = [...changes.map(describeChange), ...syntaxFaults(faults).map((fault) => `still faulty: ${fault}`)];
  return [`${folder}: ${title} (${machine}) from ${page}: ${state}`, ...details].map(inOneLine).join('\n  ');
}

async function importPages(pages: readonly string[], flags: ImportFlags): Promise<void> {
  const programs: Imported[] = [];
  const refused: { page: string; message: string }[] = [];
  const taken = new Set<string>();
  const refuse = (page: string, message: string): void => {
    tell(`backissue: ${message}`);
    refused.push({ page, message });
  };
  const paths = await expandWildcards(pages);
  const searched = paths.filter((path) => statOf(path)?.isDirectory());
  const take: CollectionReader['take'] = (opened, { kind, path: page, address }) => {
    // What an earlier call wrote may lie among the pages.
    if (kind === 'folder' && !isInArchive(address) && isBelow(page, flags.out)) return;
    const program = opened.imported ?? untouched(opened);
    const { name, title, machine } = program.listing;
    // Two programs of one name in one call get a folder each.
    const folder = freeName(join(flags.out, wayTo(address.host, searched), name), (path) => !taken.has(path));
    taken.add(folder);
    const imported = { page, folder, name: basename(folder), title, machine, ...program.report };
    const listing = withDroppedRows(program.listing, program);
    // Its listing.yaml goes last, so that a folder left half written is not yet a listing.
    const failure = attempt(() => fillFolder(folder, writeListingFolder({ ...program, listing }).toReversed()));
    if (failure instanceof UnusableError) return refuse(page, failure.message);
    programs.push(imported);
    if (!flags.json) print([describe(imported), ...notesOnMachine(program, flags.why)].join('\n  '));
  };
  const skipped = readCollection(paths, readOptionsOf(flags), { take, refuse });
  if (programs.length + refused.length === 0)
    refuse(pages.join(', '), `found nothing to import in ${pages.join(', ')}`);
  if (flags.json) printJson({ version: 1, programs, refused, skipped });
  else tellSkipped(skipped);
  if (refused.length > 0) process.exitCode = EXIT_UNUSABLE;
}

export function command(): Command {
  return withReadOptions(new Command('import'))
    .description('write a listing folder for each program on a page, and say what was repaired')
    .argument('<page...>', 'saved pages, text listings, tokenized files and zips, or folders of them')
    .requiredOption('--out <folder>', 'where the listing folders go')
    .option('--json', 'print the report as JSON')
    .action(importPages);
}
