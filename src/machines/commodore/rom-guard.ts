import { MARK_GATE, MARK_RESUMES_FENCED, MARK_RETURNS_FENCED } from '../../../cores/mos6502/mos6502.ts';
import type { Monitor } from '../monitor.ts';
import { freshMos6502GuardState, Mos6502Guard } from '../mos6502-guard.ts';
import { CPU_VECTORS, JUMP_TABLE, JUMP_TABLE_END, KEY_VECTOR, SYS_ADDRESS, VECTORS, VECTORS_END } from './addresses.ts';
import type { Board } from './board.ts';
import type { Vectors } from './vectors.ts';

/** USR's JMP on the VIC-20 and on the C64. */
const USR_JUMPS = [0, 784];
/** The routine in RAM that reads a program's text (CHRGET), up to its last RTS. A wedge puts a JMP in it. */
const READER = { start: 115, last: 138 };

const isVector = (pointer: number): boolean =>
  pointer === SYS_ADDRESS || pointer === KEY_VECTOR || (pointer >= VECTORS.error && pointer < VECTORS_END);

export class CommodoreGuard extends Mos6502Guard<Board> {
  state = freshMos6502GuardState();
  private readonly vectors: Vectors;
  /** With the addresses that a program could have read from the firmware's tables. */
  private readonly entryPoints: Set<number>;

  constructor(board: Board, monitor: Monitor, vectors: Vectors, pinned: readonly number[]) {
    super(board, monitor);
    const { cpu } = board;
    this.vectors = vectors;
    const [[basic]] = board.firmwareRanges;
    this.entryPoints = new Set([...pinned, ...[basic, basic + 2, ...CPU_VECTORS].map((at) => board.peekWord(at))]);
    for (let jump = JUMP_TABLE; jump < JUMP_TABLE_END; jump += 3)
      this.entryPoints.add(jump).add(board.peekWord(jump + 1));
    for (const [start, end] of board.firmwareRanges) {
      this.fence(start, end);
      this.openGates(start, cpu.memory.subarray(start, end), isVector);
      cpu.mark(MARK_RESUMES_FENCED, start, end);
    }
    for (const jump of USR_JUMPS) cpu.mark(MARK_GATE, jump);
    cpu.mark(MARK_GATE, READER.start, READER.last);
    cpu.mark(MARK_RETURNS_FENCED, READER.start, READER.last + 1);
  }

  protected isGuarded(address: number): boolean {
    return this.vectors.state.defaults.length > 0 && this.board.showsFirmware(address);
  }

  protected isEntryPoint(address: number): boolean {
    return this.entryPoints.has(address) || this.vectors.state.defaults.includes(address);
  }

  protected warmStart(): void {
    this.board.divertTo(this.vectors.defaultOf(VECTORS.break));
  }
}
