// Brings an edited program to where the old one is paused. The machine is repeatable, so the same seed and the same
// keys lead to the same place, and nothing has to be patched under a running interpreter.

import { hasEnded } from '../../model/machine.ts';
import type { Session } from '../../session/session.ts';
import { type JournalEntry, Timeline } from '../../session/timeline.ts';

/** An edit may have slowed the program down by this much. */
const SLOWER = 2;
const SPARE_SECONDS = 5;
/** The page gets its turn after so many. */
const FRAMES_A_SLICE = 100;

export interface Destination {
  /** The input since the run began. */
  readonly journal: readonly JournalEntry[];
  /** The frame in which a run that was started at the prompt began its first line; null for any other. */
  readonly firstLineFrame: number | null;
  readonly frame: number;
  /** The line that is about to start, and which of its starts that is, if they were counted. Null in mid-line. */
  readonly line: { readonly number: number; readonly start: number | null } | null;
}

/** Gives null if the program ends or goes another way, or once it is no longer wanted. */
export async function catchUp(session: Session, to: Destination, isWanted: () => boolean): Promise<Timeline | null> {
  const timeline = new Timeline(session);
  let lag = to.firstLineFrame === null ? 0 : null;
  let starts = 0;
  let next = 0;
  session.onLine = (line): boolean => {
    lag ??= (to.firstLineFrame ?? 0) - session.frames;
    if (line !== to.line?.number) return false;
    return to.line.start === null ? session.frames + lag >= to.frame : ++starts === to.line.start;
  };
  const lastFrame = SLOWER * to.frame + session.framesIn(SPARE_SECONDS);
  while (session.frames < lastFrame && isWanted()) {
    const now = session.frames + (lag ?? Number.NEGATIVE_INFINITY);
    while (next < to.journal.length && to.journal[next].frame <= now) session.input(to.journal[next++].event);
    if ((to.line === null && now >= to.frame) || !session.step()) {
      session.onLine = null;
      return new Timeline(session, timeline.journal);
    }
    if (lag !== null && session.frames > 1 && hasEnded(session.machine.status())) return null;
    if (session.frames % FRAMES_A_SLICE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}
