import { Command } from 'commander';
import type { Listing } from '../model/listing.ts';
import { protectInputs, readInput } from '../node/files.ts';
import { protectListing } from '../node/protect.ts';
import { resolveWhole, type Source, type SourceOptions } from '../node/source.ts';
import { describeStatus } from '../play/conditions.ts';
import { parseScript } from '../play/parse.ts';
import { finishMove, runScript } from '../play/run.ts';
import type { Script } from '../play/script.ts';
import { unescapeKeys } from '../play/words.ts';
import { recogniseRom } from '../session/roms.ts';
import type { Session } from '../session/session.ts';
import { decodeText } from '../text/decode.ts';
import { prepare } from '../verify/prepare.ts';
import {
  type HardwareFlags,
  SOURCE_HELP,
  seconds,
  sessionOptions,
  withHardwareOptions,
  withSourceOptions,
} from './options.ts';
import { type RecordingFlags, startRecordings } from './recordings.ts';
import { EXIT_FAILED, print, printJson, tell, tellSome } from './terminal.ts';

const USUAL_SECONDS = 60;

interface RunFlags extends SourceOptions, HardwareFlags, RecordingFlags {
  readonly script?: string;
  readonly keys?: string;
  readonly seconds?: number;
  readonly saveFiles?: string;
  readonly json?: boolean;
}

/** Returns why the script failed, or null. */
function playScript(session: Session, script: Script, limit: number = Infinity): string | null {
  const result = session.within(limit, () => runScript(session, script));
  return result ? (result.failure?.message ?? null) : `${script.name} had not ended after --seconds ${limit}`;
}

function runToRest(session: Session, limit: number | undefined): void {
  const { machine } = session;
  if (session.settle(limit === undefined ? USUAL_SECONDS : limit - session.frames / machine.framesPerSecond)) return;
  const untyped = session.pendingChords > 0 ? ', and has not taken all the keys' : '';
  if (untyped || (limit === undefined && machine.status().state === 'running')) {
    tell(`the time is up; ${describeStatus(machine)}${untyped}. --seconds gives it longer`);
  }
}

/** Plays the script, types the keys and lets the program come to rest. Returns why it failed, or null. */
function drive(session: Session, script: Script | null, { keys, seconds: limit }: RunFlags): string | null {
  const failure = script && playScript(session, script, limit);
  if (failure !== null) return failure;
  const hasFault = (): boolean => session.machine.status().state === 'error';
  const faultWasExpected = script !== null && hasFault();

  if (keys !== undefined) session.type(unescapeKeys(keys));
  if (script !== null && keys === undefined && limit === undefined) finishMove(session);
  else runToRest(session, limit);
  return hasFault() && !faultWasExpected ? describeStatus(session.machine) : null;
}

async function partingOf(listing: Listing, script: Script | null, flags: RunFlags): Promise<string[]> {
  const { compareFirmwares } = await import('../verify/against-free.ts');
  return compareFirmwares(listing, script, sessionOptions(flags), (session) => drive(session, script, flags));
}

async function saveFiles(folder: string, session: Session, listing: Listing): Promise<void> {
  const { saveOutputs } = await import('../node/outputs.ts');
  const paths = saveOutputs(folder, session.machine.outputs(), listing.media);
  for (const path of paths) tell(`wrote ${path}`);
  if (paths.length === 0) tell('the program saved and printed nothing');
}

function printResult(session: Session, listing: Listing, problems: readonly string[], json: boolean): void {
  const summary = session.summary();
  if (!json) {
    print(summary.screen.join('\n'));
    return;
  }
  const { files, printer, speech } = session.machine.outputs();
  printJson({
    ...summary,
    program: listing.name,
    problems,
    files: files.map(({ name, bytes }) => ({ name, size: bytes.length })),
    printer: printer?.text ?? null,
    speech,
  });
}

/** Where nothing in the listing tells two machines apart, the ROM that was given does. */
async function resolveFor(source: string, flags: RunFlags): Promise<Source> {
  const found = await resolveWhole(source, flags);
  const owners = (flags.rom ?? []).flatMap((path) => recogniseRom(readInput(path)).map(({ system }) => system.id));
  const machine = found.imported?.[0].report.detection?.alternatives.find((id) => owners.includes(id));
  return machine === undefined || owners.includes(found.listing.machine)
    ? found
    : resolveWhole(source, { ...flags, machine });
}

async function run(source: string, flags: RunFlags): Promise<void> {
  const script = flags.script === undefined ? null : parseScript(decodeText(readInput(flags.script)), flags.script);
  const { listing, notes, files = [] } = await resolveFor(source, flags);
  const { png, gif, wav, scr } = flags;
  protectInputs([...files, flags.script, ...(flags.rom ?? [])], [png, gif, wav, scr]);
  for (const [kind, path] of Object.entries({ png, gif, wav, scr })) protectListing(path, `.${kind}`);
  const isPictureWanted = png !== undefined || gif !== undefined;
  const { session, faults } = prepare(listing, script, { ...sessionOptions(flags), isPictureWanted });
  const saveRecordings = await startRecordings(session, flags);

  const failure = drive(session, script, flags);
  const parting = flags.againstFree ? await partingOf(listing, script, flags) : [];
  const problems = [...faults, ...(failure === null ? [] : [failure]), ...parting];
  printResult(session, listing, problems, flags.json === true);
  tellSome(notes);
  tellSome(faults);
  if (failure !== null) tell(failure);
  if (flags.againstFree) tell(parting.join('\n') || 'the free firmware does the same');
  saveRecordings();
  if (flags.saveFiles !== undefined) await saveFiles(flags.saveFiles, session, listing);
  if (problems.length > 0) process.exitCode = EXIT_FAILED;
}

export function command(): Command {
  return withHardwareOptions(withSourceOptions(new Command('run')))
    .description('run a listing without a window, and print its last screen')
    .argument('<source>', SOURCE_HELP)
    .option('--script <file>', 'play this script')
    .option('--keys <text>', 'type this as the program takes it; \\n is ENTER')
    .option('--seconds <N>', `stop after this much emulated time (default: ${USUAL_SECONDS})`, seconds)
    .option('--png <file>', 'write the last picture')
    .option('--gif <file>', 'write the whole run as an animation')
    .option('--wav <file>', 'write the sound')
    .option('--scr <file>', 'write the last screen in the Spectrum format')
    .option('--save-files <folder>', 'write what the program saved, printed or said')
    .option('--against-free', 'with --rom, run the free firmware too and show where they part')
    .option('--json', 'print the status, report, screen and coverage as JSON')
    .action(run);
}
