import { MARK_TRAP } from '../../../cores/mos6502/mos6502.ts';
import { Painter } from '../../chips/atari/painter.ts';
import { atariProgram } from '../../dialects/atari/index.ts';
import { wordAt } from '../../formats/bytes.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Frame } from '../../model/frame.ts';
import type { InputEvent } from '../../model/input.ts';
import type { Outputs, Status, Variable } from '../../model/machine.ts';
import type { MachineOptions } from '../../model/system.ts';
import { CpuMachine } from '../cpu-machine.ts';
import type { Crash } from '../crash-watch.ts';
import { jumpsToItself } from '../mos6502-lock-up.ts';
import { fingerprint } from '../saved-state.ts';
import { CH, CIOV, COLDSV, EDITRV, OS_START, PUT_VECTOR, RTCLOK } from './addresses.ts';
import { Board } from './board.ts';
import { Controls } from './controls.ts';
import { NOT_FOUND } from './errors.ts';
import type { Firmware } from './firmware.ts';
import { keyCode, SHIFT_BIT } from './keyboard.ts';
import { Monitor } from './monitor.ts';
import { Peripherals } from './peripherals.ts';
import { placeProgram, programLines, readVariables, savedProgram } from './program.ts';
import { AtariGuard } from './rom-guard.ts';
import { screenText } from './screen-text.ts';

const PROMPT_SECONDS = 10;
const KEY_SECONDS = 2;
const NOISE_CYCLES = 2 ** 17 - 1;
/** Spreads neighbouring seeds far apart in POKEY's noise. */
const SEED_STRIDE = 81_007;

export class Atari extends CpuMachine<Board, Monitor, AtariGuard> {
  private readonly controls: Controls;
  private readonly peripherals: Peripherals;
  private painter: Painter | null = null;

  constructor(firmware: Firmware, { frameRate }: MachineOptions) {
    const { os, basic } = firmware;
    const board = new Board(os.image, basic.image, frameRate);
    const monitor = new Monitor(board, (wordAt(os.image, EDITRV + PUT_VECTOR - OS_START) + 1) & 0xffff);
    const guard = new AtariGuard(board, monitor, firmware);
    const peripherals = new Peripherals(board);
    const controls = new Controls(board);
    const images = `${fingerprint(os.image)}, ${fingerprint(basic.image)}`;
    const description = `a ${frameRate} Hz Atari 800XL with firmware ${firmware.id} (${images})`;
    const parts = { ...peripherals.parts, controls };
    super({ title: 'Atari', description, firmware, board, monitor, guard, parts }, {});
    this.peripherals = peripherals;
    this.controls = controls;
    board.cpu.mark(MARK_TRAP, CIOV);
    board.cpu.mark(MARK_TRAP, COLDSV);
    board.hooks = {
      loaded: (address) => this.see(monitor.loaded(address)),
      stored: (address) => monitor.stored(address),
      controlsRead: () => monitor.controlsRead(),
      trespass: (address, throughGate) => guard.trespass(address, throughGate),
      trap: (address) => {
        guard.trap(address);
        if (address === COLDSV) this.crashes.restarted();
        for (const part of [monitor, peripherals]) {
          if (address === CIOV) part.cioCalled();
          else part.trap(address);
        }
      },
    };
  }

  boot(): void {
    this.peripherals.withoutMedia(() => {
      this.powerOn(() => this.atPrompt());
      // A whole frame, so that there is a picture of the prompt.
      this.advance(null);
    });
    this.guard.booted();
  }

  attach(file: NamedFile): void {
    this.peripherals.attach(file);
  }

  load(file: NamedFile): void {
    const bytes = atariProgram(file);
    this.freshen();
    placeProgram(this.board, { name: file.name, bytes });
    this.peripherals.attachRest(file);
  }

  protected giveRun(): void {
    const { board } = this;
    this.controls.releaseKeys();
    if (!this.atPrompt()) board.reset();
    // Shifted letters are capitals whatever the lock.
    const keys = [...[...'RUN'].map((name) => (keyCode(name) ?? 0) | SHIFT_BIT), keyCode('ENTER') ?? 0];
    const typed = keys.every((code) => {
      const ready = this.runUntil(() => this.atPrompt(), PROMPT_SECONDS);
      board.poke(CH, code);
      return ready;
    });
    if (!typed || !this.runToSighting('command', KEY_SECONDS)) throw this.commandRefused('RUN');
  }

  seed(seed: number): void {
    const { board } = this;
    // By the clock, the least difference in firmware or in the moment of a key would give other numbers.
    board.pokey.state.drawnAt = (((seed >>> 0) % NOISE_CYCLES) * SEED_STRIDE) % NOISE_CYCLES;
    board.pokeBytes(RTCLOK, [seed >> 16, seed >> 8, seed]);
  }

  frame(): Frame {
    this.painter ??= new Painter();
    return this.painter.paint(this.board.gtia.state.shown);
  }

  setPictureWanted(wanted: boolean): void {
    this.board.antic.isWatched = wanted;
  }

  setSampleRate(hertz: number): void {
    this.board.setSampleRate(hertz);
  }

  audio(): Float32Array {
    return this.board.takeSound();
  }

  text(): string[] {
    return screenText(this.board);
  }

  override status(): Status {
    const status = super.status();
    const { report } = status;
    if (report?.code !== `${NOT_FOUND}`) return status;
    return { ...status, report: { ...report, text: `${report.text}: D:${this.peripherals.missingFile}` } };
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
    return this.peripherals.outputs();
  }

  protected takeInput(event: InputEvent): void {
    this.controls.input(event);
  }

  protected runBoard(): void {
    this.board.run();
  }

  protected symptom(): Crash | null {
    if (this.peripherals.lacksTape && this.monitor.status().state === 'waiting') return 'TAPE';
    if (this.guard.isInEmptyMemory) return 'JAM';
    return jumpsToItself(this.board, this.board.cpu.pc) && !this.guard.hasOwnInterrupts ? 'JAM' : null;
  }

  private atPrompt(): boolean {
    return this.monitor.state.settled && this.monitor.status().listening === 'line';
  }
}
