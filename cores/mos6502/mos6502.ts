import { coldStart } from '../cold-start.ts';
import { IDLE_BUS, MARK_GATE, MARK_RESUMES_FENCED, MARK_TRAP, MARK_WRITE, MARKS_AT, type Mos6502Bus } from './bus.ts';
import { execute } from './documented.generated.ts';
import { ALWAYS, NO_IRQ } from './flags.ts';
import { rehearse } from './rehearsal.ts';

export {
  MARK_FENCED,
  MARK_GATE,
  MARK_READ,
  MARK_READ_ONLY,
  MARK_RESUMES_FENCED,
  MARK_RETURNS_FENCED,
  MARK_TRAP,
  MARK_WRITE,
  type Mos6502Bus,
} from './bus.ts';

const STACK = 0x100;
const NMI_VECTOR = 0xfffa;
const RESET_VECTOR = 0xfffc;
const IRQ_VECTOR = 0xfffe;
const INTERRUPT_CYCLES = 7;
const LONG_AGO = -0x3fffffff;
const UNCHANGED = -1;

const POWER_ON = {
  a: 0,
  x: 0,
  y: 0,
  s: 0,
  p: ALWAYS | NO_IRQ,
  pc: 0,
  t: 0,
  irq: false,
  nmiPending: false,
  jammed: false,
  formerMask: UNCHANGED,
};

export type Mos6502State = typeof POWER_ON;

let rehearsed = false;

function endColdStart(): void {
  rehearsed = true;
  rehearse((scratchBus) => new Mos6502(scratchBus));
  coldStart.rehearsed();
}

/** An NMOS 6502 over one flat 64K array. Do not subclass it or add fields: the decoder is fast because it sees one shape. */
export class Mos6502 implements Mos6502State {
  /** For the decoder. */
  readonly space = new Uint8Array(2 * MARKS_AT);
  readonly memory = this.space.subarray(0, MARKS_AT);
  /** `MARK_*` bits by address. */
  readonly marks = this.space.subarray(MARKS_AT);
  readonly bus: Mos6502Bus;

  a = 0;
  x = 0;
  y = 0;
  s = 0;
  p = 0;
  pc = 0;
  /** The clock, in cycles. Keep it under 2^30 by subtracting from it between runs. */
  t = 0;
  /** The level of the IRQ line; change it with `setIrq`. */
  irq = false;
  nmiPending = false;
  /** Stopped, with `pc` at a JAM or at an opcode whose result varies from chip to chip. Only `reset` ends this. */
  jammed = false;
  /** CLI, SEI and PLP act on IRQ one instruction late: until then this is the I flag as it was. */
  formerMask = UNCHANGED;

  /** The address that an interrupt last pushed at each depth of the stack: low bytes, then high. It is not saved. */
  interrupted: Uint8Array = new Uint8Array(0x200);

  /** Where the decoder must next hand back to `run`. */
  sliceEnd = 0;
  private deadline = 0;
  /** The marks that the last jump has set off. */
  private landedOn = 0;

  constructor(bus: Partial<Mos6502Bus> = {}) {
    // Copied into one shape, whatever object the machine brought.
    this.bus = {
      read: bus.read?.bind(bus) ?? IDLE_BUS.read,
      write: bus.write?.bind(bus) ?? IDLE_BUS.write,
      trap: bus.trap?.bind(bus) ?? IDLE_BUS.trap,
      trespass: bus.trespass?.bind(bus) ?? IDLE_BUS.trespass,
    };
    this.restore(POWER_ON);
  }

  /** Executes whole instructions until `t` reaches `deadline`, or a hook calls `stop`. */
  run(deadline: number): void {
    if (!rehearsed && coldStart.isOver()) endColdStart();
    this.deadline = deadline | 0;
    while (this.t < this.deadline) {
      const mask = this.formerMask === UNCHANGED ? this.p & NO_IRQ : this.formerMask;
      this.formerMask = UNCHANGED;
      if (this.jammed) {
        this.t = this.deadline;
      } else if (this.nmiPending) {
        this.nmiPending = false;
        this.interrupt(NMI_VECTOR);
      } else if (this.irq && mask === 0) {
        this.interrupt(IRQ_VECTOR);
      } else {
        this.sliceEnd = this.irq && (this.p & NO_IRQ) === 0 ? this.t + 1 : this.deadline;
        execute(this);
        if (this.landedOn !== 0) this.reportLanding();
      }
    }
  }

