// Runs a started listing: under its script, after exploring, or by itself.
import { foreignStatement } from '../dialects/check/foreign.ts';
import { copyFrame } from '../formats/picture.ts';
import type { Frame } from '../model/frame.ts';
import type { Listing } from '../model/listing.ts';
import { hasEnded, type Report } from '../model/machine.ts';
import { describeReport, describeStatus } from '../play/conditions.ts';
import { type Exploration, type Finding, OFFERED_ENDINGS } from '../play/explore/index.ts';
import { parseScript } from '../play/parse.ts';
import { finishMove, runScript } from '../play/run.ts';
import type { Script } from '../play/script.ts';
import { numberedRows } from '../session/program-text.ts';
import type { Session, Summary } from '../session/session.ts';
import { checkListing } from './check.ts';
import type { Problem } from './inspect.ts';
import { describeDiagnostic } from './prepare.ts';
import type { Baseline } from './snapshot.ts';
import { compareScreen, type TakenSnapshot } from './taken.ts';

export interface RunPlan {
  readonly listing: Listing;
  /** The stored snapshots of the script, by name. */
  readonly baselines: ReadonlyMap<string, Baseline>;
  /** The emulated time for a program that no script checks. */
  readonly seconds: number;
  /** Put the screen and the listing in the result. */
  readonly illustrate?: boolean;
}

/** How a run ended. */
export interface RunOutcome {
  readonly problems: readonly Problem[];
  readonly taken: readonly TakenSnapshot[];
  readonly checks: number;
  readonly summary: Summary;
  readonly frame: Frame | undefined;
}

/** How long a program that polls or pauses is watched after its script's last move. */
const AFTERMATH_SECONDS = 2;

export function snapshotNames(script: Script): string[] {
  return script.commands.flatMap(({ action }) => (action.verb === 'snapshot' ? [action.name] : []));
}

export const hasFault = ({ machine }: Session): boolean => machine.status().state === 'error';

function problemOf(report: Report | null, message: string, { listing }: RunPlan): Problem {
  const line = report?.line;
  if (report?.unsupported) {
    // A call to machine code that is not there may run on into the ROM, and no other ROM would help.
    const missing = checkListing(listing).find((found) => found.code === 'missing-code' && found.line === line);
    return missing
      ? { verdict: 'error', message: describeDiagnostic(missing), line }
      : { verdict: 'unsupported', message, line };
  }
  const row = numberedRows(listing).find((each) => each.line !== null && each.line === line);
  const need = row === undefined ? null : foreignStatement(row.text, listing.machine);
  return need === null
    ? { verdict: 'error', message, line }
    : { verdict: 'unsupported', message: `${message}: ${need}`, line };
}

const faultOf = ({ machine }: Session, plan: RunPlan, message: string = describeStatus(machine)): Problem =>
  problemOf(machine.status().report, message, plan);

function viewOf(session: Session, plan: RunPlan): Pick<RunOutcome, 'summary' | 'frame'> {
  return { summary: session.summary(), frame: plan.illustrate ? copyFrame(session.machine.frame()) : undefined };
}

export function runUnchecked(session: Session, plan: RunPlan): RunOutcome {
  session.machine.setPictureWanted?.(plan.illustrate === true);
  session.settle(plan.seconds);
  return {
    problems: hasFault(session) ? [faultOf(session, plan)] : [],
    taken: [],
    checks: 0,
    ...viewOf(session, plan),
  };
}

export function runChecked(session: Session, script: Script, plan: RunPlan): RunOutcome {
  const taken: TakenSnapshot[] = [];
  const take = (name: string): TakenSnapshot => compareScreen(session, name, plan.baselines.get(name));
  const { failure, checks } = runScript(session, script, (name) => taken.push(take(name)));
  const ending = (problems: Problem[]): RunOutcome => ({ problems, taken, checks, ...viewOf(session, plan) });
  if (failure !== null) {
    // The screen on which it stopped is set beside the one that should have come next. It is never a baseline.
    const next = snapshotNames(script)[taken.length];
    if (next !== undefined) taken.push({ ...take(next), outcome: 'unreached' });
    const { message } = failure;
    const { line, report } = session.machine.status();
    if (failure.kind === 'error') return ending([faultOf(session, plan, message)]);
    return ending([{ verdict: 'changed', message, line: line ?? report?.line }]);
  }
  if (checks === 0) return runUnchecked(session, plan);
  // The script expects this error; but a limit of ours proves nothing of the listing.
  if (hasFault(session)) return ending([faultOf(session, plan)].filter(({ verdict }) => verdict === 'unsupported'));
  const atLastCheck = ending([]);
  finishMove(session);
  session.runUntil(() => hasEnded(session.machine.status()), AFTERMATH_SECONDS);
  if (!hasFault(session)) return atLastCheck;
  session.settle(1);
  return ending([faultOf(session, plan, `after the end of ${script.name}, ${describeStatus(session.machine)}`)]);
}

export function describeFinding({ report, blame }: Finding): string {
  const input = OFFERED_ENDINGS.includes(report.code) ? 'one of its choices' : 'an answer that the explorer made up';
  return `${blame === 'listing' ? 'playing it ends' : `${input} ends it`} with ${describeReport(report)}`;
}

export function runExplored(session: Session, plan: RunPlan, { findings, coverage }: Exploration): RunOutcome {
  const own = findings.filter(({ blame }) => blame === 'listing');
  // The result then shows the screen on which it fails.
  if (own.length > 0) runScript(session, parseScript(own[0].script));
  const ending = runUnchecked(session, plan);
  const problems = own.map((finding) => problemOf(finding.report, describeFinding(finding), plan));
  return { ...ending, summary: { ...ending.summary, coverage }, ...(own.length > 0 && { problems }) };
}
