import { DECIMAL, NO_IRQ } from '../../../cores/mos6502/flags.ts';
import { Mos6502 } from '../../../cores/mos6502/mos6502.ts';
import { KeyboardMatrix } from '../../chips/keyboard-matrix.ts';
import type { Frame } from '../../model/frame.ts';
import { Memory } from '../memory.ts';
import { type Parts, registersOf } from '../saved-state.ts';
import { IdleLoop } from './idle-loop.ts';

/** BASIC and the KERNAL are 8K each, and the font 4K. */
export interface Roms {
  readonly basic: Uint8Array;
  readonly kernal: Uint8Array;
  readonly font: Uint8Array;
}

/** How the machine hears of the addresses that it has marked. */
export interface Hooks {
  stored(address: number): void;
  /** A variable or register of the keyboard, a joystick or a paddle was read. `stick` is the joystick that it shows, if any. */
  controlsRead(stick: number | null): void;
  trap(address: number): void;
  trespass(address: number, throughGate: boolean): void;
}

/** Where the video chip takes its characters from. */
export interface ScreenLayout {
  readonly columns: number;
  readonly rows: number;
  /** It shows the ROM's second set. */
  readonly isLowerCase: boolean;
  codeAt(cell: number): number;
}

/** Bits of a control port. A pair of paddles has its buttons on left and right. */
export const STICK_BITS = { up: 0x01, down: 0x02, left: 0x04, right: 0x08, fire: 0x10 } as const;
/** What the chips measure where there is no paddle. */
export const NO_PADDLE = 0xff;

export const KERNAL = 0xe000;
export const ROM_BYTES = 0x2000;
const SYSTEM_RAM_END = 0x400;

const nothing = (): void => {};

/**
 * What a C64 and a VIC-20 have in common. The CPU's clock counts from the start of the frame. It runs in stretches, up
 * to the next moment at which a chip needs it, and the chips catch up after each or when the CPU touches them.
 */
export abstract class Board extends Memory {
  state = {
    frameStart: 0,
    nmiIsLow: false,
    /** What is held, as `STICK_BITS`, in each control port. */
    ports: [0, 0],
    paddles: new Uint8Array(4).fill(NO_PADDLE),
  };
  hooks: Hooks = { stored: nothing, controlsRead: nothing, trap: nothing, trespass: nothing };
  readonly hertz: number;
  readonly cyclesAFrame: number;
  readonly cpu: Mos6502;
  readonly keys: KeyboardMatrix;
  /** The start and end of BASIC's ROM, and of the KERNAL's. */
  readonly firmwareRanges: readonly (readonly [number, number])[];
  private readonly roms: Roms;
  private readonly idleLoop: IdleLoop;
  private paused = false;
  /** Where the stretch that is being run ends. */
  private stop = 0;

  /** `matrix` names the keys in the order of the KERNAL's key numbers, with two spaces or more after each row. */
  constructor(hertz: number, cyclesAFrame: number, matrix: string, roms: Roms, basicStart: number) {
    super();
    this.roms = roms;
    this.firmwareRanges = [basicStart, KERNAL].map((start) => [start, start + ROM_BYTES]);
    this.hertz = hertz;
    this.cyclesAFrame = cyclesAFrame;
    this.keys = new KeyboardMatrix(matrix.split(/\s{2,}/).map((row) => row.split(' ')));
    this.cpu = new Mos6502({
      read: (address) => (address < SYSTEM_RAM_END ? this.readVariable(address) : this.readChip(address)),
      write: (address, value) => this.write(address, value),
      trap: (address) => this.hooks.trap(address),
      trespass: (address, throughGate) => this.hooks.trespass(address, throughGate),
    });
    this.idleLoop = new IdleLoop(this.cpu);
  }

  abstract readonly screen: ScreenLayout;
  abstract readonly video: { logsPicture: boolean };
  /** Null unless someone listens. */
  abstract sound: { take(): Float32Array } | null;
  /** The picture of the last whole frame. */
  abstract frame(): Frame;
  abstract setSampleRate(hertz: number): void;
  /** Call when the parts have been given other states. */
  abstract restored(): void;
  abstract pressRestore(): void;
  /** Sets the timers and the noise that programs take random numbers from. */
  abstract seedChips(seed: number): void;
  /** Whether there is RAM here, even if under a ROM. */
  abstract hasRam(address: number): boolean;
  /** Stores in the RAM, even under the chips. */
  abstract store(address: number, value: number): void;
  protected abstract readonly chips: Parts;
  /** The cycle of the frame at which a chip next needs the CPU to stop. */
  protected abstract readonly nextStop: number;
  protected abstract catchUp(): void;
  protected abstract updateInterrupts(): void;
  protected abstract endFrame(): void;
  protected abstract read(address: number): number;
  protected abstract write(address: number, value: number): void;

  get parts(): Parts {
    return { board: this, cpu: registersOf(this.cpu), keys: this.keys, ...this.chips };
  }

  /** Cycles since power-on. */
  get time(): number {
    return this.state.frameStart + this.cpu.t;
  }

  /** Runs to the end of the frame and returns true, or returns false where a hook called `pause`. */
  run(): boolean {
    const { cpu, cyclesAFrame, idleLoop } = this;
    this.paused = false;
    while (cpu.t < cyclesAFrame) {
      this.stop = Math.min(cyclesAFrame, this.nextStop);
      cpu.run(this.stop);
      if (idleLoop.isSuspected) idleLoop.pass(this.stop);
      this.catchUp();
      if (this.paused) return false;
    }
    cpu.t -= cyclesAFrame;
    this.state.frameStart += cyclesAFrame;
    idleLoop.frameEnded();
    this.endFrame();
    return true;
  }

  pause(): void {
    this.paused = true;
    this.cpu.stop();
  }

  isFirmwareAddress(address: number): boolean {
    const basic = this.firmwareRanges[0];
    return address >= KERNAL || (address >= basic[0] && address < basic[1]);
  }

  /** Whether the firmware's code is at this address, in its ROM or in a program's copy of it in the RAM beneath. */
  showsFirmware(address: number): boolean {
    if (!this.isFirmwareAddress(address)) return false;
    const rom = address >= KERNAL ? this.roms.kernal : this.roms.basic;
    for (let at = 0; at < 4; at++) if (this.cpu.memory[address + at] !== rom[(address % ROM_BYTES) + at]) return false;
    return true;
  }

  /** Enters a routine of the firmware's as an interrupt would, never to come back. */
  divertTo(routine: number): void {
    this.cpu.p = (this.cpu.p & ~DECIMAL) | NO_IRQ;
    this.cpu.pc = routine;
  }

  /** Stores as the CPU would. */
  poke(address: number, value: number): void {
    this.write(address & 0xffff, value & 0xff);
  }

  /** The stretch ends here, since the next stop may have moved. */
  protected chipChanged(): void {
    this.updateInterrupts();
    this.cpu.stop();
  }

  /** The CPU takes a non-maskable interrupt as the line falls. */
  protected setNmi(isLow: boolean): void {
    if (isLow && !this.state.nmiIsLow) this.cpu.nmi();
    this.state.nmiIsLow = isLow;
  }

  private readVariable(address: number): number {
    this.hooks.controlsRead(null);
    this.idleLoop.variableRead(this.stop);
    return this.cpu.memory[address];
  }

  private readChip(address: number): number {
    this.idleLoop.chipRead();
    return this.read(address);
  }
}
