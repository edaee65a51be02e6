import { MARK_READ, MARK_TRAP, MARK_WRITE } from '../../../cores/mos6502/mos6502.ts';
import type { Report, Status } from '../../model/machine.ts';
import { endedStatus, LONG_AGO, lastPrinted, type Sighting } from '../monitor.ts';
import {
  BASIC_START,
  BRKKEY,
  CH,
  CIO_GET_BYTES,
  CIO_GET_RECORD,
  CONTROLLERS_END,
  DATAD,
  DIRECT_LINE,
  HATABS,
  ICCOM,
  ICHID,
  OS_START,
  PADDL0,
  STMCUR,
} from './addresses.ts';
import type { Board } from './board.ts';
import { errorText } from './errors.ts';

const NO_KEY = 0xff;
const EDITOR = 0x45;
/** The OS's interrupts may look at CH once or twice a frame; only its waiting loop looks this often. */
const IDLE_LOOKS = 8;
const LONGEST_MESSAGE = 40;
const ERROR_MESSAGE = /(?:^|\x9b)ERROR- *(\d+)(?: AT LINE +(\d+))? *\x9b$/i;
const STOP_MESSAGE = /STOPPED *(?:AT LINE +(\d+))? *\x9b$/i;

/**
 * Tells what BASIC is doing, whichever firmware it is, from habits that they share: BASIC looks at BRKKEY before each
 * statement, the OS waits for a key by watching CH, and the prompt always asks CIO for its line with the same stack.
 */
export class Monitor {
  state = {
    /** From a command's first statement until BASIC is back at its prompt. */
    busy: true,
    /** The prompt has had to wait for a key since then, which it need not in the editor's forced read. */
    settled: false,
    line: null as number | null,
    lineStored: false,
    report: null as Report | null,
    endedAt: null as number | null,
    promptStack: null as string | null,
    /** The last characters sent to the editor, as a ring, and how many since the statement or prompt began. */
    printed: new Uint8Array(LONGEST_MESSAGE),
    printedCount: 0,
    readingLine: false,
    idleLooks: 0,
    lookedAt: LONG_AGO,
    polledAt: LONG_AGO,
  };
  private readonly board: Board;
  private readonly editorPut: number;

  /** `editorPut` is the routine that E:'s table names for writing a character. */
  constructor(board: Board, editorPut: number) {
    const { cpu } = board;
    this.board = board;
    this.editorPut = editorPut;
    cpu.mark(MARK_READ, BRKKEY);
    cpu.mark(MARK_READ, CH);
    cpu.mark(MARK_READ, PADDL0, CONTROLLERS_END);
    cpu.mark(MARK_WRITE, STMCUR);
    cpu.mark(MARK_WRITE, DATAD);
    cpu.mark(MARK_TRAP, editorPut);
  }

  loaded(address: number): Sighting | null {
    const { pc } = this.board.cpu;
    if (address === BRKKEY) return pc >= BASIC_START && pc < OS_START ? this.statementStarts() : null;
    if (address === CH && pc >= OS_START) this.osLooksForKey();
    else this.controlsRead();
    return null;
  }

  /** The original's READ moves STMCUR and puts it back, which starts no line. */
  stored(address: number): void {
    if (address === STMCUR) this.state.lineStored = true;
    else if (this.board.peek(DATAD) !== 0) this.state.lineStored = false;
  }

  controlsRead(): void {
    if (this.board.cpu.pc < OS_START) this.state.polledAt = this.board.time;
  }

  trap(address: number): void {
    const { state } = this;
    if (address === this.editorPut) state.printed[state.printedCount++ % LONGEST_MESSAGE] = this.board.cpu.a;
  }

  cioCalled(): void {
    const { state, board } = this;
    const { x, s, memory } = board.cpu;
    const command = board.peek(ICCOM + x);
    const reads = command >= CIO_GET_RECORD - 1 && command <= CIO_GET_BYTES;
    state.readingLine = reads && board.peek(HATABS + board.peek(ICHID + x)) === EDITOR;
    if (x !== 0 || !reads) return;
    const stack = String.fromCharCode(...memory.subarray(0x101 + s, 0x200));
    if (stack === state.promptStack) this.promptReached();
    else if (state.promptStack === null) Object.assign(state, { promptStack: stack, busy: false, line: null });
  }

  status(): Status {
    const { state, board } = this;
    if (board.cpu.jammed) return this.stopped('JAM', `The processor locked up at address ${board.cpu.pc}`);
    const { time, cyclesAFrame } = board;
    const isIdle = state.idleLooks >= IDLE_LOOKS && time - state.lookedAt < cyclesAFrame && board.peek(CH) === NO_KEY;
    const awaited = isIdle ? (state.readingLine ? 'line' : 'key') : null;
    if (state.settled) return endedStatus(state.report, awaited);
    if (isIdle) return { state: 'waiting', report: null, line: state.line, listening: awaited };
    const listening = time - state.polledAt <= cyclesAFrame ? 'poll' : null;
    return { state: 'running', report: null, line: state.line, listening };
  }

  private stopped(code: string, text: string): Status {
    return { state: 'error', report: { code, line: this.state.line, text }, line: null, listening: null };
  }

  private statementStarts(): Sighting | null {
    const { state, board } = this;
    // An empty line at the prompt, as from a RETURN that the program left unread, is no command.
    if (!state.busy && !state.lineStored) return null;
    const number = board.peekWord(board.peekWord(STMCUR));
    const line = number < DIRECT_LINE ? number : null;
    const startsLine = line !== null && (state.lineStored || line !== state.line);
    state.line = line;
    state.lineStored = state.readingLine = false;
    state.idleLooks = state.printedCount = 0;
    if (state.busy) return startsLine ? 'line' : null;
    Object.assign(state, { busy: true, settled: false, report: null, endedAt: null });
    return 'command';
  }

  private osLooksForKey(): void {
    const { state, board } = this;
    const { time } = board;
    const goesOn = board.cpu.memory[CH] === NO_KEY && time - state.lookedAt < board.cyclesAFrame / 2;
    state.idleLooks = goesOn ? Math.min(IDLE_LOOKS, state.idleLooks + 1) : 0;
    state.lookedAt = time;
    if (state.idleLooks === IDLE_LOOKS && !state.busy) state.settled = true;
  }

  private promptReached(): void {
    const { state } = this;
    const report = this.printedReport();
    if (state.busy || report.code !== '0') state.report = report;
    if (state.busy) state.endedAt = this.board.time;
    state.busy = state.lineStored = false;
    state.line = null;
    state.idleLooks = state.printedCount = 0;
  }

  /** BASIC keeps no documented record of an error that was not trapped, so its message is read. */
  private printedReport(): Report {
    const { line } = this.state;
    const message = lastPrinted(this.state);
    const lineIn = (digits: string | undefined): number | null => (digits === undefined ? null : Number(digits));
    const error = ERROR_MESSAGE.exec(message);
    if (error !== null) return { code: error[1], line: lineIn(error[2]), text: errorText(Number(error[1])) };
    const stop = STOP_MESSAGE.exec(message);
    return stop === null ? { code: '0', line, text: 'Ready' } : { code: '0', line: lineIn(stop[1]), text: 'Stopped' };
  }
}
