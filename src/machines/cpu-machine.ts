import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import type { Frame } from '../model/frame.ts';
import type { InputEvent } from '../model/input.ts';
import type { LineListener, Machine, MachineState, Outputs, Status, Variable } from '../model/machine.ts';
import { type Crash, CrashWatch } from './crash-watch.ts';
import type { Monitor, Sighting } from './monitor.ts';
import type { RomGuard } from './rom-guard.ts';
import { type Parts, restoreParts, type StateLabel, saveParts } from './saved-state.ts';

/** Parts and fields that a state of an earlier version lacks take their power-on values. */
const STATE_VERSION = 3;
const BOOT_SECONDS = 10;

/** A CPU and its chips. It knows nothing of BASIC. */
export interface Board {
  readonly hertz: number;
  readonly cyclesAFrame: number;
  /** Cycles since power-on. */
  readonly time: number;
  readonly parts: Parts;
  /** From a hook: ends the run after this instruction. */
  pause(): void;
  /** Reads as the CPU would, without side effects. */
  peek(address: number): number;
  /** Called when the parts have been given other states. */
  restored?(): void;
}

export interface Wiring<B extends Board, M extends Monitor, G extends RomGuard | null> {
  readonly title: string;
  /** The machine, its options and its firmware's fingerprint in words. A state fits only the same description. */
  readonly description: string;
  readonly firmware: { readonly id: string; readonly name: string };
  readonly board: B;
  readonly monitor: M;
  readonly guard: G;
  /** What else has state, beyond the board's parts. */
  readonly parts: Parts;
}

/** A machine that is a CPU, a bus and firmware. A subclass wires its board's hooks to `see`, and knows the memory map. */
export abstract class CpuMachine<
  B extends Board,
  M extends Monitor,
  G extends RomGuard | null,
  OwnState extends MachineState = Record<never, never>,
  OwnSighting extends string = never,
