import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { UnusableError, unlessRefused } from '../model/errors.ts';
import { freeName, stemOf } from '../model/file.ts';
import type { Listing } from '../model/listing.ts';
import { fillFolder, holdsBytes, keepOriginal, readInput, statOf, writeOutput } from '../node/files.ts';
import { openListingFolder } from '../node/folders.ts';
import { importPath, resolveSource, type SourceOptions } from '../node/source.ts';
import { programText } from '../session/program-text.ts';
import { programDigest } from '../shelf/digest.ts';
import type { Errata, Erratum } from '../shelf/errata-file.ts';
import { writeErrataFolder } from '../shelf/folder.ts';
import { ERRATA_FILE } from '../shelf/manifest.ts';
import { describeChange } from '../text/changes.ts';
import { slugOf } from '../text/slug.ts';
import { inspect } from '../verify/inspect.ts';
import { errataForPage, likeness } from './errata-for-page.ts';
import { EXIT_FAILED, print, tell, tellSome } from './terminal.ts';

interface ErrataFlags extends Pick<SourceOptions, 'machine' | 'notation' | 'program'> {
  readonly out: string;
  readonly reason?: string;
}

/** A folder says which machine it is for. Bare text is for the page's, and takes the page's name. */
async function readEdited(page: string, edited: string, flags: ErrataFlags): Promise<Listing> {
  const read = { ...flags, errata: false, repairs: false };
  if (statOf(edited)?.isDirectory()) return (await resolveSource(edited, read)).listing;
  const printed = await importPath(page, read).catch(() => []);
  const settled = printed[0]?.listing.machine;
  const { listing } = await resolveSource(edited, { ...read, program: undefined, machine: flags.machine ?? settled });
  const text = programText(listing);
  const [like] = printed
    .map((program) => program.listing)
    .sort((a, b) => likeness(programText(b), text) - likeness(programText(a), text));
  const { name, title, ramKb, frameRate } = like ?? { name: slugOf(stemOf(page)), title: stemOf(page) };
  return { ...listing, name, title, ramKb: listing.ramKb ?? ramKb, frameRate: listing.frameRate ?? frameRate };
}

/** The errata in a folder, if they are for the same listing as `like`. */
function earlierIn(folder: string, like: Errata): Errata | undefined {
  const found = unlessRefused(() => openListingFolder(folder));
  return found?.kind === 'errata' && found.errata.exactly?.some((digest) => digest === like.exactly?.[0])
    ? found.errata
    : undefined;
}

/** An edit that is still needed keeps the reason that its owner gave it. */
function withReasons(edits: readonly Erratum[], earlier: readonly Erratum[], reason?: string): Erratum[] {
  const keyOf = ({ line, row, find, replace, add }: Erratum): string => JSON.stringify([line, row, find, replace, add]);
  const known = new Map(earlier.map((edit) => [keyOf(edit), edit]));
  return edits.map((edit) => known.get(keyOf(edit)) ?? { ...edit, reason: reason ?? edit.reason });
}

async function writeErrata(page: string, edited: string, flags: ErrataFlags): Promise<void> {
  const mended = await readEdited(page, edited, flags);
  const { folder: made, result } = errataForPage(readInput(page), mended);
  if (programDigest(programText(result.listing)) !== made.errata.yields) {
    throw new UnusableError(`${edited} has lines that reading would repair; "backissue check ${edited}" shows them`);
  }
  const isOurs = (path: string): boolean => statOf(path) === undefined || earlierIn(path, made.errata) !== undefined;
  const folder = freeName(join(flags.out, made.about.name), isOurs);
  const earlier = statOf(folder) && earlierIn(folder, made.errata);
  const edits = withReasons(made.errata.edits, earlier?.edits ?? [], flags.reason);
  const errata = { ...made.errata, edits, mends: earlier?.mends ?? [] };
  const changes = result.report.changes.filter(({ by, kind }) => by === 'errata' && kind !== 'note');
  const reasons = new Set(made.errata.edits.map(({ reason }) => reason));
  const accepted = changes
    .filter(({ reason }) => !reasons.has(reason))
    .map((change) => `accepted: ${describeChange(change)}`);
  const files = writeErrataFolder({ ...made, errata }, accepted.join('\n'));

  const path = join(folder, ERRATA_FILE);
  const { bytes } = files.find(({ name }) => name === ERRATA_FILE) ?? files[0];
  if (earlier === undefined) fillFolder(folder, files.toReversed());
  else if (!holdsBytes(path, bytes)) {
    tell(`the earlier errata are kept as ${keepOriginal(path)}`);
    writeOutput(path, bytes);
  }
  print(`${folder}: ${edits.length} ${edits.length === 1 ? 'edit' : 'edits'}, ${accepted.length} repairs accepted`);
  tell(`they apply with --errata ${dirname(folder)}, or where that folder is among the paths`);
  const faults = inspect(result.listing, result).problems.map(({ message }) => `still faulty: ${message}`);
  tellSome(faults);
  if (faults.length > 0) process.exitCode = EXIT_FAILED;
}

export function command(): Command {
  return new Command('errata')
    .description('write errata by which a page gives the listing as you have mended it')
    .argument('<page>', 'the saved page or text listing, as it was found')
    .argument('<edited>', 'the mended listing: a text file, or its listing folder')
    .requiredOption('--out <folder>', 'where the errata folder goes')
    .option('--reason <text>', 'the reason to give for each new edit')
    .option('-m, --machine <name>', 'the machine, where it cannot be detected')
    .option('--notation <name>', 'how the text writes graphics and inverse characters, if not detected')
    .option('--program <name>', 'which listing, where EDITED is a folder of several')
    .action(writeErrata);
}
