import { Cia, PORT_A, PORT_B } from '../../chips/commodore/cia.ts';
import { PADDLE_X, PADDLE_Y, Sid } from '../../chips/commodore/sid.ts';
import { SidSound } from '../../chips/commodore/sid-sound.ts';
import { Vic2 } from '../../chips/commodore/vic2.ts';
import { Vic2Painter } from '../../chips/commodore/vic2-painter.ts';
import type { Frame } from '../../model/frame.ts';
import type { Parts } from '../saved-state.ts';
import { Board, NO_PADDLE, type Roms, type ScreenLayout } from './board.ts';
import { BASIC, C64Memory } from './c64-memory.ts';

const STANDARDS = {
  50: { hertz: 985_248, lines: 312, cyclesALine: 63 },
  60: { hertz: 1_022_727, lines: 263, cyclesALine: 65 },
};

/** In the order of the KERNAL's key numbers, with two spaces between rows. */
const MATRIX = `DEL ENTER RIGHT F7 F1 F3 F5 DOWN  3 W A 4 Z S E SHIFT  5 R D 6 C F T X  7 Y G 8 B H U V
  9 I J 0 M K O N  + P L - . : @ ,  £ * ; HOME RSHIFT = ↑ /  1 ← CTRL 2 SPACE COMMODORE Q STOP`;

const SID = 0xd400;
const COLOUR_RAM = 0xd800;
const CIA_1 = 0xdc00;
const CIA_2 = 0xdd00;
const EXPANSION = 0xde00;
/** Bits of the second CIA's port A: the serial bus's clock and data, which it pulls low by a 1 and reads two bits up. */
const SERIAL_OUT = 0x30;
const VIDEO_BANK = 0x03;

/** A Commodore 64's CPU and chips. */
export class C64Board extends Board {
  protected readonly chips: Parts;
  private readonly memory: C64Memory;
  readonly video: Vic2;
  private readonly sid = new Sid();
  private readonly cia1: Cia;
  private readonly cia2: Cia;
  sound: SidSound | null = null;
  private painter: Vic2Painter | null = null;

  constructor(roms: Roms, frameRate: 50 | 60) {
    const { hertz, lines, cyclesALine } = STANDARDS[frameRate];
    super(hertz, lines * cyclesALine, MATRIX, roms, BASIC);
    this.memory = new C64Memory(this.cpu, roms);
    this.video = new Vic2(this.memory, lines, cyclesALine);
    this.cia1 = new Cia(hertz, frameRate);
    this.cia2 = new Cia(hertz, frameRate);
    const { memory, video, sid, cia1, cia2 } = this;
    this.chips = { memory, video, sprites: video.sprites, sid, cia1, cia2, clock1: cia1.clock, clock2: cia2.clock };
    this.cpu.reset();
  }

  get screen(): ScreenLayout {
    const { screenAddress, romFont } = this.video;
    const codeAt = (cell: number): number => this.memory.videoByte(screenAddress + cell);
    return { columns: 40, rows: 25, isLowerCase: romFont === 1, codeAt };
  }

  frame(): Frame {
    this.painter ??= new Vic2Painter(this.memory.font);
    return this.painter.paint(this.video.state.shown);
  }

  setSampleRate(hertz: number): void {
    this.sound = hertz > 0 ? new SidSound(this.hertz, hertz) : null;
    this.restored();
  }

  restored(): void {
    this.sound?.follow(this.sid, this.time);
  }

  pressRestore(): void {
    if (!this.state.nmiIsLow) this.cpu.nmi();
  }

  seedChips(seed: number): void {
    const timer = this.cia1.state.a;
    this.sid.catchUp(this.time);
    this.sid.seedNoise(seed);
    timer.count = seed % (timer.latch + 1);
  }

  hasRam(): boolean {
    return true;
  }

  store(address: number, value: number): void {
    this.memory.store(address, value);
  }

