import { Command } from 'commander';
import type { ImportedProgram } from '../importer/index.ts';
import { attempt, UnusableError } from '../model/errors.ts';
import type { Listing } from '../model/listing.ts';
import { type CollectionReader, isCalled, readCollection } from '../node/collection.ts';
import { notesOnMachine, type SourceOptions } from '../node/source.ts';
import { notationOf, numberedRows } from '../session/program-text.ts';
import { systemNamed } from '../systems.ts';
import { checkImported, type QuotedDiagnostic } from '../verify/check.ts';
import type { Skipped } from '../verify/result.ts';
import { inOneLine } from '../verify/wording.ts';
import { readOptionsOf, tellSkipped } from './batch-options.ts';
import { withSourceOptions } from './options.ts';
import { EXIT_FAILED, EXIT_FINE, EXIT_UNUSABLE, print, printJson, tell, tellSome } from './terminal.ts';
import { expandWildcards } from './wildcards.ts';

const SHOWN_COLUMNS = 100;

interface CheckFlags extends SourceOptions {
  readonly json?: boolean;
  readonly typo?: boolean;
  readonly fix?: boolean;
}

interface LineCode {
  readonly row: number;
  readonly line: number;
  readonly code: string | null;
  readonly printed: string | null;
}

interface Checked {
  readonly path: string;
  readonly program: string;
  readonly machine: string;
  readonly diagnostics: readonly QuotedDiagnostic[];
  readonly codes?: readonly LineCode[];
}

function lineCodes(source: string, listing: Listing, printed: ImportedProgram['printedCodes']): LineCode[] {
  const { dialect, title } = systemNamed(listing.machine);
  const checksum = printed?.checksum ?? dialect.checksums?.[0];
  if (checksum === undefined) throw new UnusableError(`${source}: listings for the ${title} have no TYPO codes`);
  return numberedRows(listing).flatMap(({ text, row, line }) =>
    line === null
      ? []
      : [{ row, line, code: checksum.of(text, notationOf(listing)), printed: printed?.codes[row - 1] ?? null }],
  );
}

function checkOne(path: string, listing: Listing, { typo }: CheckFlags, imported?: ImportedProgram): Checked {
  const codes = typo ? lineCodes(path, listing, imported?.printedCodes) : undefined;
  const diagnostics = checkImported(listing, imported).map(({ textRow, ...found }) => found);
  return { path, program: listing.name, machine: listing.machine, diagnostics, codes };
}

function notesOnReading({ listing, report }: ImportedProgram): string[] {
  const damage = report.changes.flatMap(({ medium, reason }) => (medium ? reason : []));
  return report.errata === null ? damage : [`${listing.name}: checked with its errata applied`, ...damage];
}

/** The row, or the part of a long one around the fault, with a caret under it. */
function excerpt({ text, column, endColumn = column + 1 }: Checked['diagnostics'][number]): string {
  const from = Math.max(0, Math.min(column - SHOWN_COLUMNS / 2, text.length - SHOWN_COLUMNS));
  const before = [...text.slice(from, column - 1)].length;
  const caret = '^'.repeat(Math.max(1, Math.min(endColumn - column, SHOWN_COLUMNS - before)));
  return `    ${text.slice(from, from + SHOWN_COLUMNS).replaceAll('\t', ' ')}\n    ${' '.repeat(before)}${caret}`;
}

function show({ path, diagnostics, codes = [] }: Checked, label: string): void {
  for (const { code, line } of codes) print(`${code ?? '??'} ${line}`);
  for (const found of diagnostics) {
    const { row, column, severity, line, message, code } = found;
    print(
      `${inOneLine(path + label)}:${row}:${column}: ${severity}: ${line === undefined ? '' : `line ${line}: `}${message} [${code}]${found.text === '' ? '' : `\n${excerpt(found)}`}`,
    );
    for (const { title, certain } of found.fixes ?? []) print(`    ${certain ? 'fix' : 'perhaps'}: ${title}`);
  }
}

async function check(sources: readonly string[], flags: CheckFlags): Promise<void> {
  const paths = await expandWildcards(sources);
  const results: Checked[] = [];
  const refused: Skipped[] = [];
  const refuse = (path: string, reason: string): void => {
    refused.push({ path, reason });
    tell(`backissue: ${reason}`);
  };
  const passedOver: string[] = [];
  const take: CollectionReader['take'] = ({ listing, imported }, { path }, count) => {
    if (flags.program !== undefined && !isCalled(listing, flags.program)) return void passedOver.push(listing.name);
    if (imported) tellSome([...notesOnMachine(imported, flags.why), ...notesOnReading(imported)]);
    const checked = attempt(() => checkOne(path, listing, flags, imported));
    if (checked instanceof UnusableError) return refuse(path, checked.message);
    results.push(checked);
    if (!flags.json) show(checked, count > 1 && flags.program === undefined ? ` (${listing.name})` : '');
  };
  const before = flags.fix ? (await import('./fix.ts')).fixer(paths, flags) : undefined;
  const skipped = readCollection(paths, { ...readOptionsOf(flags), repairs: false }, { before, take, refuse });
  if (results.length + refused.length === 0) {
    const choices = `there is no program "${flags.program}" here; choose from ${passedOver.join(', ')}`;
    refuse(paths.join(', '), passedOver.length > 0 ? choices : `found nothing to check in ${paths.join(', ')}`);
  }
  const all = results.flatMap(({ diagnostics }) => diagnostics);
  const errors = all.filter(({ severity }) => severity === 'error');
  if (flags.json) printJson({ version: 1, results, refused, skipped });
  else {
    tellSkipped(skipped);
    if (results.length > 0) tell(`errors: ${errors.length}, warnings: ${all.length - errors.length}`);
  }
  const isAtFault = errors.some(({ code }) => code !== 'unsupported');
  process.exitCode = isAtFault ? EXIT_FAILED : refused.length + errors.length > 0 ? EXIT_UNUSABLE : EXIT_FINE;
}

export function command(): Command {
  return withSourceOptions(new Command('check'))
    .description("find a listing's faults without running it")
    .argument('<source...>', 'listings, tokenized files, saved pages and zips, or folders of them')
    .option('--typo', "print each line's TYPO II code, and compare it with the one printed beside the line")
    .option('--fix', 'write the certain repairs back to a text listing, show them as a diff, and keep the original')
    .option('--json', 'print the diagnostics as JSON')
    .action(check);
}
