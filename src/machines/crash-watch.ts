import type { Report } from '../model/machine.ts';
import type { Board } from './cpu-machine.ts';
import type { Monitor } from './monitor.ts';

/** The ways in which a program ends without a report from BASIC, and how long each must last to be believed. */
const CRASHES = {
  RESET: { seconds: 0, text: 'The machine was reset, and the program is lost' },
  JAM: { seconds: 0.5, text: 'The processor has locked up' },
  CRASH: { seconds: 2, text: 'The machine has crashed: its stack or system variables are overwritten' },
  TAPE: { seconds: 0, text: 'The program waits for a tape that is not there' },
} as const;

export type Crash = keyof typeof CRASHES;

const EMPTY_BYTES = 128;

/** Whether code at this address would be in the midst of zeros, or of a small number that a runaway stack has left. */
export function isInEmptyMemory(board: Board, address: number): boolean {
  return [1, -1].some((way) => {
    const byte = (step: number): number => board.peek((address + way * step) & 0xffff);
    if (byte(0) !== 0 && byte(1) !== 0) return false;
    for (let step = 2; step < EMPTY_BYTES; step++) if (byte(step) !== byte(step - 2)) return false;
    return true;
  });
}

export const crashReport = (crash: Crash, line: number | null): Report => ({
  code: crash,
  line,
  text: CRASHES[crash].text,
});

/** Turns a machine's symptoms into a report, so that a dead machine never passes for a running program. */
export class CrashWatch {
  state = { crash: null as Crash | null, since: 0, line: null as number | null };
  private readonly board: Board;
  private readonly monitor: Monitor;

  constructor(board: Board, monitor: Monitor) {
    this.board = board;
    this.monitor = monitor;
  }

  /** When the crash began, once it is believed. */
  get time(): number | null {
    const { crash, since } = this.state;
    return crash !== null && this.board.time - since >= CRASHES[crash].seconds * this.board.hertz ? since : null;
  }

  report(): Report | null {
    const { crash, line } = this.state;
    return crash === null || this.time === null ? null : crashReport(crash, line);
  }

  /** The CPU has come to where the firmware starts. That stands until the user's next command. */
  restarted(): void {
    const { busy, line } = this.monitor.state;
    if (busy && line !== null) this.note('RESET');
  }

  frameEnded(symptom: Crash | null): void {
    if (this.state.crash !== 'RESET') this.note(symptom);
  }

  lineStarted(): void {
    this.frameEnded(null);
  }

  commandStarted(): void {
    this.note(null);
  }

  private note(crash: Crash | null): void {
    // A machine that has crashed may show one symptom after another.
    if (crash !== null && this.state.crash !== null) this.state.crash = crash;
    else if (crash !== this.state.crash) this.state = { crash, since: this.board.time, line: this.monitor.state.line };
  }
}