> implements Machine
{
  readonly firmware: string;
  readonly framesPerSecond: number;
  /** `fresh`: nothing has happened since the boot. */
  state: { fresh: boolean; startedAt: number } & OwnState;

  protected readonly title: string;
  protected readonly board: B;
  protected readonly monitor: M;
  protected readonly guard: G;
  protected readonly crashes: CrashWatch;
  /** The awaited sighting has come, and the board is pausing. */
  protected sighted = false;
  private readonly romName: string;
  private readonly label: StateLabel;
  private readonly parts: Parts;
  private readonly poweredOff: MachineState;
  private listener: LineListener | null = null;
  private awaited: Sighting | OwnSighting | null = null;

  constructor({ title, description, firmware, board, monitor, guard, parts }: Wiring<B, M, G>, ownState: OwnState) {
    this.firmware = firmware.id;
    this.framesPerSecond = board.hertz / board.cyclesAFrame;
    this.state = { fresh: false, startedAt: 0, ...ownState };
    this.title = title;
    this.board = board;
    this.monitor = monitor;
    this.guard = guard;
    this.crashes = new CrashWatch(board, monitor);
    this.romName = firmware.name;
    this.label = { version: STATE_VERSION, savedBy: description };
    this.parts = { ...board.parts, ...parts, machine: this, monitor, crashes: this.crashes, ...(guard && { guard }) };
    this.poweredOff = this.save();
  }

  abstract boot(): void;
  abstract attach(file: NamedFile): void;
  abstract load(file: NamedFile): void;
  abstract seed(seed: number): void;
  abstract frame(): Frame;
  abstract setSampleRate(hertz: number): void;
  abstract audio(): Float32Array;
  abstract text(): string[];
  abstract lines(): number[];
  abstract program(): NamedFile | null;
  abstract variables(): Variable[];
  abstract outputs(): Outputs;
  /** Gives the command that starts the loaded program, and runs to the moment at which it begins. */
  protected abstract giveRun(): void;
  /** Passes an event to the keyboard or a controller. */
  protected abstract takeInput(event: InputEvent): void;
  /** Runs the board to the end of the frame, and begins the next, unless `sighted` comes true first. */
  protected abstract runBoard(): void;
  /** Asked at the end of each frame of a program: how the machine looks crashed now, if it does. */
  protected abstract symptom(): Crash | null;

  get seconds(): number {
    const end = this.guard?.state.stray?.time ?? this.crashes.time ?? this.monitor.state.endedAt ?? this.board.time;
    return (end - this.state.startedAt) / this.board.hertz;
  }

  start(seed?: number): void {
    this.state.fresh = false;
    this.giveRun();
    this.state.startedAt = this.board.time;
    if (seed !== undefined) this.seed(seed);
  }

  input(event: InputEvent): void {
    this.takeInput(event);
    this.state.fresh = false;
  }

  runFrame(): boolean {
    while (!this.advance(this.listener === null ? null : 'line')) {
      const { line } = this.monitor.state;
      if (line !== null && this.listener?.(line)) return false;
    }
    return true;
  }

  watchLines(listener: LineListener | null): void {
    this.listener = listener;
  }

  status(): Status {
    const status = this.monitor.status();
    // Whatever follows a call that the guard has refused is that call's doing.
    const report = this.guard?.state.stray ? this.guard.report(status) : this.crashes.report();
    return report === null ? status : { ...status, state: 'error', line: null, report };
  }

  peek(address: number): number {
    return this.board.peek(address & 0xffff);
  }

  save(): MachineState {
    return saveParts(this.label, this.parts);
  }

  restore(state: MachineState): void {
    restoreParts(this.label, this.parts, state, this.poweredOff);
    this.board.restored?.();
    this.guard?.restored();
  }

  /** Switches off and on, lets `keepMedia` put back what was attached, and runs until BASIC is ready. */
  protected powerOn(isReady: () => boolean, keepMedia?: () => void): void {
    this.restore(this.poweredOff);
    keepMedia?.();
    if (!this.runUntil(isReady, BOOT_SECONDS)) {
      throw new UnusableError(`${this.romName} did not start the ${this.title}'s BASIC: is it for another machine?`);
    }
    this.state.fresh = true;
  }

  /** Boots again unless nothing has happened since the last boot, so that a program can be placed in memory. */
  protected freshen(): void {
    if (!this.state.fresh) this.boot();
    this.state.fresh = false;
  }

  /** Takes what the monitor made of a hook's call. */
  protected see(sighting: Sighting | OwnSighting | null): void {
    if (sighting === 'command') {
      this.guard?.commandStarted();
      this.crashes.commandStarted();
    } else if (sighting === 'line') {
      this.guard?.lineStarted();
      this.crashes.lineStarted();
    }
    if (sighting === null || sighting !== this.awaited) return;
    this.sighted = true;
    this.board.pause();
  }

  /** Runs to the end of the frame and returns true, or returns false at a sighting of the given kind. */
  protected advance(awaited: Sighting | OwnSighting | null): boolean {
    this.awaited = awaited;
    this.sighted = false;
    this.runBoard();
    if (this.sighted) return false;
    this.crashes.frameEnded(this.monitor.state.busy ? this.symptom() : null);
    return true;
  }

  /** Returns false if the time ran out first. */
  protected runUntil(condition: () => boolean, seconds: number): boolean {
    for (let frames = seconds * this.framesPerSecond; !condition(); frames--) {
      if (frames <= 0) return false;
      this.advance(null);
    }
    return true;
  }

  /** Returns false if the time ran out first. */
  protected runToSighting(awaited: Sighting | OwnSighting, seconds: number): boolean {
    for (let frames = seconds * this.framesPerSecond; frames > 0; frames--) if (!this.advance(awaited)) return true;
    return false;
  }

  protected commandRefused(name: string): UnusableError {
    return new UnusableError(
      `the ${this.title} did not take the command ${name}: the program in its memory is damaged`,
    );
  }
}
