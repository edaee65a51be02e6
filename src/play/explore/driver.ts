import { hasEnded, type Report } from '../../model/machine.ts';
import type { Session } from '../../session/session.ts';
import { perform } from '../perform.ts';
import type { Action } from '../script.ts';
import type { InputPoint, Move } from './moves.ts';
import type { Outline } from './outline.ts';

/** A move, and the frames that then passed. Played again from the same state, it does exactly the same. */
export interface Turn {
  readonly move: Move | null;
  readonly frames: number;
}

/** Keys that are not taken within this time are given up. */
const LONGEST_MOVE_SECONDS = 15;
const LONGEST_RUN_SECONDS = 20;
/** A program that waits with no ear for keys, for this long, waits for something else. */
const DEAF_SECONDS = 1;

/** The report, if the program has stopped with a fault. */
export function faultOf({ machine }: Session): Report | null {
  const { state, report } = machine.status();
  return state === 'error' ? report : null;
}

/** Plays moves on a session from one place where it waits to the next, within a budget of emulated time. */
export class Driver {
  readonly linesRun = new Set<number>();
  framesLeft: number;
  /** Part of a saved position, like the session's own state. */
  trail: { caller: number | null; pollLoop: number | null } = { caller: null, pollLoop: null };
  private readonly session: Session;

  constructor(session: Session, outline: Outline, seconds: number) {
    this.session = session;
    this.framesLeft = session.framesIn(seconds);
    session.onLine = (line): boolean => {
      this.linesRun.add(line);
      if (outline.callers.has(line)) this.trail.caller = line;
      this.trail.pollLoop = outline.pollLoops.get(line) ?? this.trail.pollLoop;
      return false;
    };
    session.onFrame = (): void => {
      this.framesLeft--;
    };
  }

  /** Null if the move was not taken in time, after which the session is of no use until it is restored. */
  play(move: Move | null): Turn | null {
    const { session } = this;
    if (move !== null && !this.performAll([move.action], LONGEST_MOVE_SECONDS)) return null;
    const start = session.frames;
    let deafFrames = 0;
    session.runUntil(() => {
      const { state, listening } = session.machine.status();
      deafFrames = state === 'waiting' ? deafFrames + 1 : 0;
      return (
        hasEnded({ state }) || listening !== null || deafFrames > session.framesIn(DEAF_SECONDS) || this.framesLeft <= 0
      );
    }, LONGEST_RUN_SECONDS);
    return { move, frames: session.frames - start };
  }

  /** Stops at a fault. False if the time ran out or an action failed. */
  performAll(actions: readonly Action[], seconds: number): boolean {
    const { session } = this;
    const isDone = (action: Action): boolean => faultOf(session) !== null || perform(session, action) === null;
    return session.within(seconds, () => actions.every(isDone)) ?? false;
  }

  /** Where the program now waits; 'busy' if it is still at work. */
  place(): InputPoint | 'busy' | 'ended' {
    const { state, listening, line } = this.session.machine.status();
    if (hasEnded({ state })) return 'ended';
    if (state === 'running' && listening === null) return 'busy';
    const kind = listening ?? 'poll';
    return { kind, line: kind === 'poll' ? this.trail.pollLoop : line, caller: this.trail.caller };
  }
}
