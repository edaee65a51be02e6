import { MARK_GATE, MARK_RESUMES_FENCED } from '../../../cores/mos6502/mos6502.ts';
import { wordAt } from '../../formats/bytes.ts';
import { isInEmptyMemory } from '../crash-watch.ts';
import { LONG_AGO, type Monitor } from '../monitor.ts';
import { freshMos6502GuardState, Mos6502Guard } from '../mos6502-guard.ts';
import {
  BASIC_START,
  EDITRV,
  HARDWARE,
  HARDWARE_END,
  JUMP_TABLE,
  JUMP_TABLE_END,
  OS_START,
  RAM_VECTORS,
  RAM_VECTORS_END,
  VBREAK,
  WARMSV,
} from './addresses.ts';
import type { Board } from './board.ts';
import type { Firmware, Half } from './firmware.ts';

const HANDLER_TABLE_BYTES = 16;
const HANDLER_VECTORS = 6;
/** The cartridge's start and initialisation addresses, and the CPU's reset vector. */
const START_VECTORS = [0xbffa, 0xbffe, 0xfffc];
/** The vectors that a program may point anywhere, beside those at `RAM_VECTORS`: CASINI, DOSVEC and DOSINI. */
const DOS_VECTORS = [0x02, 0x0a, 0x0c];

const isVector = (pointer: number): boolean =>
  DOS_VECTORS.includes(pointer) || (pointer >= RAM_VECTORS && pointer < RAM_VECTORS_END);

export class AtariGuard extends Mos6502Guard<Board> {
  state = {
    ...freshMos6502GuardState(),
    /** Where the OS pointed its RAM vectors: a program may keep one and pass an interrupt on to it. */
    vectors: [] as number[],
    /** When the OS last returned from a BRK that is one of many zeros. */
    emptyAt: LONG_AGO,
  };
  private readonly firmware: Firmware;
  /** With the addresses that a program could have read from the OS's tables. */
  private readonly entryPoints: ReadonlySet<number>;

  constructor(board: Board, monitor: Monitor, firmware: Firmware) {
    super(board, monitor);
    const { os, basic } = firmware;
    this.firmware = firmware;
    this.entryPoints = new Set([...(os.entryPoints ?? []), ...(basic.entryPoints ?? []), ...tabledAddresses(firmware)]);
    this.fence(BASIC_START, HARDWARE);
    this.fence(HARDWARE_END, 0x10000);
    this.watchGates(basic, BASIC_START);
    this.watchGates(os, OS_START);
  }

  booted(): void {
    const length = (RAM_VECTORS_END - RAM_VECTORS) / 2;
    this.state.vectors = Array.from({ length }, (_, index) => this.board.peekWord(RAM_VECTORS + 2 * index));
    this.restored();
  }

  override restored(): void {
    super.restored();
    if (this.breakRoutine !== undefined) this.watch(this.breakRoutine);
  }

  override trap(address: number): void {
    const { board } = this;
    super.trap(address);
    // The stack holds A, the flags and the address.
    if (address === this.breakRoutine && isInEmptyMemory(board, this.returnAt(2))) this.state.emptyAt = board.time;
  }

  /** Whether the CPU is running through RAM that holds nothing. */
  get isInEmptyMemory(): boolean {
    return this.board.time - this.state.emptyAt < this.board.cyclesAFrame;
  }

  /** Whether a program has put a routine of its own on an interrupt. */
  get hasOwnInterrupts(): boolean {
    return this.state.vectors.some((routine, index) => routine !== this.board.peekWord(RAM_VECTORS + 2 * index));
  }

  protected isGuarded(address: number): boolean {
    return (
      this.state.vectors.length > 0 && this.board.banks.isRom(address) && this.halfAt(address).entryPoints !== null
    );
  }

  protected isEntryPoint(address: number): boolean {
    return this.entryPoints.has(address) || this.state.vectors.includes(address);
  }

  protected override expectsReturn(address: number): boolean {
    return this.halfAt(address).gates === undefined ? this.followsCall(address) : super.expectsReturn(address);
  }

  protected warmStart(): void {
    this.board.antic.reset();
    this.board.cpu.pc = WARMSV;
  }

  private get breakRoutine(): number | undefined {
    return this.state.vectors[(VBREAK - RAM_VECTORS) / 2];
  }

  private halfAt(address: number): Half {
    return address < OS_START ? this.firmware.basic : this.firmware.os;
  }

  private watchGates({ image, gates }: Half, start: number): void {
    if (gates === undefined) return;
    const { cpu } = this.board;
    this.openGates(start, image, isVector);
    for (const gate of gates) cpu.mark(MARK_GATE, gate);
    cpu.mark(MARK_RESUMES_FENCED, start, start + image.length);
  }
}

/** The OS's jumps, and the routines that its tables name. */
function tabledAddresses({ os, basic }: Firmware): number[] {
  const word = (at: number): number =>
    at < OS_START ? wordAt(basic.image, at - BASIC_START) : wordAt(os.image, at - OS_START);
  const addresses = START_VECTORS.map(word);
  for (let jump = JUMP_TABLE; jump < JUMP_TABLE_END; jump += 3) addresses.push(jump, word(jump + 1));
  for (let table = EDITRV; table < JUMP_TABLE; table += HANDLER_TABLE_BYTES) {
    const initialise = table + 2 * HANDLER_VECTORS;
    addresses.push(initialise);
    for (let vector = table; vector < initialise; vector += 2) addresses.push(word(vector) + 1);
  }
  return addresses;
}
