import { NO_IRQ } from '../../../cores/mos6502/flags.ts';
import { MARK_TRAP } from '../../../cores/mos6502/mos6502.ts';
import { latin1Bytes } from '../../formats/bytes.ts';
import { contentsOf } from '../../formats/commodore/contents.ts';
import { readPrg } from '../../formats/commodore/prg.ts';
import { writeFloat } from '../../formats/float5.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Frame } from '../../model/frame.ts';
import type { InputEvent } from '../../model/input.ts';
import type { MachineState, Outputs, Status, Variable } from '../../model/machine.ts';
import { CpuMachine } from '../cpu-machine.ts';
import type { Crash } from '../crash-watch.ts';
import { jumpsToItself } from '../mos6502-lock-up.ts';
import { fingerprint } from '../saved-state.ts';
import { CPU_VECTORS, JIFFIES, KEY_BUFFER, KEYS_WAITING, RANDOM_SEED, VECTORS } from './addresses.ts';
import type { Board } from './board.ts';
import { Controls } from './controls.ts';
import { Devices } from './devices/index.ts';
import type { Firmware } from './firmware.ts';
import { Monitor } from './monitor.ts';
import { placeProgram, programLines, savedProgram } from './program.ts';
import { CommodoreGuard } from './rom-guard.ts';
import { screenText } from './screen-text.ts';
import { readVariables } from './variables.ts';
import { Vectors } from './vectors.ts';

const COMMAND_SECONDS = 2;
const JIFFIES_A_DAY = 60 * 60 * 60 * 24;
/** Spreads neighbouring seeds over all 32 bits. */
const SEED_STRIDE = 0x9e3779b1;

export interface Model {
  readonly title: string;
  /** With its options, as in "a 50 Hz 5K VIC-20". */
  readonly description: string;
  readonly joysticks: number;
}

/** A Commodore 64 or a VIC-20, by its board. `command` is what starts the loaded program. */
export class Commodore extends CpuMachine<Board, Monitor, CommodoreGuard | null, { command: string }> {
  private readonly model: Model;
  private readonly vectors: Vectors;
  private readonly controls: Controls;
  private readonly devices: Devices;

  constructor(model: Model, board: Board, firmware: Firmware) {
    const vectors = new Vectors(board);
    const monitor = new Monitor(board, vectors);
    const guard = firmware.entryPoints && new CommodoreGuard(board, monitor, vectors, firmware.entryPoints);
    const devices = new Devices(board, monitor);
    const controls = new Controls(board);
    const images = [firmware.basic, firmware.kernal, firmware.font].map(fingerprint).join(', ');
    const description = `${model.description} with firmware ${firmware.id} (${images})`;
    const parts = { ...devices.parts, vectors, controls };
    super({ title: model.title, description, firmware, board, monitor, guard, parts }, { command: 'RUN' });
    this.model = model;
    this.vectors = vectors;
    this.controls = controls;
    this.devices = devices;
    const reset = board.peekWord(CPU_VECTORS[1]);
    board.cpu.mark(MARK_TRAP, reset);
    board.hooks = {
      stored: (address) => {
        monitor.stored(address);
        vectors.stored(address);
      },
      controlsRead: (stick) => monitor.controlsRead(stick),
      trespass: (address, throughGate) => guard?.trespass(address, throughGate),
      trap: (address) => {
        guard?.trap(address);
        const own = vectors.ownVectorAt(address);
        const sighting = monitor.trap(address, own);
        if (sighting === 'command') devices.commandStarted();
        this.see(sighting);
        if (own !== undefined) devices.datassette.called(own);
        else if (address === reset && board.showsFirmware(reset)) this.crashes.restarted();
        else devices.bus.trap(address);
      },
    };
  }

  boot(): void {
    this.devices.keepingMedia(() => this.powerOn(() => this.atPrompt()));
    // A whole frame, so that there is a picture of the prompt.
    this.advance(null);
    this.vectors.booted();
  }

  attach(file: NamedFile): void {
    this.devices.attach(file);
  }

  load(file: NamedFile): void {
    const { files } = contentsOf(file);
    const program = files.find(({ type, fault }) => type === 'prg' && fault === undefined) ?? file;
    const prg = readPrg({ name: file.name, bytes: program.bytes });
    this.freshen();
    const isBasic = placeProgram(this.board, file.name, prg, this.model.description);
    this.state.command = isBasic ? 'RUN' : `SYS${prg.address}`;
    if (files.length > 1) this.attach(file);
    // What machine code will ask for cannot be told.
    if (prg.tail.length > 0) this.devices.state.isNeeded = true;
  }

  protected giveRun(): void {
    const { board } = this;
    const { command } = this.state;
    board.keys.state.down.fill(0);
    if (!this.atPrompt()) board.divertTo(this.vectors.defaultOf(VECTORS.break));
    const isReady = this.runUntil(() => this.atPrompt(), COMMAND_SECONDS);
    board.pokeBytes(KEY_BUFFER, latin1Bytes(`${command}\r`));
    board.poke(KEYS_WAITING, command.length + 1);
    if (!isReady || !this.runToSighting('command', COMMAND_SECONDS)) throw this.commandRefused(command);
  }

  seed(seed: number): void {
    const { board } = this;
    const spread = Math.imul(seed + 1, SEED_STRIDE) >>> 0;
    const jiffies = (seed >>> 0) % JIFFIES_A_DAY;
    board.pokeBytes(RANDOM_SEED, writeFloat((spread + 0.5) / 2 ** 32, false));
    board.pokeBytes(JIFFIES, [jiffies >> 16, jiffies >> 8, jiffies]);
    board.seedChips(spread);
  }

  /** Most programs want the C64's second port, which does not disturb the keyboard. */
  usualStick(): number {
    return this.monitor.state.sticksRead === 1 ? 0 : this.model.joysticks - 1;
  }

  frame(): Frame {
    return this.board.frame();
  }

  setPictureWanted(wanted: boolean): void {
    this.board.video.logsPicture = wanted;
  }

  setSampleRate(hertz: number): void {
    this.board.setSampleRate(hertz);
  }

  audio(): Float32Array {
    return this.board.sound?.take() ?? new Float32Array(0);
  }

  text(): string[] {
    return screenText(this.board.screen);
  }

  override status(): Status {
    const status = super.status();
    const report = this.devices.refusal;
    return report === null ? status : { ...status, state: 'error', line: null, report };
  }

  lines(): number[] {
    return programLines(this.board);
  }

  program(): NamedFile | null {
    return savedProgram(this.board);
  }

  variables(): Variable[] {
    return readVariables(this.board);
  }

  outputs(): Outputs {
    return this.devices.outputs();
  }

  override restore(state: MachineState): void {
    super.restore(state);
    this.vectors.restored();
  }

  protected takeInput(event: InputEvent): void {
    this.controls.input(event);
  }

  protected runBoard(): void {
    if (this.board.run()) this.monitor.frameEnded();
  }

  protected symptom(): Crash | null {
    const { board } = this;
    const { pc, p, jammed } = board.cpu;
    // With interrupts on, a routine of the program's own may be doing all the work.
    const spins = (p & NO_IRQ) !== 0 && jumpsToItself(board, pc);
    return jammed || spins ? 'JAM' : null;
  }

  private atPrompt(): boolean {
    return this.monitor.state.settled && this.monitor.status().listening === 'line';
  }
}
