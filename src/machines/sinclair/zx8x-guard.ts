import type { Status } from '../../model/machine.ts';
import { freshGuardState, type GuardStyle } from '../rom-guard.ts';
import { Z80Guard, type Z80Map } from './z80-guard.ts';
import { RAM_START, type Zx8xBoard } from './zx8x-board.ts';
import { ERR_NR, type Zx8xMonitor } from './zx8x-monitor.ts';

export interface FirmwareMap extends Z80Map {
  /** Shows the report in ERR_NR, whatever is on the stack. */
  readonly report: number;
  /** What the I register holds. */
  readonly fontPage: number;
  /** Where a program's picture routine, at IX, goes when it is done. */
  readonly ownPictureDone?: number;
}

export const RESTART = 0;
const STRAY_ERR_NR = 26;
const STYLE: GuardStyle = {
  code: 'R',
  framesToReport: 25,
  addOns: { 8192: 'an add-on' },
  hex: (digits) => `${digits}h`,
};

export class Zx8xGuard extends Z80Guard<Zx8xBoard, FirmwareMap> {
  state = { ...freshGuardState(), userActed: false, hasOwnPicture: false };

  constructor(board: Zx8xBoard, monitor: Zx8xMonitor, map: FirmwareMap) {
    super(board, monitor, STYLE, map);
  }

  /** `status` is the machine's. */
  userActed(status: Status): void {
    this.state.userActed = status.state === 'error';
  }

  /** A firmware whose variables were overwritten can seem to start a command; only the user's clears the report. */
  override commandStarted(): void {
    if (this.state.userActed) super.commandStarted();
    this.state.userActed = false;
  }

  override enteredRom(target: number): void {
    const { state, board, map } = this;
    state.hasOwnPicture ||= map.ownPictureDone !== undefined && board.cpu.ix >= RAM_START;
    super.enteredRom(target);
    if (target !== this.map.ownPictureDone) return;
    // Most pseudo high resolution takes the bytes of the original's code for its dots, and would come out as noise.
    const page = this.board.cpu.i & 0xfe;
    if (page !== this.map.fontPage && page << 8 < RAM_START) this.refuse(page << 8, 'dot patterns');
  }

  protected get usrTarget(): number {
    return this.board.cpu.hl & this.board.cpu.addressMask;
  }

  /** A picture routine of the program's own, at IX, may return to wherever the picture interrupted. */
  protected wasInterruptedAt(): boolean {
    return this.state.hasOwnPicture;
  }

  protected isEntryPoint(address: number): boolean {
    return address === RESTART || this.map.entryPoints.includes(address);
  }

  protected refuse(address: number, lacks: string = 'routine'): void {
    this.note(address, { lacks });
    this.board.poke(ERR_NR, STRAY_ERR_NR);
    const { cpu } = this.board;
    cpu.pc = this.map.report;
    cpu.iy = RAM_START;
    cpu.i = this.map.fontPage;
    cpu.im = 1;
    cpu.iff1 = cpu.iff2 = false;
  }
}
