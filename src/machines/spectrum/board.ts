import { Z80 } from '../../../cores/z80/z80.ts';
import { Ay } from '../../chips/ay.ts';
import { KeyboardMatrix, NO_KEYS, sinclairHalfRows } from '../../chips/keyboard-matrix.ts';
import { FIRST_SCREEN, LINE_T, lineOffset, ScldVideo } from '../../chips/scld-video.ts';
import { StepSynth } from '../../chips/step-synth.ts';
import { ZxPrinter } from '../../chips/zx-printer.ts';
import type { StickControl } from '../../model/input.ts';
import { type Parts, registersOf } from '../saved-state.ts';
import { Banks } from './banks.ts';
import { Cassette } from './cassette.ts';
import type { Firmware } from './firmware.ts';
import type { Model } from './models.ts';

const PORT = { banks: 0xf4, aySelect: 0xf5, ayData: 0xf6, printer: 0xfb, ula: 0xfe, scld: 0xff };
/** A Spectrum's devices each answer when one address line is low. */
const LINE = { ula: 0x01, printer: 0x04, kempston: 0x20 };
const SCLD = { noInterrupt: 0x40, extension: 0x80 };
const EAR = 0x40;
const SPECTRUM_UNUSED_BITS = 0xa0;
const INTERRUPT_T = 32;
const PIXEL_ROWS = 192;
const PIXELS_T = 128;
/** By bits 3 (tape) and 4 (speaker) of port FEh, which share a pin. */
const SPEAKER_LEVELS = [0, 0.03, 0.37, 0.4];
const TIMEX_STICK: Readonly<Record<StickControl, number>> = { up: 1, down: 2, left: 4, right: 8, fire: 0x80 };
const KEMPSTON_STICK: Readonly<Record<StickControl, number>> = { right: 1, left: 2, down: 4, up: 8, fire: 0x10 };
/** This many quick reads of port FEh, with interrupts off and a register counting, are a loader timing an edge. */
const LOADER_READS = 32;
const LOADER_GAP_T = 300;

/** What the machine around the board is told. */
export interface Hooks {
  /** After a store to an address marked `MARK_WRITE`. */
  stored(address: number): void;
  /** Before an instruction at an address marked `MARK_FETCH`; as `Z80Bus.fetch`. */
  fetching(address: number, opcode: number): number;
  keyboardRead(port: number): void;
  stickRead(): void;
  enteredRom(target: number): void;
  interrupting(): void;
}

/** The CPU and chips of a Spectrum or TS2068, wired together. It knows nothing of BASIC. */
export class Board {
  state = {
    frameStart: 0,
    scld: 0,
    speaker: 0,
    /** On an Issue 3 Spectrum the tape's bit reads low at rest. */
    isIssue3: false,
    sticks: [0, 0],
    loader: { reads: 0, lastRead: 0, port: 0, counters: 0, heardAt: null as number | null },
  };
  readonly model: Model;
  readonly hertz: number;
  readonly cyclesAFrame: number;
  readonly cpu: Z80;
  readonly banks: Banks;
  readonly video: ScldVideo;
  readonly synth: StepSynth;
  readonly keyboard = new KeyboardMatrix(sinclairHalfRows('SYMBOL'));
  readonly cassette = new Cassette();
  readonly printer = new ZxPrinter();
  readonly parts: Parts;
  /** Set by the machine, before the CPU runs. */
  hooks!: Hooks;
  private readonly ay: Ay;

  constructor(model: Model, firmware: Firmware, ramKb: number) {
    const cpu: Z80 = new Z80({
      fetch: (address, opcode) => this.hooks.fetching(address, opcode),
      enterRom: (target) => this.hooks.enteredRom(target),
      acknowledge: () => {
        this.hooks.interrupting();
        return 0xff;
      },
      write: (address, value) => {
        if (!this.banks.isHome(address)) return;
        cpu.memory[address] = value;
        this.hooks.stored(address);
      },
      input: (port) => this.input(port),
      output: (port, value) => this.output(port, value),
    });
    this.model = model;
    this.hertz = model.hertz;
    this.cyclesAFrame = model.frameT;
    this.cpu = cpu;
    this.banks = new Banks(cpu, firmware.home, firmware.extension, ramKb);
    this.video = new ScldVideo(model.firstPixelT);
    this.synth = new StepSynth(model.hertz);
    this.ay = new Ay(this.synth);
    const { banks, video, ay, keyboard, cassette, printer } = this;
    this.parts = { board: this, cpu: registersOf(cpu), banks, video, ay, keyboard, cassette, printer };
  }

  /** T-states since power-on. */
  get time(): number {
    return this.state.frameStart + this.cpu.t;
  }

