import type { Report } from '../../model/machine.ts';
import type { Timeline } from '../../session/timeline.ts';
import { lineNumberOf } from '../../text/draft.ts';
import { memoize } from '../memoize.ts';
import type { Destination } from './catch-up.ts';
import type { MachineProgram } from './machine-program.ts';
import { followRows, rowsOf } from './rows.ts';

export interface RunProgress {
  /** `stepping`: running until the next line starts, which may take an answer from the user. */
  readonly mode: 'running' | 'stepping' | 'paused' | 'ended' | 'catching up';
  /** Where it is paused or has failed, in words: `line 30`, or `row 3` for a row without a number. */
  readonly place: string | null;
  /** That row in the editor, from 1. Null if it is gone, or for a failure, if it has been changed. */
  readonly row: number | null;
  readonly failure: Report | null;
}

export const NOWHERE: Omit<RunProgress, 'mode'> = { place: null, row: null, failure: null };

/** What is known of the way by which the present run has come. */
interface Trace {
  readonly firstLineFrame: number | null;
  readonly firstEntry: number;
  /** How often each line has started; null if some of that was missed. */
  starts: Map<number, number> | null;
}

/**
 * Breakpoints and steps for one machine, whose program may be older than the editor's text. It needs only the line
 * listener, so it works on original ROMs too.
 */
export class Debugger {
  stepping = false;
  private readonly timeline: Timeline;
  private readonly program: MachineProgram;
  /** The line that the listener stopped at, which the machine's status may not name yet. */
  private stoppedAt: number | null = null;
  private stops: ReadonlySet<number> = new Set();
  private trace: Trace;
  private readonly follow = memoize((machine: string, editor: string) => followRows(rowsOf(machine), rowsOf(editor)));

  constructor(timeline: Timeline, program: MachineProgram) {
    this.timeline = timeline;
    this.program = program;
    this.trace = { firstLineFrame: null, firstEntry: 0, starts: timeline.session.frames === 0 ? new Map() : null };
  }

  /** A row that starts no line of its own, such as a label or a remark, stops at the next one that does. */
  setBreakpoints(rows: readonly number[], text: string): void {
    const places = rows.length === 0 ? [] : this.placesIn(text);
    const lines = rows.flatMap((row) => this.program.lineOfRow[places.indexOf(row - 1)] ?? []);
    const stored = lines.length === 0 ? [] : this.timeline.session.machine.lines();
    this.stops = new Set(
      lines.map((line) => (stored.includes(line) ? line : (stored.find((next) => next > line) ?? line))),
    );
  }

  /** The line listener: true pauses the machine. */
  lineStarts(line: number, fromPrompt: boolean): boolean {
    const { session, journal } = this.timeline;
    if (fromPrompt) this.trace = { firstLineFrame: session.frames, firstEntry: journal.length, starts: new Map() };
    this.trace.starts?.set(line, (this.trace.starts.get(line) ?? 0) + 1);
    const stops = this.stepping || this.stops.has(line);
    this.stepping = false;
    this.stoppedAt = stops ? line : null;
    return stops;
  }

  go(stepping: boolean): void {
    this.stepping = stepping;
    this.stoppedAt = null;
  }

  rewound(): void {
    const isThisRun = (this.trace.firstLineFrame ?? 0) <= this.timeline.session.frames;
    this.trace = { ...(isThisRun ? this.trace : { firstLineFrame: null, firstEntry: 0 }), starts: null };
    this.stoppedAt = null;
  }

  progress(isPaused: boolean, text: string): RunProgress {
    const { state, line, report } = this.timeline.session.machine.status();
    if (isPaused) return { ...NOWHERE, ...this.locate(this.stoppedAt ?? line, text, false), mode: 'paused' };
    if (state === 'error')
      return { ...NOWHERE, ...this.locate(report?.line, text, true), mode: 'ended', failure: report };
    if (state === 'finished' || this.program.isAtPrompt) return { ...NOWHERE, mode: 'ended' };
    return { ...NOWHERE, mode: this.stepping ? 'stepping' : 'running' };
  }

  /** Where a machine that has the edited text must get to, to be where this one is. Null if that place is gone. */
  destination(edited: MachineProgram): Destination | null {
    const { session, journal } = this.timeline;
    const { firstLineFrame, firstEntry, starts } = this.trace;
    const way = { journal: journal.slice(firstEntry), firstLineFrame, frame: session.frames };
    if (this.stoppedAt === null) return { ...way, line: null };
    const { lineOfRow } = this.program;
    const places = this.placesIn(edited.source.text);
    const paused = lineOfRow.lastIndexOf(this.stoppedAt);
    // If the paused line was deleted, the run goes on at the next.
    const row = places.findIndex((place, at) => at >= paused && place >= 0 && (lineOfRow[at] ?? null) !== null);
    const number = edited.lineOfRow[places[row]] ?? null;
    if (paused < 0 || number === null) return null;
    const start = starts && (starts.get(lineOfRow[row] ?? 0) ?? 0) + (row === paused ? 0 : 1);
    return { ...way, line: { number, start } };
  }

  /** For each row of the machine's program, its index in the editor's text. */
  private placesIn(editor: string): readonly number[] {
    return this.follow(this.program.source.text, editor);
  }

  private locate(line: number | null | undefined, text: string, mustBeSame: boolean): Partial<RunProgress> {
    if (line === null || line === undefined) return {};
    const index = this.program.lineOfRow.lastIndexOf(line);
    const own = rowsOf(this.program.source.text)[index];
    const place = index < 0 ? -1 : this.placesIn(text)[index];
    const isThere = place >= 0 && (!mustBeSame || rowsOf(text)[place] === own);
    const number = this.timeline.session.system.dialect.needsLineNumbers ? line : lineNumberOf(own ?? '');
    return {
      place: number === null ? `row ${isThere ? place + 1 : line}` : `line ${number}`,
      row: isThere ? place + 1 : null,
    };
  }
}
