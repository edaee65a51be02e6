import {
  anyObjects,
  COLBK,
  COLPM,
  CONSOL,
  GRACTL,
  GRAFM,
  GRAFP,
  HITCLR,
  NINE_COLOURS,
  ObjectCover,
  PRIOR,
  VDELAY,
} from './objects.ts';
import {
  CHANGE_BYTES,
  CHANGE_COUNT,
  CHANGES,
  changeCount,
  createLog,
  FIRST_LINE,
  isHighResolution,
  LINE_BYTES,
  LINES,
  MAX_CHANGES,
  MODE,
  nibbleAt,
  PLAYFIELD,
  REGISTERS,
  signalAt,
} from './picture-log.ts';

/** For `offer`, after players 0 to 3. */
export const MISSILES = 4;
export const TRIGGERS = 0x10;

/** The read registers: four each of missile and player against playfield, then against player. */
const MISSILE_PLAYFIELD = 0;
const PLAYER_PLAYFIELD = 4;
const MISSILE_PLAYER = 8;
const PLAYER_PLAYER = 12;
const PAL = 0x14;

/** Nothing collides during horizontal blank. */
const FIRST_CLOCK = 34;
const END_CLOCK = 222;
const TAKE_MISSILES = 1;
const TAKE_PLAYERS = 2;
const LATCH_TRIGGERS = 4;
const SPEAKER = 8;
/** On the XL, the fourth trigger input tells of a cartridge, and is low without one. */
const NO_CARTRIDGE = 8;

/** Logs what the picture needs, and finds collisions by looking only at the colour clocks that an object covers. */
export class Gtia {
  state = {
    registers: new Uint8Array(32),
    collisions: new Uint8Array(16),
    /** Of the picture, or -1 in vertical blank. */
    row: -1,
    collidedTo: 0,
    /** A bit for each that is pressed. */
    triggers: 0,
    latchedTriggers: 0,
    consoleKeys: 0,
    drawing: createLog(),
    shown: createLog(),
  };
  private readonly isPal: boolean;
  private readonly coverage = new ObjectCover();

  constructor(isPal: boolean) {
    this.isPal = isPal;
  }

  get speakerIsOut(): boolean {
    return (this.state.registers[CONSOL] & SPEAKER) === 0;
  }

  setTriggers(pressed: number): void {
    const { state } = this;
    state.triggers = pressed;
    state.latchedTriggers = pressed | (state.registers[GRACTL] & LATCH_TRIGGERS ? state.latchedTriggers : 0);
  }

  /** What a read would give, without the collisions of the line in progress. */
  peek(register: number): number {
    const { state } = this;
    if (register < TRIGGERS) return state.collisions[register];
    if (register < PAL) return (~(state.latchedTriggers | NO_CARTRIDGE) >> (register - TRIGGERS)) & 1;
    if (register === PAL) return this.isPal ? 1 : 15;
    return register === CONSOL ? ~(state.consoleKeys | state.registers[CONSOL]) & 7 : 15;
  }

  read(register: number, clock: number): number {
    if (register < TRIGGERS) this.collideUpTo(clock);
    return this.peek(register);
  }

  write(register: number, value: number, clock: number): void {
    const { state } = this;
    if (register === HITCLR) {
      state.collidedTo = Math.max(clock, state.collidedTo);
      state.collisions.fill(0);
      return;
    }
    const isColour = register >= COLPM && register <= COLBK;
    const kept = isColour ? value & 0xfe : value;
    if (state.registers[register] === kept) return;
    if (!isColour) this.collideUpTo(clock);
    state.registers[register] = kept;
    if (register === GRACTL) this.setTriggers(state.triggers);
    if (register <= PRIOR && state.row >= 0) this.logChange(register, kept, clock);
  }

  /** ANTIC has fetched an object's shape for this line. VDELAY makes an object pass over the even lines' fetches. */
  offer(object: number, shape: number): void {
    const { registers, row } = this.state;
    const delayed = row & 1 ? 0 : registers[VDELAY];
    if (object !== MISSILES) {
      if (registers[GRACTL] & TAKE_PLAYERS && (delayed & (0x10 << object)) === 0) this.write(GRAFP + object, shape, 0);
    } else if (registers[GRACTL] & TAKE_MISSILES) {
      const held = 3 * ((delayed & 1) | ((delayed & 2) << 1) | ((delayed & 4) << 2) | ((delayed & 8) << 3));
      this.write(GRAFM, (shape & ~held) | (registers[GRAFM] & held), 0);
    }
  }

  startLine(line: number): void {
    const { state } = this;
    const row = line - FIRST_LINE;
    state.row = row >= 0 && row < LINES ? row : -1;
    state.collidedTo = FIRST_CLOCK;
    if (row !== 0) return;
    state.drawing.set(state.registers, REGISTERS);
    state.drawing.fill(0, CHANGE_COUNT, CHANGES);
  }

  endLine(): void {
    const { state } = this;
    this.collideUpTo(END_CLOCK);
    if (state.row === LINES - 1) [state.shown, state.drawing] = [state.drawing, state.shown];
    state.row = -1;
  }

  private logChange(register: number, value: number, clock: number): void {
    const { drawing, row } = this.state;
    const count = changeCount(drawing);
    if (count === MAX_CHANGES) return;
    const at = CHANGES + count * CHANGE_BYTES;
    drawing[at] = row;
    drawing[at + 1] = Math.min(clock, END_CLOCK);
    drawing[at + 2] = register;
    drawing[at + 3] = value;
    drawing[CHANGE_COUNT] = count + 1;
    drawing[CHANGE_COUNT + 1] = (count + 1) >> 8;
  }

  private collideUpTo(clock: number): void {
    const { state, coverage } = this;
    const from = state.collidedTo;
    if (state.row < 0 || clock <= from) return;
    state.collidedTo = clock;
    const { registers, collisions } = state;
    if (!anyObjects(registers)) return;
    coverage.paint(registers, from, Math.min(clock, END_CLOCK));
    for (let index = 0; index < coverage.count; index++) {
      const covered = coverage.clocks[index];
      const objects = coverage.objects[covered];
      const playfield = this.playfieldAt(covered);
      if (playfield === 0 && (objects & (objects - 1)) === 0) continue;
      for (let number = 0; number < 4; number++) {
        if (objects & (1 << number)) {
          collisions[PLAYER_PLAYFIELD + number] |= playfield;
          collisions[PLAYER_PLAYER + number] |= objects & 15 & ~(1 << number);
        }
        if (objects & (0x10 << number)) {
          collisions[MISSILE_PLAYFIELD + number] |= playfield;
          collisions[MISSILE_PLAYER + number] |= objects & 15;
        }
      }
    }
  }

  /** The playfield's bit in a collision register. Lit pixels in high resolution count as playfield 2. */
  private playfieldAt(clock: number): number {
    const { drawing, row, registers } = this.state;
    const line = row * LINE_BYTES;
    const special = registers[PRIOR] >> 6;
    if (special !== 0) {
      const nibble = special === NINE_COLOURS ? nibbleAt(drawing, line, clock - 1) : 0;
      return nibble & 4 ? 1 << (nibble & 3) : 0;
    }
    const signal = signalAt(drawing, line, clock);
    if (isHighResolution(drawing[line + MODE])) return signal & 3 ? 4 : 0;
    return signal & PLAYFIELD ? 1 << (signal & 3) : 0;
  }
}