  /** Whether a loader has been timing the tape's signal during the last frame. */
  get loading(): boolean {
    const { heardAt } = this.state.loader;
    return heardAt !== null && this.time - heardAt <= this.model.frameT;
  }

  pause(): void {
    this.cpu.stop();
  }

  peek(address: number): number {
    return this.cpu.read(address);
  }

  setStick(port: number, held: readonly StickControl[]): void {
    const bits = this.model.timex ? TIMEX_STICK : KEMPSTON_STICK;
    if (port === 0 || port === 1) this.state.sticks[port] = held.reduce((all, control) => all | bits[control], 0);
  }

  /** Call once the CPU has reached the end of the frame. */
  nextFrame(): void {
    const { frameT } = this.model;
    this.video.endFrame();
    this.ay.endFrame(frameT);
    this.synth.pass(frameT);
    this.cpu.rebase(frameT);
    this.state.frameStart += frameT;
    if ((this.state.scld & SCLD.noInterrupt) === 0) this.cpu.holdInt(INTERRUPT_T);
  }

  private input(port: number): number {
    const { state } = this;
    if (!this.model.timex) {
      if ((port & LINE.ula) === 0) return this.readUla(port, !state.isIssue3) | SPECTRUM_UNUSED_BITS;
      if ((port & LINE.printer) === 0) return this.printer.read(this.time);
      if (port & LINE.kempston) return this.floatingBus();
      this.hooks.stickRead();
      return state.sticks[0];
    }
    switch (port & 0xff) {
      case PORT.ula:
        return this.readUla(port, false);
      case PORT.ayData:
        if (this.ay.portSelected) this.hooks.stickRead();
        return this.ay.read(0xff ^ ((port & 0x100 ? state.sticks[0] : 0) | (port & 0x200 ? state.sticks[1] : 0)));
      case PORT.printer:
        return this.printer.read(this.time);
      case PORT.banks:
        return this.banks.chunks;
      case PORT.scld:
        return state.scld;
      default:
        return 0xff;
    }
  }

  private output(port: number, value: number): void {
    if (!this.model.timex) {
      if ((port & LINE.ula) === 0) this.writeUla(value);
      if ((port & LINE.printer) === 0) this.printer.write(value, this.time);
      return;
    }
    switch (port & 0xff) {
      case PORT.ula:
        this.writeUla(value);
        break;
      case PORT.aySelect:
        this.ay.select(value);
        break;
      case PORT.ayData:
        this.ay.write(value, this.cpu.t);
        break;
      case PORT.printer:
        this.printer.write(value, this.time);
        break;
      case PORT.banks:
        this.banks.select(value, (this.state.scld & SCLD.extension) !== 0);
        break;
      case PORT.scld:
        this.state.scld = value;
        this.video.setMode(value, this.cpu.t);
        this.banks.select(this.banks.chunks, (value & SCLD.extension) !== 0);
    }
  }

  /** A Spectrum's unused port reads what the picture is fetching: two pairs of pixels and colour in every 8 T-states. */
  private floatingBus(): number {
    const { cpu, model } = this;
    const time = cpu.t - model.firstPixelT;
    const [y, t] = [Math.floor(time / LINE_T), time % LINE_T];
    if (time < 0 || y >= PIXEL_ROWS || t >= PIXELS_T || t & 4) return 0xff;
    const column = ((t >> 3) << 1) | ((t >> 1) & 1);
    return cpu.memory[(t & 1 ? 0x5800 | ((y >> 3) << 5) : FIRST_SCREEN + lineOffset(y)) | column];
  }

  private readUla(port: number, restingLevel: boolean): number {
    if (!this.cpu.iff1) this.watchForLoader(port);
    this.hooks.keyboardRead(port);
    const level = this.cassette.state.playing ? (this.cassette.level(this.time) ?? restingLevel) : restingLevel;
    return (this.keyboard.columns(port >> 8) & NO_KEYS) | (level ? EAR : 0);
  }

  private watchForLoader(port: number): void {
    const { cpu, time } = this;
    const { loader } = this.state;
    const counters = cpu.bc + cpu.de + cpu.hl;
    const goesOn = port === loader.port && counters !== loader.counters && time - loader.lastRead < LOADER_GAP_T;
    loader.reads = goesOn ? loader.reads + 1 : 0;
    loader.lastRead = time;
    loader.port = port;
    loader.counters = counters;
    if (loader.reads < LOADER_READS) return;
    loader.heardAt = time;
    this.cassette.play(time);
  }

  private writeUla(value: number): void {
    const { state, cpu } = this;
    const speaker = (value >> 3) & 3;
    if (speaker !== state.speaker) this.synth.step(cpu.t, SPEAKER_LEVELS[speaker] - SPEAKER_LEVELS[state.speaker]);
    state.speaker = speaker;
    this.video.setBorder(value & 7, cpu.t);
  }
}
