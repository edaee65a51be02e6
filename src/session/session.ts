import type { Tokenized } from '../model/dialect.ts';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import type { Chord, InputEvent } from '../model/input.ts';
import type { Listing } from '../model/listing.ts';
import {
  hasEnded,
  type LineListener,
  type Machine,
  type MachineState,
  type Report,
  type Status,
} from '../model/machine.ts';
import type { MachineOptions, System } from '../model/system.ts';
import { attachableMedia } from '../open/media.ts';
import { systemNamed } from '../systems.ts';
import { bootedMachine, type Hardware, machineOptions } from './boot.ts';
import { startListing } from './setup.ts';
import { Typist, type TypistState } from './typist.ts';

export interface SessionOptions extends Hardware {
  /** The random seed and the frame counter at RUN. */
  readonly seed?: number;
  /** False is quicker, where `machine.frame()` will not be called. */
  readonly isPictureWanted?: boolean;
}

export interface Origin {
  readonly listing: Listing;
  readonly seed?: number;
}

export interface Coverage {
  readonly run: number;
  readonly lines: number;
}

/** What `run --json` prints. */
export interface Summary {
  readonly machine: string;
  readonly firmware: string;
  readonly status: Status['state'];
  readonly report: Report | null;
  readonly emulatedSeconds: number;
  readonly screen: readonly string[];
  readonly coverage: Coverage;
}

export type SessionState = {
  readonly machine: MachineState;
  readonly typist: TypistState;
  readonly frames: number;
  readonly midFrame: boolean;
  readonly linesRun: readonly number[];
};

/** A program counts as at rest after this many still frames, by when its picture is whole. */
const REST_FRAMES = 3;

class OutOfTime {}

/** The file that a listing's machine loads. A line with a syntax error is stored as it stands, and is a diagnostic. */
export function tokenized(listing: Listing): Pick<Tokenized, 'file' | 'diagnostics'> {
  const { program } = listing;
  if (program.kind === 'file') return { file: program.file, diagnostics: [] };
  const { dialect } = systemNamed(listing.machine);
  const { text, notation, autostart } = program;
  return dialect.tokenize(text, { fileName: listing.name + dialect.extensions[0], notation, autostart });
}

export const programFile = (listing: Listing): NamedFile => tokenized(listing).file;

/** The one driver of a `Machine`: boots it, loads a listing, types, waits and saves, all in emulated time. */
export class Session {
  readonly system: System;
  readonly options: MachineOptions;
  /** For reading picture, sound, text and status. Run it only through the session. */
  readonly machine: Machine;
  /** Called after every whole frame, to record picture or sound. */
  onFrame: (() => void) | null = null;
  /** Called as each BASIC line starts; true pauses there, and `step` returns false. */
  onLine: LineListener | null = null;
  /** Called just before each event reaches the machine, typed keys included. */
  onInput: ((event: InputEvent) => void) | null = null;
  /** What `open` was given; null for a machine that began at its prompt. */
  origin: Origin | null = null;

  private readonly typist: Typist;
  private programLines: readonly number[] = [];
  private linesRun = new Set<number>();
  private frameCount = 0;
  private inFrame = false;
  private deadline = Infinity;

  /** A machine at its prompt, with no program. */
  constructor(system: System, hardware: Hardware = {}) {
    this.system = system;
    this.options = machineOptions(system, hardware);
    this.machine = bootedMachine(system, this.options);
    this.typist = new Typist(this.machine, system.keyboard, (event) => this.input(event));
    this.machine.watchLines((line) => {
      this.linesRun.add(line);
      return this.onLine?.(line) ?? false;
    });
  }

  /** Boots the listing's machine, loads the listing and starts it. `options` override the listing's own. */
  static open(listing: Listing, options: SessionOptions = {}): Session {
    const system = systemNamed(listing.machine);
    const session = new Session(system, {
      roms: options.roms,
      freeFirmware: options.freeFirmware,
      ramKb: options.ramKb ?? listing.ramKb ?? system.ramFor?.(programFile(listing)),
      frameRate: options.frameRate ?? listing.frameRate,
    });
    session.machine.setPictureWanted?.(options.isPictureWanted ?? true);
    session.load(listing);
    startListing(session, listing, options.seed);
    if (session.frameCount > 0) session.restartCount();
    session.origin = { listing, seed: options.seed };
    return session;
  }

  /** Loads a listing and its media without starting it. */
  load(listing: Listing): void {
    this.machine.load(programFile(listing));
    for (const file of attachableMedia(listing)) this.machine.attach(file);
    this.programLines = this.machine.lines();
    this.linesRun.clear();
  }

  /** A listing's steps are no part of its run, and may have changed its lines. */
  private restartCount(): void {
    this.frameCount = 0;
    this.programLines = this.machine.lines();
  }

