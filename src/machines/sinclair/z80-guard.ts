import { MARK_CHECK, MARK_FETCH, REFETCH, type Z80 } from '../../../cores/z80/z80.ts';
import type { Board } from '../cpu-machine.ts';
import type { Monitor } from '../monitor.ts';
import { type GuardStyle, RomGuard } from '../rom-guard.ts';

const ROM_END = 0x4000;
const CALL = 0xcd;
const CALL_IF = { mask: 0xc7, opcode: 0xc4 };
/** No program digs deeper than this for a way back. */
const CALLERS_KEPT = 16;

/** The places in a free firmware that its guard must know. A saved state's firmware may not name the optional ones. */
export interface Z80Map {
  readonly entryPoints: readonly number[];
  /** The instruction by which USR goes to its routine. */
  readonly usrCall: number;
  /** Where a program may return to unasked: the error handlers, and the ends of a statement and of a picture. */
  readonly handlers?: readonly number[];
  /** The RETs by which an error and the end of the program go to the address at ERR_SP. */
  readonly endings?: readonly number[];
  /** The entry points that take data off the stack before they return. */
  readonly poppingEntries?: readonly number[];
}

/** The guard of a firmware in the Z80's lowest 16K. */
export abstract class Z80Guard<B extends Board & { cpu: Z80 }, Map extends Z80Map> extends RomGuard<B> {
  protected readonly map: Map;

  constructor(board: B, monitor: Monitor, style: GuardStyle, map: Map) {
    super(board, monitor, style);
    this.map = map;
    board.cpu.mark(MARK_FETCH, map.usrCall);
    for (const ending of map.endings ?? []) board.cpu.mark(MARK_FETCH | MARK_CHECK, ending);
  }

  /** Where USR is about to go. */
  protected abstract get usrTarget(): number;
  protected abstract isEntryPoint(address: number): boolean;
  /** Whether the program's own interrupt or picture routine may return here. */
  protected abstract wasInterruptedAt(address: number): boolean;
  /** Stops the program with a report that names the address. */
  protected abstract refuse(address: number): void;

  /** The fetch hook of the addresses that it has marked. */
  fetching(address: number, opcode: number): number {
    const { board, map } = this;
    if (this.isPlanted(address, board.cpu.sp)) return this.refuseNow(address);
    if (address === map.usrCall) return this.callsOut(this.usrTarget, opcode);
    if (!map.endings?.includes(address)) return opcode;
    const handler = this.stacked(0);
    return handler >= ROM_END || this.isEntryPoint(handler) || this.expectsReturn(handler)
      ? opcode
      : this.refuseNow(handler);
  }

  enteredRom(target: number): void {
    this.state.planted = null;
    if (this.stacked(-1) === target ? this.expectsReturn(target) : this.state.callers.includes(target)) return;
    if (!this.isEntryPoint(target)) this.refuse(target);
    else if (!this.map.poppingEntries?.includes(target)) this.watchReturn();
  }

  /** The firmware is about to go where a program has told it to. */
  protected callsOut(target: number, opcode: number): number {
    if (target < ROM_END) return this.isEntryPoint(target) ? opcode : this.refuseNow(target);
    this.noteCaller(this.stacked(0));
    for (let depth = 1; depth < CALLERS_KEPT; depth++) {
      if (this.followsCall(this.stacked(depth))) this.noteCaller(this.stacked(depth));
    }
    return opcode;
  }

  protected refuseNow(address: number): number {
    this.refuse(address);
    return REFETCH;
  }

  /** A program that jumps to a routine chooses where that returns to. */
  private watchReturn(): void {
    for (let depth = 0; depth < CALLERS_KEPT; depth++) {
      const address = this.stacked(depth);
      if (address >= ROM_END || this.expectsReturn(address)) return;
      if (this.isEntryPoint(address)) continue;
      this.plant(address, (this.board.cpu.sp + 2 * depth + 2) & 0xffff);
      return;
    }
  }

  protected watch(address: number): void {
    this.board.cpu.mark(MARK_FETCH, address);
  }

  private expectsReturn(address: number): boolean {
    const isHandler = this.map.handlers?.includes(address) ?? true;
    return isHandler || this.state.callers.includes(address) || this.wasInterruptedAt(address);
  }

  private followsCall(address: number): boolean {
    const opcode = this.board.cpu.read((address - 3) & 0xffff);
    return address < ROM_END && (opcode === CALL || (opcode & CALL_IF.mask) === CALL_IF.opcode);
  }

  /** A word of the stack. The one that a return has just taken is at -1. */
  private stacked(depth: number): number {
    const { cpu } = this.board;
    const at = cpu.sp + 2 * depth;
    return (cpu.read(at & 0xffff) | (cpu.read((at + 1) & 0xffff) << 8)) & cpu.addressMask;
  }
}
