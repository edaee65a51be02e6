// Runs real programs on the free firmware and on the original ROMs, and lists those that end up differently.
import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { UnusableError } from '../../src/model/errors.ts';
import type { NamedFile } from '../../src/model/file.ts';
import type { Listing } from '../../src/model/listing.ts';
import type { System } from '../../src/model/system.ts';
import { statOf } from '../../src/node/files.ts';
import { importPath } from '../../src/node/source.ts';
import { USUAL_EXPLORE_SECONDS } from '../../src/play/explore/index.ts';
import { Session } from '../../src/session/session.ts';
import { systemNamed } from '../../src/systems.ts';
import { verifyJob } from '../../src/verify/job.ts';
import { describeOutcome, judge, type Outcome, screenDifferences, type Verdict } from './outcome.ts';
import { comparePace, describePace, describePaces, type LineStart, type ProgramPace } from './pace.ts';
import { filesIn, referenceRoms } from './reference-roms.ts';

const CORPUS = resolve(import.meta.dirname, '../../../shared/corpus');
const SEED = 1;
const SHOWN_ROWS = 3;

interface Flags {
  readonly seconds: string;
  readonly keys: string;
  readonly explore?: boolean;
  readonly detect?: boolean;
  readonly screens?: boolean;
  readonly pace?: boolean;
}

/** A machine's folder has its id for a name, or the start of it. */
function programPaths(system: System, names: readonly string[]): string[] {
  const own = (statOf(CORPUS) ? readdirSync(CORPUS) : []).find((name) => system.id.startsWith(name));
  const folder = join(CORPUS, own ?? system.id);
  return (names.length > 0 ? names : [folder]).flatMap((name) => {
    const path = [name, join(folder, name)].find(statOf);
    if (path === undefined) throw new UnusableError(`there is no such file or folder: ${name}`);
    return statOf(path)?.isDirectory() ? filesIn(path) : [path];
  });
}

function runTyping(listing: Listing, roms: readonly NamedFile[], flags: Flags): Outcome {
  try {
    const session = Session.open(listing, { roms, seed: SEED });
    session.type(flags.keys.replaceAll('\\n', '\n'));
    session.settle(Number(flags.seconds));
    const { status, report, screen } = session.summary();
    return { status, report, screen };
  } catch (error) {
    if (!(error instanceof UnusableError)) throw error;
    return { status: `unusable: ${error.message}`, report: null, screen: [] };
  }
}

/** The verdict of `verify --explore`, but for faults in the text, which would hide a difference in the running. */
function runExploring(listing: Listing, roms: readonly NamedFile[], flags: Flags): Outcome {
  const { result } = verifyJob({
    path: listing.name,
    listing,
    inspection: { problems: [], repairs: [], notes: [] },
    script: null,
    baselines: new Map(),
    seconds: Number(flags.seconds),
    exploreSeconds: USUAL_EXPLORE_SECONDS,
    options: { roms, seed: SEED },
  });
  const { verdict, problems, report = null, screen } = result;
  return screen ? { status: verdict, report, screen } : { status: `unusable: ${problems[0]}`, report, screen: [] };
}

function run(listing: Listing, roms: readonly NamedFile[], flags: Flags): Outcome {
  return (flags.explore ? runExploring : runTyping)(listing, roms, flags);
}

function traceOf(listing: Listing, roms: readonly NamedFile[], flags: Flags): LineStart[] {
  const session = Session.open(listing, { roms, seed: SEED, isPictureWanted: false });
  const trace: LineStart[] = [];
  session.onLine = (line): boolean => {
    trace.push({ line, seconds: session.machine.seconds });
    return false;
  };
  session.settle(Number(flags.seconds));
  return trace;
}

