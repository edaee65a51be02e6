import type { Listing } from '../../model/listing.ts';
import type { Report } from '../../model/machine.ts';
import type { Coverage, Session } from '../../session/session.ts';
import { formatScript } from '../format.ts';
import type { ScriptSetup } from '../script.ts';
import { Driver } from './driver.ts';
import { Outline } from './outline.ts';
import { Reproducer } from './reproduce.ts';
import { Search } from './search.ts';

export const USUAL_EXPLORE_SECONDS = 240;
/** A damaged listing may fail everywhere; the first few faults say enough. */
const MOST_FINDINGS = 4;
/** A menu may well offer to load a saved game, or to quit by a reset. */
export const OFFERED_ENDINGS: readonly string[] = ['TAPE', 'RESET'];

export interface Finding {
  readonly report: Report;
  /**
   * `listing`: it fails on input that it asks for, or whatever the input.
   * `input`: on an answer that was made up, or a choice that the listing leaves to the player.
   */
  readonly blame: 'listing' | 'input';
  /** The text of the shortest play script found that ends with this report. */
  readonly script: string;
}

export interface Exploration {
  /** Over all the ways that were tried. */
  readonly coverage: Coverage;
  readonly unrunLines: readonly number[];
  readonly moves: number;
  readonly findings: readonly Finding[];
}

export interface ExploreOptions {
  /** Emulated time for the search, over all its branches. Shortening the scripts may take half as long again. */
  readonly seconds?: number;
  /** What the session was opened with, for the head of the scripts. */
  readonly setup?: ScriptSetup;
}

/** Plays a listing that has just been opened, in search of its lines and its faults. Leaves the session as it was. */
export function explore(session: Session, listing: Listing, options: ExploreOptions = {}): Exploration {
  const { seconds = USUAL_EXPLORE_SECONDS, setup = {} } = options;
  const { onFrame, onLine } = session;
  const start = session.save();
  session.machine.setPictureWanted?.(false);
  const { lines } = session.coverage();
  const allLines = session.unrunLines();
  const outline = new Outline(listing, session.system.dialect);
  const driver = new Driver(session, outline, seconds);
  const search = new Search(session, outline, driver);
  search.run();
  const unrunLines = allLines.filter((line) => !driver.linesRun.has(line));
  const coverage: Coverage = { run: lines - unrunLines.length, lines };

  const madeUp = (steps: readonly { move: { madeUp: boolean } | null }[]): number =>
    Number(steps.some(({ move }) => move?.madeUp));
  const crashes = [...search.crashes.values()]
    .sort((a, b) => madeUp(a.steps) - madeUp(b.steps))
    .slice(0, MOST_FINDINGS);
  const findings = crashes.map((crash): Finding => {
    driver.framesLeft = session.framesIn(seconds / 2 / crashes.length);
    const reproducer = new Reproducer(session, driver, start, crash);
    const script = formatScript(setup, reproducer.shorten());
    const isChosen = OFFERED_ENDINGS.includes(crash.report.code) && crash.linesRun < coverage.run;
    return { report: crash.report, blame: isChosen || reproducer.isNonsense() ? 'input' : 'listing', script };
  });

  Object.assign(session, { onFrame, onLine });
  session.machine.setPictureWanted?.(true);
  session.restore(start);
  return { coverage, unrunLines, moves: search.moveCount, findings };
}
