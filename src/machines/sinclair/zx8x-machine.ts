import { StepSynth } from '../../chips/step-synth.ts';
import type { Frame } from '../../model/frame.ts';
import type { InputEvent } from '../../model/input.ts';
import type { MachineOptions } from '../../model/system.ts';
import { CpuMachine } from '../cpu-machine.ts';
import type { Crash } from '../crash-watch.ts';
import { fingerprint } from '../saved-state.ts';
import { RAM_START, type Zx8xBoard } from './zx8x-board.ts';
import type { Firmware } from './zx8x-firmware.ts';
import { RESTART, Zx8xGuard } from './zx8x-guard.ts';
import type { Zx8xMonitor, Zx8xSighting } from './zx8x-monitor.ts';

/** Listing a long program for the next key takes a firmware many seconds. */
export const PATIENCE_SECONDS = 120;

/** What the ZX80 and the ZX81 have in common as machines: all but the layout of their memory and their editors. */
export abstract class Zx8xMachine<Board extends Zx8xBoard> extends CpuMachine<
  Board,
  Zx8xMonitor,
  Zx8xGuard | null,
  Record<never, never>,
  Zx8xSighting
> {
  /** There is no speaker, but players keep pace by the samples. Its ticks are frames. */
  private readonly sound = new StepSynth(this.framesPerSecond);

  constructor(title: string, firmware: Firmware, options: MachineOptions, board: Board, monitor: Zx8xMonitor) {
    const guard = firmware.map && new Zx8xGuard(board, monitor, firmware.map);
    const hardware = `${options.ramKb}K, ${options.frameRate} Hz ${title}`;
    const description = `a ${hardware} with firmware ${firmware.id} (${fingerprint(firmware.image)})`;
    super({ title, description, firmware, board, monitor, guard, parts: { scans: monitor.scans } }, {});
    // An original is seen again above itself, so a call meant for an add-on's ROM at 8192 is a restart too.
    const { length } = firmware.image;
    for (let copy = RESTART; copy < RAM_START; copy += length) board.watchFetches(copy);
    board.hooks = {
      stored: (address) => this.see(monitor.stored(address)),
      keyboardRead: (port, keys, byFirmware) => this.see(monitor.keyboardRead(port, keys, byFirmware)),
      fetching: (address, opcode) => {
        if (address % length !== RESTART) return guard?.fetching(address, opcode) ?? opcode;
        this.restarted();
        return opcode;
      },
      enteredRom: (target) => guard?.enteredRom(target),
    };
  }

  boot(): void {
    const { player } = this.board;
    const tape = player.state.blocks;
    this.powerOn(
      () => this.atPrompt(),
      () => {
        for (const block of tape) player.append(block);
      },
    );
  }

  override runFrame(): boolean {
    const ended = super.runFrame();
    if (ended) this.sound.pass(1);
    return ended;
  }

  frame(): Frame {
    return this.board.television.frame(this.board.time);
  }

  setPictureWanted(wanted: boolean): void {
    this.board.video.isWatched = wanted;
  }

  setSampleRate(hertz: number): void {
    this.sound.setSampleRate(hertz);
  }

  audio(): Float32Array {
    return this.sound.take();
  }

  /** `giveRun`, once no key is held. */
  protected abstract typeRun(): void;

  protected giveRun(): void {
    this.guard?.userActed(this.status());
    this.board.keyboard.state.down.fill(0);
    this.typeRun();
  }

  protected takeInput(event: InputEvent): void {
    if (event.type !== 'key') return;
    this.board.keyboard.set(event.key, event.down);
    this.guard?.userActed(this.status());
  }

  protected runBoard(): void {
    for (let ended = false; !ended; ) {
      ended = this.board.run();
      if (this.sighted) return;
    }
    this.board.nextFrame();
  }

  protected symptom(): Crash | null {
    if (this.monitor.lacksTape) return 'TAPE';
    if (this.board.isLockedUp) return 'JAM';
    return this.monitor.hasLostDisplay ? 'CRASH' : null;
  }

  /** The CPU has come to address 0. */
  protected restarted(): void {
    this.crashes.restarted();
  }

  /** Runs until the firmware would take a key. */
  protected runUntilReady(): boolean {
    return this.runUntil(() => this.status().listening !== null, PATIENCE_SECONDS);
  }

  /** Presses ENTER on a command that has been typed, if it has, and runs to the moment at which it begins. */
  protected enterCommand(name: string, isTyped: boolean): void {
    this.board.keyboard.set('ENTER', true);
    const started = isTyped && this.runToSighting('command', PATIENCE_SECONDS);
    this.board.keyboard.set('ENTER', false);
    if (!started || !this.monitor.state.busy) throw this.commandRefused(name);
  }

  protected atPrompt(): boolean {
    const { state, listening } = this.status();
    return state !== 'waiting' && listening === 'line';
  }
}
