import { MARK_READ, MARK_READ_ONLY, MARK_WRITE } from '../../../cores/mos6502/mos6502.ts';
import { PORT_A, PORT_B, QUIET_PORT_A, Via } from '../../chips/commodore/via.ts';
import { PADDLE_X, PADDLE_Y, Vic } from '../../chips/commodore/vic.ts';
import { VicPainter } from '../../chips/commodore/vic-painter.ts';
import { VicSound } from '../../chips/commodore/vic-sound.ts';
import type { Frame } from '../../model/frame.ts';
import type { Parts } from '../saved-state.ts';
import { Board, KERNAL, type Roms, type ScreenLayout, STICK_BITS } from './board.ts';

const STANDARDS = {
  50: { hertz: 1_108_404, lines: 312, cyclesALine: 71, firstRaster: 40, centredLeft: 12 },
  60: { hertz: 1_022_727, lines: 261, cyclesALine: 65, firstRaster: 14, centredLeft: 5 },
};

/** In the order of the KERNAL's key numbers, with two spaces between rows. */
const MATRIX = `1 3 5 7 9 + £ DEL  ← W R Y I P * ENTER  CTRL A D G J L ; RIGHT  STOP SHIFT X V N , / DOWN
  SPACE Z C B M . RSHIFT F1  COMMODORE S F H K : = F3  Q E T U O @ ↑ F5  2 4 6 8 0 - HOME F7`;

/** The 3K cartridge fills the hole below the built-in RAM, and the larger ones go on above it. */
const HOLE = 0x0400;
const BUILT_IN = 0x1000;
const BUILT_IN_END = 0x2000;
const BUILT_IN_KB = 5;
const HOLE_KB = 3;
const FONT = 0x8000;
const LOWER_CASE_FONT = 0x8800;
const VIDEO = 0x9000;
const VIAS = 0x9100;
const COLOUR_RAM = 0x9400;
const COLOUR_RAM_END = 0x9800;
const BASIC = 0xc000;
/** The address lines that select the VIAs. */
const VIA_1 = 0x10;
const VIA_2 = 0x20;
/** The joystick's right is on the second VIA's port B. The rest is on the first's port A, from bit 2. */
const STICK_RIGHT = 0x80;

/** A VIC-20's CPU and chips. */
export class Vic20Board extends Board {
  protected readonly chips: Parts;
  readonly video: Vic;
  private readonly via1 = new Via();
  private readonly via2 = new Via();
  private readonly centredLeft: number;
  sound: VicSound | null = null;
  private painter: VicPainter | null = null;

  /** `ramKb` is the total. */
  constructor(roms: Roms, frameRate: 50 | 60, ramKb: number) {
    const standard = STANDARDS[frameRate];
    super(standard.hertz, standard.lines * standard.cyclesALine, MATRIX, roms, BASIC);
    const { cpu, via1, via2 } = this;
    const { memory } = cpu;
    const addedKb = ramKb - BUILT_IN_KB;
    const top = BUILT_IN_END + (addedKb > HOLE_KB ? 1024 * addedKb : 0);
    if (addedKb !== HOLE_KB) this.leaveEmpty(HOLE, BUILT_IN);
    this.leaveEmpty(top, 0x10000);
    memory.fill(0, COLOUR_RAM, COLOUR_RAM_END);
    memory.set(roms.font, FONT);
    memory.set(roms.basic, BASIC);
    memory.set(roms.kernal, KERNAL);
    cpu.mark(MARK_READ, VIDEO, COLOUR_RAM);
    cpu.mark(MARK_WRITE, VIDEO, COLOUR_RAM_END);
    this.video = new Vic(memory, standard);
    this.centredLeft = standard.centredLeft;
    const ram = {
      get state(): { ram: Uint8Array; colours: Uint8Array } {
        return { ram: memory.subarray(0, top), colours: memory.subarray(COLOUR_RAM, COLOUR_RAM_END) };
      },
      set state({ ram, colours }: { ram: Uint8Array; colours: Uint8Array }) {
        memory.set(ram);
        memory.set(colours, COLOUR_RAM);
      },
    };
    this.chips = { memory: ram, video: this.video, via1, via2 };
    cpu.reset();
  }

