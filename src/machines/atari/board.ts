import { MARK_READ, MARK_WRITE, Mos6502 } from '../../../cores/mos6502/mos6502.ts';
import { Antic, VBLANK_LINE, WSYNC } from '../../chips/atari/antic.ts';
import { type CpuCycles, CYCLES_A_LINE, cpuCycles } from '../../chips/atari/dma.ts';
import { Gtia, TRIGGERS } from '../../chips/atari/gtia.ts';
import { CONSOL } from '../../chips/atari/objects.ts';
import { Pia } from '../../chips/atari/pia.ts';
import { KBCODE, Pokey, SKSTAT, STIMER } from '../../chips/atari/pokey.ts';
import { PokeySound } from '../../chips/atari/pokey-sound.ts';
import { Memory } from '../memory.ts';
import { type Parts, registersOf } from '../saved-state.ts';
import { HARDWARE, HARDWARE_END } from './addresses.ts';
import { Banks } from './banks.ts';

const STANDARDS = { 60: { hertz: 1_789_772.5, lines: 262 }, 50: { hertz: 1_773_447, lines: 312 } };
const GTIA_PAGE = 0xd0;
const POKEY_PAGE = 0xd2;
const PIA_PAGE = 0xd3;
const ANTIC_PAGE = 0xd4;
const CHIPS_END = 0xd500;

/** How the machine hears of the addresses that it has marked. */
export interface Hooks {
  loaded(address: number): void;
  stored(address: number): void;
  /** A register of the keyboard, a joystick, a paddle or the console keys was read. */
  controlsRead(): void;
  trap(address: number): void;
  trespass(address: number, throughGate: boolean): void;
}

const nothing = (): void => {};

function isControl(address: number): boolean {
  const page = address >> 8;
  if (page === GTIA_PAGE) return (address & 0x1c) === TRIGGERS || (address & 0x1f) === CONSOL;
  if (page === POKEY_PAGE) return (address & 15) <= KBCODE || (address & 15) === SKSTAT;
  return page === PIA_PAGE && (address & 3) === 0;
}

/**
 * An 800XL's CPU and chips, run a scan line at a time. The CPU's clock counts only the cycles that ANTIC leaves it, from
 * the start of the line. A frame begins with its vertical blank, which so sees the input given just before it.
 */
export class Board extends Memory {
  state = { lineStart: 0, inLine: false, fetches: 0, awaitsSync: false };
  hooks: Hooks = { loaded: nothing, stored: nothing, controlsRead: nothing, trap: nothing, trespass: nothing };
  readonly hertz: number;
  readonly cyclesAFrame: number;
  readonly cpu: Mos6502;
  readonly banks: Banks;
  readonly antic: Antic;
  readonly gtia: Gtia;
  readonly pokey = new Pokey();
  readonly pia = new Pia();
  readonly parts: Parts;
  private sound: PokeySound | null = null;
  private cycles: CpuCycles = cpuCycles(0);
  private paused = false;

  constructor(os: Uint8Array, basic: Uint8Array, frameRate: 50 | 60) {
    super();
    const { hertz, lines } = STANDARDS[frameRate];
    const cpu = new Mos6502({
      read: (address) => this.read(address),
      write: (address, value) => this.write(address, value),
      trap: (address) => this.hooks.trap(address),
      trespass: (address, throughGate) => this.hooks.trespass(address, throughGate),
    });
    cpu.memory.fill(0xff, HARDWARE, HARDWARE_END);
    cpu.mark(MARK_WRITE, HARDWARE, HARDWARE_END);
    cpu.mark(MARK_READ, HARDWARE, CHIPS_END);
    this.cpu = cpu;
    this.hertz = hertz;
    this.cyclesAFrame = lines * CYCLES_A_LINE;
    this.banks = new Banks(cpu, os, basic);
    this.gtia = new Gtia(frameRate === 50);
    this.antic = new Antic(cpu.memory, this.gtia, lines);
    const { banks, antic, gtia, pokey, pia } = this;
    this.parts = { board: this, cpu: registersOf(cpu), banks, antic, gtia, pokey, pia };
    this.reset();
  }

  /** Machine cycles since power-on. */
  get time(): number {
    return this.state.lineStart + (this.state.inLine ? this.cycle : 0);
  }

  /** What the RESET key does on the XL. */
  reset(): void {
    this.antic.reset();
    this.pia.reset();
    this.banks.select(this.pia.pins(1));
    const { t } = this.cpu;
    this.cpu.reset();
    this.cpu.t = t;
  }

  /** Call when the parts have been given other states. */
  restored(): void {
    this.antic.unlogged = false;
    this.cycles = cpuCycles(this.state.fetches);
    this.sound?.jumpTo(this.time);
  }