  peek(address: number): number {
    if (!this.memory.isIo(address)) return this.cpu.memory[address];
    if (address < SID) return this.video.peek(address & 0x3f, this.cpu.t);
    if (address < COLOUR_RAM) return this.peekSid(address & 0x1f);
    if (address < CIA_1) return this.memory.colours[address & 0x3ff];
    if (address < CIA_2) return this.peekCia1(address & 15);
    if (address >= EXPANSION) return 0;
    const value = this.cia2.peek(address & 15);
    return (address & 15) === PORT_A ? value & ~((value & SERIAL_OUT) << 2) : value;
  }

  protected get nextStop(): number {
    const interruptAt = Math.min(this.cia1.nextInterruptAt, this.cia2.nextInterruptAt);
    return Math.min(this.video.nextStop, interruptAt - this.state.frameStart);
  }

  protected catchUp(): void {
    const { cpu, video } = this;
    video.catchUp(cpu.t);
    cpu.t += video.state.stolen;
    video.state.stolen = 0;
    this.cia1.catchUp(this.time);
    this.cia2.catchUp(this.time);
    this.updateInterrupts();
  }

  protected endFrame(): void {
    this.video.endFrame();
    this.sound?.advance(this.time);
  }

  protected read(address: number): number {
    if (!this.memory.isIo(address)) return this.cpu.memory[address];
    const cia = this.ciaAt(address);
    const isSid = address >= SID && address < COLOUR_RAM;
    if (address < SID) this.video.catchUp(this.cpu.t);
    if (isSid) this.sid.catchUp(this.time);
    cia?.catchUp(this.time);
    const value = this.peek(address);
    if (address < SID) this.video.touch(address & 0x3f, this.cpu.t);
    if (isSid && ((address & 0x1f) === PADDLE_X || (address & 0x1f) === PADDLE_Y)) this.hooks.controlsRead(null);
    if (cia === this.cia1 && (address & 15) <= PORT_B) this.hooks.controlsRead((address & 15) === PORT_A ? 1 : 0);
    if (cia !== null) {
      cia.touch(address & 15);
      this.chipChanged();
    }
    return value;
  }

  protected write(address: number, value: number): void {
    const { memory, video } = this;
    if (!memory.isIo(address)) {
      memory.store(address, value);
      this.hooks.stored(address);
    } else if (address < SID) {
      video.catchUp(this.cpu.t);
      video.write(address & 0x3f, value, this.cpu.t);
      this.chipChanged();
    } else if (address < COLOUR_RAM) {
      this.sound?.write(address & 0x1f, value, this.time);
      this.sid.catchUp(this.time);
      this.sid.write(address & 0x1f, value);
    } else if (address < CIA_1) {
      memory.colours[address & 0x3ff] = value & 15;
    } else {
      const cia = this.ciaAt(address);
      cia?.catchUp(this.time);
      cia?.write(address & 15, value);
      video.catchUp(this.cpu.t);
      memory.videoBank = (~this.cia2.pins(PORT_A) & VIDEO_BANK) << 14;
      this.chipChanged();
    }
  }

  private ciaAt(address: number): Cia | null {
    return address < CIA_1 || address >= EXPANSION ? null : address < CIA_2 ? this.cia1 : this.cia2;
  }

  /** The keyboard lies between the two ports. The second joystick shares port A, and the first port B. */
  private peekCia1(register: number): number {
    const { cia1, keys, state } = this;
    if (register > PORT_B) return cia1.peek(register);
    const rows = cia1.pins(PORT_A) & ~state.ports[1];
    const columns = cia1.pins(PORT_B) & ~state.ports[0];
    return register === PORT_A ? rows & keys.rows(columns) : columns & keys.columns(rows);
  }

  /** The top two bits of the first CIA's port A switch in either control port's paddles. */
  private peekSid(register: number): number {
    if (register !== PADDLE_X && register !== PADDLE_Y) return this.sid.peek(register);
    const switches = this.cia1.pins(PORT_A) >> 6;
    const inPort = (port: number): number =>
      (switches >> port) & 1 ? this.state.paddles[2 * port + register - PADDLE_X] : NO_PADDLE;
    return Math.min(inPort(0), inPort(1));
  }

  protected updateInterrupts(): void {
    this.cpu.setIrq(this.cia1.state.interrupting || this.video.interrupting);
    this.setNmi(this.cia2.state.interrupting);
  }
}
