import { MARK_FENCED, MARK_GATE, MARK_RETURNS_FENCED, MARK_TRAP, type Mos6502 } from '../../cores/mos6502/mos6502.ts';
import { wordAt } from '../formats/bytes.ts';
import type { Board } from './cpu-machine.ts';
import type { Memory } from './memory.ts';
import type { Monitor } from './monitor.ts';
import { freshGuardState, type GuardState, type GuardStyle, RomGuard } from './rom-guard.ts';

const JSR = 0x20;
const JMP_THROUGH = 0x6c;
const STACK = 0x100;
/** No program digs through more bytes than this for a way back. */
const CALLERS_KEPT = 16;
/** The firmwares' interrupt routines push nothing, A, or A, X and Y. */
const SAVED_REGISTERS = [0, 1, 3];
const STYLE: GuardStyle = { code: 'ROM', framesToReport: 0, hex: (digits) => `$${digits}` };

/** `interrupted` is the CPU's own array of that name. */
type Mos6502GuardState = GuardState & { interrupted: Uint8Array };

export const freshMos6502GuardState = (): Mos6502GuardState => ({
  ...freshGuardState(),
  interrupted: new Uint8Array(0x200),
});

/** The guard of a 6502's firmware. A *gate* is an instruction by which the firmware goes where a program has told it to. */
export abstract class Mos6502Guard<B extends Board & Memory & { cpu: Mos6502 }> extends RomGuard<B> {
  abstract override state: Mos6502GuardState;

  constructor(board: B, monitor: Monitor) {
    super(board, monitor, STYLE);
  }

  /** Whether the free firmware has booted, and is at this address now. */
  protected abstract isGuarded(address: number): boolean;
  protected abstract isEntryPoint(address: number): boolean;
  /** Ends the program, and with it any interrupt routine that would make the same call again. */
  protected abstract warmStart(): void;

  trespass(address: number, throughGate: boolean): void {
    // The usual case comes first: every statement or character passes a gate.
    if (throughGate && this.isEntryPoint(address)) return;
    if (!this.isGuarded(address)) {
      if (throughGate) this.noteCallers();
    } else if (this.isEntryPoint(address)) {
      this.watchReturn();
    } else if (throughGate || !this.expectsReturn(address)) {
      this.refuse(address);
    }
  }

  trap(address: number): void {
    if (this.isPlanted(address, this.board.cpu.s)) this.refuse(address);
  }

  override restored(): void {
    super.restored();
    this.board.cpu.interrupted = this.state.interrupted;
  }

  protected fence(start: number, end: number): void {
    this.board.cpu.mark(MARK_FENCED | MARK_RETURNS_FENCED, start, end);
  }

  /** Makes a gate of each jump through a vector. */
  protected openGates(start: number, code: Uint8Array, isVector: (pointer: number) => boolean): void {
    for (let at = code.indexOf(JMP_THROUGH); at >= 0; at = code.indexOf(JMP_THROUGH, at + 1)) {
      if (isVector(wordAt(code, at + 1))) this.board.cpu.mark(MARK_GATE, start + at);
    }
  }

  protected watch(address: number): void {
    this.board.cpu.mark(MARK_TRAP, address);
  }

  protected expectsReturn(address: number): boolean {
    return this.state.callers.includes(address);
  }

  protected followsCall(address: number): boolean {
    return this.board.cpu.memory[address - 3] === JSR;
  }

  private refuse(address: number): void {
    this.note(address);
    this.warmStart();
  }

  private noteCallers(): void {
    const { marks } = this.board.cpu;
    for (let depth = this.isInInterrupt() ? 0 : CALLERS_KEPT; depth >= 0; depth--) {
      const address = this.returnAt(depth);
      if (marks[address] & MARK_FENCED && this.followsCall(address)) this.noteCaller(address);
    }
  }

  /** A program that jumps to a routine chooses where that returns to. */
  private watchReturn(): void {
    const { cpu } = this.board;
    let depth = 0;
    while (depth < CALLERS_KEPT && this.isEntryPoint(this.returnAt(depth))) depth += 2;
    const address = this.returnAt(depth);
    if (!this.isGuarded(address) || this.expectsReturn(address) || this.isInInterrupt()) return;
    this.plant(address, (cpu.s + depth + 2) & 0xff);
  }

  /** Whether the top of the stack is what an interrupt and the firmware's routine for it have pushed. */
  private isInInterrupt(): boolean {
    const { cpu } = this.board;
    return SAVED_REGISTERS.some(
      (count) => this.returnAt(count + 1) - 1 === cpu.interruptedAt((cpu.s + count + 3) & 0xff),
    );
  }

  /** Where an RTS would go, with this many bytes pulled first. */
  protected returnAt(depth: number): number {
    const { memory, s } = this.board.cpu;
    return ((memory[STACK | ((s + depth + 1) & 0xff)] | (memory[STACK | ((s + depth + 2) & 0xff)] << 8)) + 1) & 0xffff;
  }
}
