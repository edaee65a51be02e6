import { MARK_FETCH } from '../../../cores/z80/z80.ts';
import { needsSavedVariables } from '../../dialects/sinclair/saved-variables.ts';
import { spectrumCharset } from '../../dialects/spectrum/charset.ts';
import { expectsIssue3 } from '../../dialects/spectrum/expectations.ts';
import { spectrum48Dialect, ts2068Dialect } from '../../dialects/spectrum/index.ts';
import { wordAt } from '../../formats/bytes.ts';
import { writeScr } from '../../formats/sinclair/scr.ts';
import { firstProgram } from '../../formats/sinclair/tape.ts';
import { readStretches } from '../../formats/sinclair/tape-signal.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Frame } from '../../model/frame.ts';
import type { InputEvent } from '../../model/input.ts';
import type { Outputs, Variable } from '../../model/machine.ts';
import { CpuMachine } from '../cpu-machine.ts';
import { type Crash, isInEmptyMemory } from '../crash-watch.ts';
import type { Sighting } from '../monitor.ts';
import { fingerprint } from '../saved-state.ts';
import { readFloatVariables } from '../sinclair/float-variables.ts';
import { jumpsToItself } from '../sinclair/lock-up.ts';
import { ROM_END } from './banks.ts';
import { Board } from './board.ts';
import type { Firmware, TapeEntries } from './firmware.ts';
import { LONGEST_IDLE_LOOP_T } from './idle-watch.ts';
import type { Model } from './models.ts';
import { Monitor } from './monitor.ts';
import { checkFit, hasSoundPointers, placeProgram, placeStartCommand, programLines, savedProgram } from './program.ts';
import { SpectrumGuard } from './rom-guard.ts';
import { ScreenText } from './screen-text.ts';
import { E_LINE, FRAMES, PROG, SEED, VARS } from './sysvars.ts';
import { loadBlock, saveBlock, savedFiles } from './tape-traps.ts';

const RESTART = 0;
const PATIENCE_SECONDS = 10;
/** The firmware takes a key that comes back sooner than this for one that was held down. */
const KEY_MEMORY_FRAMES = 6;

/** `seed` waits for the program's first line. */
type OwnState = { autostart: number | null; seed: number | null };

/** A Spectrum or a TS2068. */
export class Spectrum extends CpuMachine<Board, Monitor, SpectrumGuard | null, OwnState> {
  private readonly tapes: readonly TapeEntries[];
  private readonly screenText = new ScreenText();

  constructor(model: Model, firmware: Firmware, ramKb: number) {
    const { title } = model;
    const board = new Board(model, firmware, ramKb);
    const monitor = new Monitor(board);
    const guard = firmware.map && new SpectrumGuard(board, monitor, firmware.map);
    const description = `a ${ramKb === 16 ? '16K ' : ''}${title} with firmware ${firmware.id} (${fingerprint(firmware.home)})`;
    const parts = { idleWatch: monitor.idleWatch };
    super({ title, description, firmware, board, monitor, guard, parts }, { autostart: null, seed: null });
    this.tapes = firmware.tapes;
    for (const address of [RESTART, ...this.tapes.flatMap(({ load, save }) => [load, save])])
      board.cpu.mark(MARK_FETCH, address);
    board.hooks = {
      stored: (address) => this.see(monitor.stored(address)),
      fetching: (address, opcode) => this.fetching(address, opcode),
      keyboardRead: (port) => monitor.keyboardRead(port),
      stickRead: () => monitor.polled(),
      enteredRom: (target) => guard?.enteredRom(target),
      interrupting: () => guard?.interrupting(),
    };
  }

  boot(): void {
    const { banks, cassette } = this.board;
    const { tape } = cassette.state;
    const hasEmptyProgram = (): boolean =>
      banks.peekWord(PROG) > ROM_END && banks.peekWord(E_LINE) === banks.peekWord(PROG) + 1;
    this.powerOn(
      () => this.monitor.waitsInRom && hasEmptyProgram(),
      () => cassette.append(tape),
    );
    this.monitor.learnPrompt();
  }

  attach(file: NamedFile): void {
    this.board.cassette.append(readStretches(file));
  }

  load(file: NamedFile): void {
    const { banks, cassette, model } = this.board;
    const tape = readStretches(file);
    const blocks = tape.filter(({ data }) => data.length > 0);
    const program = firstProgram(
      file.name,
      blocks.map(({ data }) => data),
    );
    if (!this.state.fresh) cassette.state.tape = [];
    this.freshen();
    checkFit(banks, file.name, program);
    placeProgram(banks, program);
    cassette.append(tape.slice(tape.indexOf(blocks[program.index + 1]) + 1));
    cassette.append(tape.slice(0, tape.indexOf(blocks[program.index])));
    const dialect = model.timex ? ts2068Dialect : spectrum48Dialect;
    const keepsVariables =
      program.autostart === null && program.variables.length > 0 && needsSavedVariables(dialect, file);
    this.state.autostart = keepsVariables ? 0 : program.autostart;
    this.board.state.isIssue3 = !model.timex && expectsIssue3(dialect, file);
  }

