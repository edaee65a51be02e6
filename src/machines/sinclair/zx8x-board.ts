import { MARK_FETCH, MARK_READ_ONLY, MARK_WRITE, Z80, type Z80State } from '../../../cores/z80/z80.ts';
import { KeyboardMatrix, NO_KEYS, sinclairHalfRows } from '../../chips/keyboard-matrix.ts';
import { LINE_T, Television } from '../../chips/television.ts';
import { CassettePlayer, CassetteRecorder, ZX8X_HERTZ } from '../../chips/zx8x-cassette.ts';
import { Zx8xVideo } from '../../chips/zx8x-video.ts';
import { UnusableError } from '../../model/errors.ts';
import type { MachineState } from '../../model/machine.ts';
import { Memory } from '../memory.ts';
import type { Parts } from '../saved-state.ts';
import { jumpsToItself } from './lock-up.ts';
import { isPlainRow, LINE_INTERRUPT_T, linesToPass, repeatsLines } from './repeated-lines.ts';

export const RAM_START = 0x4000;
/** A15 is not decoded, except by the video circuit. */
const ECHO = 0x8000;

const LINES_A_FRAME = { 50: 310, 60: 262 } as const;
const UNUSED_BIT = 0x20;
const LINK_50_HZ = 0x40;
const TAPE_BIT = 0x80;

/** Something that looks on at the bus, to tell what the firmware is doing. */
export interface Hooks {
  /** A byte has been stored at an address given to `watchStores`. */
  stored(address: number): void;
  /** An instruction is about to start at an address given to `watchFetches`. Returns the opcode or `REFETCH`. */
  fetching(address: number, opcode: number): number;
  /** `keys` is the matrix's five bits. */
  keyboardRead(port: number, keys: number, byFirmware: boolean): void;
  /** Code in RAM has jumped to the ROM. */
  enteredRom(target: number): void;
}

export interface BoardOptions {
  /** Its length divides 16384. */
  readonly rom: Uint8Array;
  readonly ramKb: number;
  readonly frameRate: 50 | 60;
}

/** The ZX80's circuit board. The ZX81's is the same with a line timer and NMI added to the protected methods. */
export class Zx8xBoard extends Memory {
  readonly cpu: Z80;
  readonly keyboard = new KeyboardMatrix(sinclairHalfRows('.'));
  readonly television: Television;
  readonly video: Zx8xVideo;
  readonly player = new CassettePlayer();
  /** What is saved goes on the end of the tape, so it can be loaded again. */
  readonly recorder = new CassetteRecorder((block) => this.player.append(block));
  readonly hertz = ZX8X_HERTZ;
  readonly cyclesAFrame: number;
  readonly ramBytes: number;
  hooks: Hooks | null = null;
  /** It changes no result. */
  passesLines: boolean;

  protected stopped = false;
  /** The time at which the current frame began. */
  private frameStart = 0;
  /** The distance between the RAM's mirrors. With 3K, the fourth K of each is empty. */
  private readonly ramPeriod: number;
  private readonly idleBits: number;
  private readonly watched = new Uint8Array(ECHO);

  constructor({ rom, ramKb, frameRate }: BoardOptions) {
    super();
    const cpu = new Z80({
      fetch: (address, opcode) => this.fetch(address, opcode),
      write: (address, value) => this.write(address, value),
      input: (port) => this.input(port),
      output: (port, value) => this.output(port, value),
      acknowledge: () => this.acknowledge(),
      enterRom: (target) => this.hooks?.enteredRom(target),
    });
    this.cpu = cpu;
    this.television = new Television(frameRate);
    this.video = new Zx8xVideo(cpu, this.television);
    this.cyclesAFrame = LINES_A_FRAME[frameRate] * LINE_T;
    this.passesLines = repeatsLines(rom);
    this.ramBytes = ramKb * 1024;
    this.ramPeriod = 1 << Math.ceil(Math.log2(this.ramBytes));
    this.idleBits = UNUSED_BIT | (frameRate === 50 ? LINK_50_HZ : 0);

    cpu.addressMask = ECHO - 1;
    cpu.romEnd = RAM_START;
    cpu.intOnRefresh = true;
    for (let start = 0; start < RAM_START; start += rom.length) cpu.memory.set(rom, start);
    for (const base of [0, ECHO]) {
      const video = base === ECHO ? MARK_FETCH : 0;
      cpu.marks.fill(video | MARK_READ_ONLY, base, base + RAM_START);
      cpu.marks.fill(video | (this.ramBytes < RAM_START ? MARK_WRITE : 0), base + RAM_START, base + ECHO);
    }
    this.fillRam(new Uint8Array(this.ramBytes));
  }

  /** T-states since the board was made. */
  get time(): number {
    return this.frameStart + this.cpu.t;
  }

  /** Whether nothing can ever move the CPU on. */
  get isLockedUp(): boolean {
    return (this.cpu.halted && !this.cpu.iff1) || jumpsToItself(this.cpu);
  }

  get parts(): Parts {
    const { keyboard, television, video, player, recorder } = this;
    return { board: this, keyboard, television, video, player, recorder };
  }

