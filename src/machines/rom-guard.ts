import type { Report, Status } from '../model/machine.ts';
import type { Board } from './cpu-machine.ts';
import type { Monitor } from './monitor.ts';

/** A call to where only an original has a routine. */
export type Stray = {
  address: number;
  line: number | null;
  time: number;
  /** Where the address is, if not in the ROM. */
  area?: string;
  /** What should be there, if not a routine. */
  lacks?: string;
};

export type GuardState = {
  stray: Stray | null;
  /** The return addresses that were on the stack whenever the firmware called the program's code. */
  callers: number[];
  /** A wrong return address that the program has left for the firmware, and the stack pointer once it is taken. */
  planted: { address: number; stack: number } | null;
};

export const freshGuardState = (): GuardState => ({ stray: null, callers: [], planted: null });

/** How a machine shows the guard's report. */
export interface GuardStyle {
  readonly code: string;
  /** The firmware gets this long to show the report. It cannot if the program has overwritten its variables. */
  readonly framesToReport: number;
  /** Add-ons whose own ROM programs call, by the address. An original ROM does not help with those. */
  readonly addOns?: Readonly<Record<number, string>>;
  /** An address as the machine's books write it, from four hex digits. */
  hex(digits: string): string;
}

/**
 * Ends a program with a report when it sends the CPU to where only the original has a routine: by a call, a return or a
 * vector. A subclass knows the entry points, and how to bring its firmware back to the prompt.
 */
export abstract class RomGuard<B extends Board = Board> {
  abstract state: GuardState;
  protected readonly board: B;
  private readonly monitor: Monitor;
  private readonly style: GuardStyle;

  constructor(board: B, monitor: Monitor, style: GuardStyle) {
    this.board = board;
    this.monitor = monitor;
    this.style = style;
  }

  /** Null unless it has stopped the program. `status` is the monitor's. */
  report(status: Status): Report | null {
    if (this.state.stray === null) return null;
    const { board, style } = this;
    const { address, line, time, area = 'ROM', lacks = 'routine' } = this.state.stray;
    if (status.state === 'running' && board.time - time < style.framesToReport * board.cyclesAFrame) return null;
    const hex = style.hex(address.toString(16).toUpperCase().padStart(4, '0'));
    const place = `${area} address ${address} (${hex})`;
    const addOn = style.addOns?.[address];
    const text = addOn
      ? `The program calls ${addOn} at ${place}, and backissue has none`
      : `The free firmware has no ${lacks} at ${place}; try an original ROM with --rom`;
    return { code: style.code, line, text, unsupported: true };
  }

  commandStarted(): void {
    this.state.stray = null;
  }

  lineStarted(): void {
    this.state.planted = null;
  }

  restored(): void {
    if (this.state.planted !== null) this.watch(this.state.planted.address);
  }

  /** Has the CPU tell of coming to this address. */
  protected abstract watch(address: number): void;

  /** It may be only data, so it counts when the CPU gets there. */
  protected plant(address: number, stack: number): void {
    this.state.planted = { address, stack };
    this.watch(address);
  }

  protected isPlanted(address: number, stack: number): boolean {
    const { planted } = this.state;
    return planted !== null && planted.address === address && planted.stack === stack;
  }

  protected noteCaller(address: number): void {
    if (!this.state.callers.includes(address)) this.state.callers.push(address);
  }

  /** Only the first counts: what follows it is the crash. */
  protected note(address: number, details?: Pick<Stray, 'area' | 'lacks'>): void {
    this.state.stray ??= { address, line: this.monitor.state.line, time: this.board.time, ...details };
  }
}