  get screen(): ScreenLayout {
    const { video, cpu } = this;
    const codeAt = (cell: number): number => cpu.memory[video.cellAddress(cell)];
    return { columns: video.columns, rows: video.rows, isLowerCase: video.fontAddress === LOWER_CASE_FONT, codeAt };
  }

  frame(): Frame {
    this.painter ??= new VicPainter(this.centredLeft);
    return this.painter.paint(this.video.state.shown);
  }

  setSampleRate(hertz: number): void {
    this.sound = hertz > 0 ? new VicSound(this.hertz, hertz) : null;
    this.restored();
  }

  restored(): void {
    this.sound?.jumpTo(this.time);
  }

  pressRestore(): void {
    this.via1.strobe();
    this.updateInterrupts();
  }

  seedChips(seed: number): void {
    Object.assign(this.via1.state, { count1: seed & 0xffff, count2: seed >>> 16 });
  }

  hasRam(address: number): boolean {
    return (this.cpu.marks[address] & MARK_READ_ONLY) === 0 || (address >= COLOUR_RAM && address < COLOUR_RAM_END);
  }

  store(address: number, value: number): void {
    this.write(address, value);
  }

  peek(address: number): number {
    const register = address & 15;
    const { state, keys, via1, via2 } = this;
    if (address >> 8 === VIDEO >> 8) {
      const isPaddle = register === PADDLE_X || register === PADDLE_Y;
      return isPaddle ? state.paddles[register - PADDLE_X] : this.video.peek(register, this.cpu.t);
    }
    const via = this.viaAt(address);
    if (via === null) return this.cpu.memory[address];
    const held = state.ports[0];
    const value = via.peek(register);
    if (register === PORT_A || register === QUIET_PORT_A) {
      if (via === via1) return value & ~(((held & 7) << 2) | ((held & STICK_BITS.fire) << 1));
      return value & keys.columns(via2.pins(PORT_B));
    }
    if (register !== PORT_B || via === via1) return value;
    return value & keys.rows(via2.pins(PORT_A)) & ~(held & STICK_BITS.right ? STICK_RIGHT : 0);
  }

  protected get nextStop(): number {
    const interruptAt = Math.min(this.via1.nextInterruptAt, this.via2.nextInterruptAt);
    return Math.min(this.video.nextStop, interruptAt - this.state.frameStart);
  }

  protected catchUp(): void {
    this.video.catchUp(this.cpu.t);
    this.via1.catchUp(this.time);
    this.via2.catchUp(this.time);
    this.updateInterrupts();
  }

  protected endFrame(): void {
    this.video.endFrame();
    this.sound?.advance(this.time, this.video.state.registers);
  }

  protected read(address: number): number {
    const register = address & 15;
    const via = this.viaAt(address);
    via?.catchUp(this.time);
    const value = this.peek(address);
    if (via !== null) {
      if (register <= PORT_A || register === QUIET_PORT_A) this.hooks.controlsRead(0);
      via.touch(register);
      this.chipChanged();
    } else if (register === PADDLE_X || register === PADDLE_Y) {
      this.hooks.controlsRead(null);
    }
    return value;
  }

  protected write(address: number, value: number): void {
    const { cpu, video } = this;
    const via = this.viaAt(address);
    if (via !== null) {
      via.catchUp(this.time);
      via.write(address & 15, value);
      this.chipChanged();
    } else if (address >> 8 === VIDEO >> 8) {
      video.catchUp(cpu.t);
      this.sound?.advance(this.time, video.state.registers);
      video.write(address & 15, value);
    } else if (this.hasRam(address)) {
      cpu.memory[address] = address >= COLOUR_RAM ? value & 15 : value;
      this.hooks.stored(address);
    }
  }

  /** With nothing there, the bus keeps the last byte that it carried: as a rule, the address's high byte. */
  private leaveEmpty(start: number, end: number): void {
    for (let page = start; page < end; page += 0x100) this.cpu.memory.fill(page >> 8, page, page + 0x100);
    this.cpu.mark(MARK_READ_ONLY, start, end);
  }

  private viaAt(address: number): Via | null {
    if (address < VIAS || address >= COLOUR_RAM) return null;
    return address & VIA_1 ? this.via1 : address & VIA_2 ? this.via2 : null;
  }

  protected updateInterrupts(): void {
    this.cpu.setIrq(this.via2.interrupting);
    this.setNmi(this.via1.interrupting);
  }
}
