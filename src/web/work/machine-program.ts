import { parseRows } from '../../dialects/rows.ts';
import { sameBytes } from '../../formats/bytes.ts';
import type { NamedFile } from '../../model/file.ts';
import { hasEnded } from '../../model/machine.ts';
import type { Session } from '../../session/session.ts';
import { memoize } from '../memoize.ts';
import { notationFor, textOf } from './copy.ts';
import {
  changesBetween,
  type LineChanges,
  linesIn,
  linesOf,
  type MemoryLines,
  type NotatedText,
  withLines,
} from './memory-lines.ts';

/** A memory that has stood still for this long is not half way through taking a line. */
const STEADY_FRAMES = 5;

const isSameProgram = (one: NamedFile | null, other: NamedFile | null): boolean =>
  one === null || other === null ? one === other : sameBytes(one.bytes, other.bytes);

/** What was entered at the prompt since the last look. */
export interface Entered {
  readonly changes: LineChanges;
  /** A whole program went at once, as by NEW. */
  readonly isCleared: boolean;
}

/** The program that one machine has, as text, kept true while lines are entered at its prompt. */
export class MachineProgram {
  source: NotatedText;
  private readonly session: Session;
  /** Its memory at the last look, while it is at the prompt. */
  private atPrompt: { file: NamedFile | null; lines: MemoryLines } | null = null;
  /** Whether the prompt has been ready for a key since the program ended. A restart takes a while to wipe the memory. */
  private wasReady = false;
  /** A change that was seen while the firmware was busy. */
  private unsettled: { file: NamedFile | null; frame: number } | null = null;
  private readonly linesOfRows = memoize(({ text, notation }: NotatedText) =>
    parseRows(text, this.session.system.dialect, notation).map(({ line }) => line),
  );

  constructor(session: Session) {
    const { origin, system, frames } = session;
    this.session = session;
    this.source = origin
      ? { text: textOf(origin.listing), notation: notationFor(origin.listing, {}) }
      : { text: '', notation: system.dialect.notations[0].id };
    if (frames > 0) this.recognise();
    this.framePassed();
  }

  /** For each row of `source`, the line as the machine names it. */
  get lineOfRow(): readonly (number | null)[] {
    return this.linesOfRows(this.source);
  }

  get isAtPrompt(): boolean {
    return this.atPrompt !== null;
  }

  /** What a running program does to its own lines is none of the user's work, so it is noted as the program ends. */
  framePassed(): void {
    const { session } = this;
    if (this.atPrompt !== null && this.wasReady) return;
    const isReady = session.machine.status().listening !== null;
    if (!hasEnded(session.machine.status()) || (this.atPrompt !== null && !isReady)) return;
    this.wasReady = isReady;
    const file = session.machine.program();
    const lines = linesIn(file, session.system.dialect) ?? new Map();
    this.atPrompt = { file, lines };
    const known = new Set(this.lineOfRow);
    known.delete(null);
    if (known.size !== lines.size || [...lines.keys()].some((line) => !known.has(line))) this.recognise();
  }

  /** NEW may wipe the variable by which a firmware tells its line, which then seems to start. */
  hasLine(line: number): boolean {
    const { machine, system } = this.session;
    return !system.dialect.needsLineNumbers || (linesIn(machine.program(), system.dialect)?.has(line) ?? true);
  }

  /** Call as a line starts at the prompt, after a last `takeEntered`. */
  leavePrompt(): void {
    this.atPrompt = null;
  }

  /** Call when the machine has gone back in time. */
  rewound(): void {
    this.atPrompt = null;
    this.recognise();
    this.framePassed();
  }

  /** Null if nothing has changed, or while the firmware may be half way through storing a line. */
  takeEntered(isSettled: boolean): Entered | null {
    const { atPrompt } = this;
    const { machine, system } = this.session;
    if (atPrompt === null || !this.wasReady || !system.dialect.needsLineNumbers) return null;
    const file = machine.program();
    if (isSameProgram(file, atPrompt.file) || !(isSettled || this.isSteady(file))) return null;
    const lines = linesIn(file, system.dialect);
    if (lines === null) return null;
    this.atPrompt = { file, lines };
    const changes = changesBetween(atPrompt.lines, lines);
    if (changes.size === 0) return null;
    const isCleared = atPrompt.lines.size > 1 && [...atPrompt.lines.keys()].every((line) => changes.has(line));
    if (!isCleared) {
      this.source = withLines(this.source, changes, system.dialect);
      return { changes, isCleared };
    }
    this.source = withLines({ text: '', notation: system.dialect.notations[0].id }, lines, system.dialect);
    return { changes: lines, isCleared };
  }

  /** A slow editor stores a line at once, and then takes seconds over its listing. */
  private isSteady(file: NamedFile | null): boolean {
    const { session } = this;
    if (session.machine.status().listening !== null) return true;
    if (this.unsettled === null || !isSameProgram(file, this.unsettled.file))
      this.unsettled = { file, frame: session.frames };
    return hasEnded(session.machine.status()) && session.frames - this.unsettled.frame >= STEADY_FRAMES;
  }

  /** Brings `source` into line with a memory whose past is not known. */
  private recognise(): void {
    const { machine, system } = this.session;
    const { dialect } = system;
    if (!dialect.needsLineNumbers) return;
    const [believed, found] = [linesOf(this.source, dialect), linesIn(machine.program(), dialect)];
    const changes = believed && found && changesBetween(believed, found);
    if (changes && changes.size > 0) this.source = withLines(this.source, changes, dialect);
  }
}