function show(name: string, verdict: Verdict, free: Outcome, original: Outcome, flags: Flags): void {
  if (verdict === 'same') return;
  const rows = screenDifferences(free, original);
  if (verdict === 'outcome') {
    console.log(`DIFFERS ${name}\n  free:     ${describeOutcome(free)}\n  original: ${describeOutcome(original)}`);
  } else {
    console.log(`screen  ${name}: ${describeOutcome(free)}; rows that differ: ${rows.length}`);
  }
  // Two programs that are both still running are seldom at the same point.
  const shown = flags.screens ? rows : rows.slice(0, verdict === 'moving' ? 0 : SHOWN_ROWS);
  for (const row of shown) console.log(`  ${row}`);
}

/** Says so if the importer, with no help, takes the file for another machine or refuses it. */
async function isDetected(path: string, system: System): Promise<boolean> {
  try {
    const [{ listing }] = await importPath(path, {});
    if (listing.machine !== system.id) console.log(`MACHINE ${basename(path)}: taken for the ${listing.machine}`);
    return listing.machine === system.id;
  } catch (error) {
    if (!(error instanceof UnusableError)) throw error;
    console.log(`MACHINE ${basename(path)}: ${error.message.split('\n')[0]}`);
    return false;
  }
}

async function compare(machine: string, names: readonly string[], flags: Flags): Promise<void> {
  const system = systemNamed(machine);
  const roms = referenceRoms(system);
  const counts: Record<Verdict, number> = { same: 0, moving: 0, screen: 0, outcome: 0 };
  let skipped = 0;
  let sameStatus = 0;
  let detected = 0;
  const paces: ProgramPace[] = [];
  const paths = programPaths(system, names);
  for (const path of paths) {
    if (flags.detect && (await isDetected(path, system))) detected++;
    try {
      const [{ listing }] = await importPath(path, { machine: system.id });
      const original = run(listing, roms, flags);
      if (original.status.startsWith('unusable')) throw new UnusableError(original.status);
      const free = run(listing, [], flags);
      const verdict = judge(free, original);
      counts[verdict]++;
      if (free.status === original.status) sameStatus++;
      show(basename(path), verdict, free, original, flags);
      const pace = flags.pace ? comparePace(traceOf(listing, [], flags), traceOf(listing, roms, flags)) : null;
      if (pace === null) continue;
      paces.push(pace);
      console.log(`pace    ${basename(path)}: ${describePace(pace)}`);
    } catch (error) {
      if (!(error instanceof UnusableError)) throw error;
      skipped++;
      console.log(`skipped ${basename(path)}: ${error.message.split('\n')[0]}`);
    }
  }
  const total = counts.same + counts.moving + counts.screen + counts.outcome;
  if (total === 0) throw new UnusableError('there was no program to compare');
  const share = (count: number): string => `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;
  console.log(`\nsame status:            ${share(sameStatus)}`);
  console.log(`same status and report: ${share(total - counts.outcome)}`);
  console.log(`same screen text too:   ${share(counts.same)}; ${counts.moving} of the rest were still running`);
  if (paces.length > 0) console.log(`pace:                   ${describePaces(paces)}`);
  if (flags.detect) console.log(`machine told rightly:   ${detected} of ${paths.length}`);
  if (skipped > 0) console.log(`files that gave no program to run: ${skipped}`);
}

try {
  await new Command('npm run corpus --')
    .description('Compares the free firmware with the original ROMs in the folder BACKISSUE_ROMS.')
    .argument('<machine>')
    .argument('[files...]', "files or folders; the machine's folder of ../shared/corpus if absent")
    .option('--seconds <n>', 'emulated seconds for each program', '30')
    .option('--keys <text>', 'typed into each program, with \\n for ENTER', '')
    .addOption(new Option('--explore', 'play each program as verify --explore does').conflicts('keys'))
    .option('--detect', 'also count the files whose machine is told rightly with no help')
    .option('--pace', 'also time each program, for as long as it runs the same lines on both')
    .option('--screens', 'show every row that differs')
    .action(compare)
    .parseAsync();
} catch (error) {
  if (!(error instanceof UnusableError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