  get state(): MachineState {
    const ram = this.cpu.memory.subarray(RAM_START, RAM_START + this.ramBytes);
    return { cpu: this.cpu.save(), ram, frameStart: this.frameStart };
  }
  set state(state: MachineState) {
    this.cpu.restore(state.cpu as Z80State);
    this.fillRam(state.ram as Uint8Array);
    this.frameStart = state.frameStart as number;
  }

  /** Runs to the end of the frame and returns true, or returns false where something stopped the CPU. */
  run(): boolean {
    this.cpu.run(this.cyclesAFrame);
    return this.cpu.t >= this.cyclesAFrame;
  }

  /** From a hook: makes `run` return after this instruction. */
  pause(): void {
    this.stopped = true;
    this.cpu.stop();
  }

  /** Call it after `run` has returned true. */
  nextFrame(): void {
    this.cpu.rebase(this.cyclesAFrame);
    this.frameStart += this.cyclesAFrame;
    this.recorder.catchUp(this.time);
  }

  watchStores(address: number): void {
    this.watched[address] = 1;
    this.cpu.mark(MARK_WRITE, address);
  }

  watchFetches(address: number): void {
    this.cpu.mark(MARK_FETCH, address);
  }

  peek(address: number): number {
    return this.cpu.read(address);
  }

  /** Memory between two addresses, or none where a program has left them senseless. */
  area(start: number, end: number): Uint8Array {
    return this.cpu.memory.subarray(Math.max(start, RAM_START), Math.min(end, RAM_START + this.ramBytes));
  }

  /** Throws unless a file of that size fits below the stack, with `more` bytes beside it. */
  requireRoom(name: string, fileBytes: number, more: number): void {
    const { ramBytes } = this;
    const needed = fileBytes + more + ramBytes - ((this.cpu.sp - RAM_START) % ramBytes);
    if (needed <= ramBytes) return;
    throw new UnusableError(
      `${name} does not fit: its ${fileBytes} bytes need ${needed} with the screen and the stack, ` +
        `and this machine has ${ramBytes} (${ramBytes / 1024}K) of RAM`,
    );
  }

  /** Stores in RAM and all its mirrors, unseen by the hooks. */
  poke(address: number, value: number): void {
    const offset = address & (this.ramPeriod - 1);
    if (offset >= this.ramBytes) return;
    for (let at = RAM_START + offset; at < ECHO; at += this.ramPeriod) this.cpu.memory[at] = value;
  }

  /** Whether something other than the end of a line may interrupt the CPU. */
  protected get hasTimerInterrupts(): boolean {
    return false;
  }

  /** Gives the video circuit the line syncs that have come by now, on a board that makes them by itself. */
  protected passPulses(): void {}

  /** Between two lines of a row. The set counts the lines whose syncs it has missed at the next. */
  protected passUnseenLines(count: number): void {
    this.cpu.t += count * LINE_T;
    this.video.countLines(count);
  }

  /** Whether the hooks would hear of a push. */
  protected watchesStack(): boolean {
    return (this.watched[this.cpu.sp - 1] | this.watched[this.cpu.sp - 2]) !== 0;
  }

  private fetch(address: number, opcode: number): number {
    // Code that runs off the top of the RAM comes to the ROM's first byte, and restarts the machine.
    if (address <= ECHO) return this.hooks === null ? opcode : this.hooks.fetching(address, opcode);
    if (this.passesLines && !this.hasTimerInterrupts) this.passRepeatedLines(address);
    this.passPulses();
    return this.video.fetch(address, opcode, this.time);
  }

  private passRepeatedLines(address: number): void {
    const { cpu, video } = this;
    const lines = linesToPass(cpu, address, this.cyclesAFrame);
    if (lines <= 0 || this.watchesStack()) return;
    const characters = video.charactersAt(address);
    if (!isPlainRow(cpu, address, characters, this.ramPeriod)) return;
    const shown = video.isWatched ? lines : 1;
    for (let line = 0; line < shown; line++) {
      this.passPulses();
      video.show(address, characters, this.time);
      cpu.t += LINE_INTERRUPT_T;
      this.interruptSync();
      cpu.t += LINE_T - LINE_INTERRUPT_T;
    }
    this.passUnseenLines(lines - shown);
    cpu.bc -= lines;
  }

  protected input(port: number): number {
    if (port & 1) return 0xff;
    this.holdSync();
    const keys = this.keyboard.columns(port >> 8) & NO_KEYS;
    const byFirmware = this.cpu.pc < RAM_START;
    this.hooks?.keyboardRead(port, keys, byFirmware);
    return keys | this.idleBits | (byFirmware && this.player.read(this.time) ? TAPE_BIT : 0);
  }

  protected holdSync(): void {
    this.video.holdSync(this.time);
  }

  protected output(_port: number, _value: number): void {
    if (this.video.releaseSync(this.time)) this.recorder.pulse(this.time);
  }

  protected interruptSync(): void {
    this.video.lineSync(this.time);
  }

  private acknowledge(): number {
    this.interruptSync();
    return 0xff;
  }

  private write(address: number, value: number): void {
    this.poke(address, value);
    if (address < ECHO && this.watched[address]) this.hooks?.stored(address);
  }

  private fillRam(ram: Uint8Array): void {
    this.cpu.memory.fill(0xff, RAM_START, ECHO);
    for (let start = RAM_START; start < ECHO; start += this.ramPeriod) this.cpu.memory.set(ram, start);
  }
}
