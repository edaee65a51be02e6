import { MARK_CHECK, MARK_FETCH } from '../../../cores/z80/z80.ts';
import { freshGuardState, type GuardStyle } from '../rom-guard.ts';
import { Z80Guard } from '../sinclair/z80-guard.ts';
import { ROM_END } from './banks.ts';
import type { Board } from './board.ts';
import type { FirmwareMap } from './firmware.ts';
import type { Monitor } from './monitor.ts';
import { ERR_NR, ERR_SP, ERRLN } from './sysvars.ts';

const ERROR_RESTART = 0x08;
const REPORT_ENTRY = { spectrum: 0x1303, timex: 0x0e8d };
const LAST_RESTART = 0x38;
/** "Invalid argument" is what the screen shows. */
const STRAY_ERR_NR = 9;
const STYLE: GuardStyle = { code: 'A', framesToReport: 25, hex: (digits) => `${digits}h` };
const TIMEX_ADD_ONS = { 100: 'a disk interface' };
const SPECTRUM_ADD_ONS = Object.fromEntries(
  [15360, 15363, 15616, 15619].map((address) => [address, 'a disk interface']),
);
/** The TS2068's original copies its function dispatcher and bank switching here. Ours has fewer routines, with gaps. */
const TIMEX_RAM_ROUTINES = { start: 0x6200, end: 0x6840 };
/** A gap is one of these bytes, more often than a program's own code would have it in a row. */
const FILLERS = [0x00, 0xff];
const EMPTY_RUN = 16;
/** An interrupt routine that calls the firmware may be interrupted in its turn. */
const INTERRUPTS_KEPT = 4;

export class SpectrumGuard extends Z80Guard<Board, FirmwareMap> {
  /** `interrupted`: the last places in the firmware that an interrupt left for a routine in RAM. */
  state = { ...freshGuardState(), interrupted: [] as number[] };
  private readonly entryPoints: ReadonlySet<number>;

  constructor(board: Board, monitor: Monitor, map: FirmwareMap) {
    super(board, monitor, { ...STYLE, addOns: board.model.timex ? TIMEX_ADD_ONS : SPECTRUM_ADD_ONS }, map);
    this.entryPoints = new Set(map.entryPoints);
    board.cpu.romEnd = ROM_END;
    for (const jump of map.jumps ?? []) board.cpu.mark(MARK_FETCH | MARK_CHECK, jump);
    if (board.model.timex) board.cpu.mark(MARK_FETCH, TIMEX_RAM_ROUTINES.start, TIMEX_RAM_ROUTINES.end);
  }

  override fetching(address: number, opcode: number): number {
    const { cpu, banks } = this.board;
    if (!banks.isHome(address) && !this.isPlanted(address, cpu.sp)) return opcode;
    if (this.map.jumps?.includes(address)) return this.callsOut(cpu.hl, opcode);
    if (address < ROM_END) return super.fetching(address, opcode);
    if (!FILLERS.includes(opcode)) return opcode;
    const isEmpty = cpu.memory.subarray(address, address + EMPTY_RUN).every((byte) => byte === opcode);
    return isEmpty ? this.refuseNow(address) : opcode;
  }

  /** The CPU is taking an interrupt. The TS2068 serves them in RAM while its ROM is paged out. */
  interrupting(): void {
    const { cpu, banks } = this.board;
    if (cpu.im !== 2 && banks.isHome(0)) return;
    if (cpu.pc < ROM_END) this.state.interrupted = [cpu.pc, ...this.state.interrupted].slice(0, INTERRUPTS_KEPT);
    const routine = banks.peekWord((cpu.i << 8) | 0xff);
    if (cpu.im === 2 && routine < ROM_END && !this.isEntryPoint(routine)) this.plant(routine, (cpu.sp - 2) & 0xffff);
  }

  protected get usrTarget(): number {
    return this.board.cpu.bc;
  }

  protected wasInterruptedAt(address: number): boolean {
    return this.state.interrupted.includes(address);
  }

  protected isEntryPoint(address: number): boolean {
    const { banks } = this.board;
    if (!banks.isHome(address)) return banks.isExtension(address) && this.map.extensionEntryPoints.includes(address);
    return (address <= LAST_RESTART && address % 8 === 0) || this.entryPoints.has(address);
  }

  /** Does what RST 08h would, which finds the report's number at its return address. */
  protected refuse(address: number): void {
    const { cpu, banks, model } = this.board;
    const area = address >= ROM_END ? 'RAM' : banks.isExtension(address) ? 'extension ROM' : 'ROM';
    this.note(address, { area });
    banks.select(0, false);
    if (model.timex) banks.pokeWord(ERRLN, 0);
    banks.poke(ERR_NR, STRAY_ERR_NR);
    banks.pokeWord(banks.peekWord(ERR_SP), model.timex ? REPORT_ENTRY.timex : REPORT_ENTRY.spectrum);
    cpu.push(ERR_NR);
    cpu.pc = ERROR_RESTART;
    cpu.iy = ERR_NR;
    cpu.im = 1;
    cpu.iff1 = cpu.iff2 = true;
  }
}