  /** Runs to the end of the frame and returns true, or returns false where a hook called `pause`. */
  run(): boolean {
    const { state, cpu, antic } = this;
    this.paused = false;
    do {
      if (!state.inLine) this.startLine();
      if (antic.state.due !== 0) {
        cpu.run(this.cycles.beforeNmi);
        if (this.paused) return false;
        if (antic.raiseDue()) cpu.nmi();
      }
      if (state.awaitsSync && cpu.t < this.cycles.beforeSync) {
        cpu.t = this.cycles.beforeSync;
        state.awaitsSync = false;
      }
      cpu.run(this.cycles.count);
      if (this.paused) return false;
      this.endLine();
    } while (antic.state.line !== VBLANK_LINE);
    this.makeSound();
    return true;
  }

  pause(): void {
    this.paused = true;
    this.cpu.stop();
  }

  /** Call after changing POKEY from outside the CPU. */
  updateIrq(): void {
    this.cpu.setIrq(this.pokey.irq);
  }

  setSampleRate(hertz: number): void {
    this.sound = hertz > 0 ? new PokeySound(this.hertz, hertz, this.time) : null;
  }

  takeSound(): Float32Array {
    return this.sound?.take() ?? new Float32Array(0);
  }

  peek(address: number): number {
    switch (address >> 8) {
      case GTIA_PAGE:
        return this.gtia.peek(address & 0x1f);
      case POKEY_PAGE:
        return this.pokey.read(address & 15, this.time);
      case PIA_PAGE:
        return this.pia.read(address & 3);
      case ANTIC_PAGE:
        return this.antic.read(address & 15, this.time - this.state.lineStart);
      default:
        return this.cpu.memory[address & 0xffff];
    }
  }

  /** Stores in RAM, unseen by the hooks. */
  poke(address: number, value: number): void {
    const at = address & 0xffff;
    if (!this.banks.isRom(at) && (at < HARDWARE || at >= HARDWARE_END)) this.cpu.memory[at] = value;
  }

  private get cycle(): number {
    return this.cycles.machineCycle[this.cpu.t];
  }

  private startLine(): void {
    const { state, antic } = this;
    this.gtia.startLine(antic.state.line);
    state.fetches = antic.fetchLine();
    state.inLine = true;
    this.cycles = cpuCycles(state.fetches);
    if (state.awaitsSync) this.cpu.t = this.cycles.beforeNmi;
    if (state.lineStart >= this.pokey.state.nextEventAt) {
      this.pokey.catchUp(state.lineStart);
      this.updateIrq();
    }
  }

  private endLine(): void {
    const { state, antic } = this;
    this.gtia.endLine();
    this.cpu.t -= this.cycles.count;
    state.lineStart += CYCLES_A_LINE;
    state.inLine = false;
    antic.state.line = (antic.state.line + 1) % antic.linesAFrame;
  }

  private makeSound(): void {
    this.sound?.advance(this.time, this.pokey.state.registers, this.gtia.speakerIsOut);
  }

  private read(address: number): number {
    if (address < HARDWARE) {
      this.hooks.loaded(address);
      return this.cpu.memory[address];
    }
    if (isControl(address)) this.hooks.controlsRead();
    return address >> 8 === GTIA_PAGE ? this.gtia.read(address & 0x1f, 2 * this.cycle) : this.peek(address);
  }

  private write(address: number, value: number): void {
    if (address < HARDWARE) {
      this.cpu.memory[address] = value;
      this.hooks.stored(address);
      return;
    }
    this.antic.catchUp();
    switch (address >> 8) {
      case GTIA_PAGE:
        if ((address & 0x1f) === CONSOL) this.makeSound();
        this.gtia.write(address & 0x1f, value, 2 * this.cycle + 1);
        break;
      case POKEY_PAGE:
        this.makeSound();
        this.pokey.write(address & 15, value, this.time);
        if ((address & 15) === STIMER) this.sound?.restart(this.pokey.state.registers);
        this.updateIrq();
        break;
      case PIA_PAGE:
        this.pia.write(address & 3, value);
        this.banks.select(this.pia.pins(1));
        break;
      case ANTIC_PAGE:
        if ((address & 15) === WSYNC) this.waitForSync();
        else this.antic.write(address & 15, value);
    }
  }

  /** A store too late for this line's horizontal blank waits for the next one's. */
  private waitForSync(): void {
    const { cpu, cycles } = this;
    this.state.awaitsSync = cpu.t >= cycles.beforeSync;
    cpu.t = this.state.awaitsSync ? Math.max(cpu.t, cycles.count) : cycles.beforeSync - 1;
  }
}