  protected giveRun(): void {
    const { board, monitor, state } = this;
    board.keyboard.state.down.fill(0);
    let quietFrames = monitor.state.endedAt === null ? KEY_MEMORY_FRAMES : 0;
    let started = this.runUntil(() => monitor.atPrompt && quietFrames++ >= KEY_MEMORY_FRAMES, PATIENCE_SECONDS);
    if (started) {
      placeStartCommand(board.banks, state.autostart);
      board.keyboard.set('ENTER', true);
      started = this.runToSighting('command', PATIENCE_SECONDS);
      board.keyboard.set('ENTER', false);
    }
    if (!started) throw this.commandRefused('RUN');
    state.seed = null;
  }

  seed(seed: number): void {
    this.state.seed = seed;
  }

  frame(): Frame {
    return this.board.video.frame(this.board.banks.home());
  }

  setSampleRate(hertz: number): void {
    this.board.synth.setSampleRate(hertz);
  }

  audio(): Float32Array {
    return this.board.synth.take();
  }

  text(): string[] {
    return this.screenText.read(this.board.banks.home(), this.board.video.mode);
  }

  screenFile(): Uint8Array {
    const { banks, video } = this.board;
    return writeScr((address) => banks.peek(address), video.mode);
  }

  lines(): number[] {
    return programLines(this.board.banks.home());
  }

  program(): NamedFile | null {
    return savedProgram(this.board.banks.home());
  }

  variables(): Variable[] {
    const memory = this.board.banks.home();
    const layout = { charset: spectrumCharset, letterBits: 0x60, loopPlaceBytes: 3 };
    return readFloatVariables(memory, wordAt(memory, VARS), wordAt(memory, E_LINE) - 1, layout);
  }

  outputs(): Outputs {
    const { banks, cassette, printer } = this.board;
    return {
      files: savedFiles(cassette.state.saved),
      printer: printer.output(this.screenText.cellReader(banks.home())),
      speech: [],
    };
  }

  protected takeInput(event: InputEvent): void {
    if (event.type === 'key') this.board.keyboard.set(event.key, event.down);
    else if (event.type === 'stick') this.board.setStick(event.port, event.held);
  }

  protected runBoard(): void {
    const { board, monitor } = this;
    board.cpu.mayBeIdle = monitor.idleWatch.state.idle;
    if (!monitor.state.looked) {
      board.cpu.run(board.cyclesAFrame - 2 * LONGEST_IDLE_LOOP_T);
      if (!this.sighted) monitor.look();
    }
    if (!this.sighted) board.cpu.run(board.cyclesAFrame);
    if (this.sighted) return;
    board.nextFrame();
    monitor.nextFrame();
  }

  protected symptom(): Crash | null {
    const { cpu, banks, cassette, loading } = this.board;
    if (loading) return cassette.atEnd ? 'TAPE' : null;
    if (jumpsToItself(cpu) || (!cpu.halted && isInEmptyMemory(this.board, cpu.pc))) return 'JAM';
    if (cpu.sp < ROM_END && cpu.sp !== 0) return 'CRASH';
    if (this.monitor.isPolling) return null;
    if (this.monitor.idleWatch.state.stuck) return 'JAM';
    // Machine code may use any of the RAM, but the firmware cannot run on what it leaves.
    return cpu.pc < ROM_END && !hasSoundPointers(banks) ? 'CRASH' : null;
  }

  protected override see(sighting: Sighting | null): void {
    if (sighting === null) return;
    this.board.cassette.endSearch();
    if (this.state.seed !== null) this.plantSeed(this.state.seed);
    super.see(sighting);
  }

  private fetching(address: number, opcode: number): number {
    const { cpu, banks, cassette } = this.board;
    if (address === RESTART && banks.isHome(address)) this.crashes.restarted();
    for (const tape of this.tapes) {
      if (!(tape.inExtension ? banks.isExtension(address) : banks.isHome(address))) continue;
      if (address === tape.save) return saveBlock(cpu, cassette);
      if (address === tape.load) return loadBlock(cpu, cassette, opcode);
    }
    return this.guard?.fetching(address, opcode) ?? opcode;
  }

  /**
   * RUN clears the screen first, in a time that differs between firmwares. So the seed waits for the first line, and
   * that waits for the interrupt which counts FRAMES up to the seed: a RANDOMIZE there always finds it.
   */
  private plantSeed(seed: number): void {
    const { banks, cpu, model } = this.board;
    const frames = (seed & 0xffff) - 1;
    banks.pokeWord(SEED, seed);
    banks.pokeWord(FRAMES, frames);
    banks.poke(FRAMES + 2, (frames >> 16) & 0xff);
    const waitT = Math.max(0, model.frameT - cpu.t);
    cpu.t += waitT;
    this.state.startedAt += waitT;
    this.state.seed = null;
  }
}