  /** One instruction or one interrupt. */
  step(): void {
    this.run(this.t + 1);
  }

  /** From a hook: ends the run after the current instruction. */
  stop(): void {
    this.deadline = this.sliceEnd = LONG_AGO;
  }

  reset(): void {
    this.jammed = this.nmiPending = false;
    this.s = (this.s - 3) & 0xff;
    this.jumpThrough(RESET_VECTOR);
  }

  /** Latches an NMI, taken at the next instruction boundary of a run. */
  nmi(): void {
    this.nmiPending = true;
    this.sliceEnd = LONG_AGO;
  }

  setIrq(asserted: boolean): void {
    this.irq = asserted;
    if (asserted) this.sliceEnd = LONG_AGO;
  }

  /** Sets `bits` on the addresses from `start` up to, but not including, `end`. */
  mark(bits: number, start: number, end: number = start + 1): void {
    for (let address = start; address < end; address++) this.marks[address] |= bits;
  }

  unmark(bits: number, start: number, end: number = start + 1): void {
    for (let address = start; address < end; address++) this.marks[address] &= ~bits;
  }

  /** For traps: does what RTS does, taking no time. */
  returnFromSubroutine(): void {
    const low = this.memory[STACK | ((this.s + 1) & 0xff)];
    this.s = (this.s + 2) & 0xff;
    this.pc = ((low | (this.memory[STACK | this.s] << 8)) + 1) & 0xffff;
  }

  save(): Mos6502State {
    const { a, x, y, s, p, pc, t, irq, nmiPending, jammed, formerMask } = this;
    return { a, x, y, s, p, pc, t, irq, nmiPending, jammed, formerMask };
  }

  restore(state: Readonly<Mos6502State>): void {
    for (const [key, sample] of Object.entries(POWER_ON)) {
      const value = state[key as keyof Mos6502State];
      // `| 0` because one number that arrives as a float would turn its field into a float for every instance.
      Reflect.set(this, key, typeof sample === 'boolean' ? Boolean(value) : Number(value) | 0);
    }
  }

  /** For the decoder: a load from an address marked `MARK_READ`, in the cycle before `t`. */
  markedRead(address: number, pc: number, t: number): number {
    this.pc = pc;
    this.t = t - 1;
    return this.bus.read(address) & 0xff;
  }

  /** For the decoder: a store to a marked address, in the cycle before `t`. Returns `t` plus any wait states. */
  markedWrite(address: number, value: number, pc: number, t: number): number {
    if ((this.marks[address] & MARK_WRITE) === 0) return t;
    this.pc = pc;
    this.t = t - 1;
    this.bus.write(address, value);
    return this.t + 1;
  }

  /** For the decoder: this instruction jumps to an address with these marks. */
  land(marks: number): void {
    this.landedOn = marks;
    this.sliceEnd = LONG_AGO;
  }

  /** For the decoder: an RTI goes to `pc`, and leaves the stack at `s`. */
  resume(pc: number, s: number): void {
    if (this.marks[pc] & MARK_RESUMES_FENCED && pc !== this.interruptedAt(s)) this.land(MARK_RESUMES_FENCED);
  }

  /** Where the CPU was when it was last interrupted with the stack at `s`. */
  interruptedAt(s: number): number {
    return this.interrupted[s] | (this.interrupted[0x100 | s] << 8);
  }

  /** For the decoder: this instruction may change the I flag, and IRQ goes by `mask` until the next has run. */
  maskChanges(mask: number): void {
    if (!this.irq) return;
    this.formerMask = mask;
    this.sliceEnd = LONG_AGO;
  }

  private reportLanding(): void {
    const { landedOn, pc } = this;
    this.landedOn = 0;
    if (landedOn & ~MARK_TRAP) this.bus.trespass(pc, (landedOn & MARK_GATE) !== 0);
    if (landedOn & MARK_TRAP && this.pc === pc) this.bus.trap(pc);
  }

  private interrupt(vector: number): void {
    this.interrupted[this.s] = this.pc;
    this.interrupted[0x100 | this.s] = this.pc >> 8;
    for (const value of [this.pc >> 8, this.pc & 0xff, this.p]) {
      this.memory[STACK | this.s] = value;
      this.s = (this.s - 1) & 0xff;
    }
    this.jumpThrough(vector);
  }

  private jumpThrough(vector: number): void {
    this.p |= NO_IRQ;
    this.pc = this.memory[vector] | (this.memory[vector + 1] << 8);
    this.t += INTERRUPT_CYCLES;
  }
}