  /** Whole frames run in this session. */
  get frames(): number {
    return this.frameCount;
  }

  /** True while `onLine` has paused the machine inside a frame. */
  get midFrame(): boolean {
    return this.inFrame;
  }

  /** True while typed keys are still on their way in. */
  get typing(): boolean {
    return this.typist.busy;
  }

  /** Runs one frame. Returns false if `onLine` paused it; the next call goes on from there. */
  step(): boolean {
    if (!this.inFrame) this.typist.tick();
    this.inFrame = !this.machine.runFrame();
    if (this.inFrame) return false;
    this.frameCount++;
    this.onFrame?.();
    if (this.frameCount > this.deadline) throw new OutOfTime();
    return true;
  }

  /** What `work` gives, or undefined if it was cut off for running the session longer than so many seconds. */
  within<Result>(seconds: number, work: () => Result): Result | undefined {
    this.deadline = this.frameCount + this.framesIn(seconds);
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof OutOfTime) return undefined;
      throw thrown;
    } finally {
      this.deadline = Infinity;
    }
  }

  framesIn(seconds: number): number {
    return Math.round(seconds * this.machine.framesPerSecond);
  }

  runFrames(count: number): void {
    const end = this.frameCount + count;
    while (this.frameCount < end) this.step();
  }

  /** Runs until the condition, asked once before each frame, holds. Returns false if the time ran out first. */
  runUntil(condition: () => boolean, seconds: number): boolean {
    const end = this.frameCount + this.framesIn(seconds);
    while (!condition()) {
      if (this.frameCount >= end) return false;
      this.runFrames(1);
    }
    return true;
  }

  /** Runs until the program ends, or waits with nothing left to type. Returns false if the time ran out first. */
  settle(seconds: number): boolean {
    let stillFrames = 0;
    return this.runUntil(() => {
      const { state } = this.machine.status();
      // Keys left over would be typed at the prompt, and wipe the final screen.
      if (hasEnded({ state }) && this.programLines.length > 0) this.typist.cancel();
      stillFrames = state === 'running' || this.typist.busy ? 0 : stillFrames + 1;
      return stillFrames > REST_FRAMES;
    }, seconds);
  }

  /** Queues text to be typed as the program takes it; '\n' is ENTER. */
  type(text: string): void {
    const chords = [...text].flatMap((character) => {
      const typed = this.system.keyboard.chordsFor(character);
      if (typed === undefined) {
        throw new UnusableError(`the ${this.system.title} has no key for ${JSON.stringify(character)}`);
      }
      return typed;
    });
    this.typist.add(chords);
  }

  /** Queues a line for the prompt, with its keywords by their own keys where the machine has such, and ENTER. */
  command(line: string, notation: string = this.system.dialect.detectNotation(line)): void {
    const chords = this.system.keyboard.chordsForLine?.(line, notation);
    if (chords !== undefined) this.typist.add(chords);
    this.type(chords === undefined ? `${line}\n` : '\n');
  }

  /** Queues chords behind any text, to be pressed as the program takes them. */
  typeChords(chords: readonly Chord[]): void {
    this.typist.add(chords);
  }

  /** How many queued chords have yet to be pressed. */
  get pendingChords(): number {
    return this.typist.pending;
  }

  cancelTyping(): void {
    this.typist.cancel();
  }

  /** Passes an event to the machine at once. */
  input(event: InputEvent): void {
    this.onInput?.(event);
    this.machine.input(event);
  }

  hasRun(line: number): boolean {
    return this.linesRun.has(line);
  }

  /** The lines of the loaded program that have not started yet. */
  unrunLines(): number[] {
    return this.programLines.filter((line) => !this.linesRun.has(line));
  }

  coverage(): Coverage {
    const lines = this.programLines.length;
    return { run: lines - this.unrunLines().length, lines };
  }

  summary(): Summary {
    const { state, report } = this.machine.status();
    return {
      machine: this.system.id,
      firmware: this.machine.firmware,
      status: state,
      report,
      emulatedSeconds: Math.round(this.machine.seconds * 1e4) / 1e4,
      screen: this.machine.text(),
      coverage: this.coverage(),
    };
  }

  save(): SessionState {
    const { frameCount: frames, inFrame: midFrame } = this;
    return { machine: this.machine.save(), typist: this.typist.save(), frames, midFrame, linesRun: [...this.linesRun] };
  }

  /** Takes a state saved by a session of the same listing and hardware. */
  restore(state: SessionState): void {
    this.machine.restore(state.machine);
    this.typist.restore(state.typist);
    this.frameCount = state.frames;
    this.inFrame = state.midFrame;
    this.linesRun = new Set(state.linesRun);
  }
}
