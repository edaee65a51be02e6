// Calls a Commodore's firmware as machine code does, with the chips standing still.
import { MARK_TRAP } from '../../cores/mos6502/mos6502.ts';
import { runToRest, startBasic } from '../support/commodore.ts';

/** In the tape buffer, which the tests leave free from here on. */
const [RETURNED, FAILED] = [1018, 1019];
const [ERROR_VECTOR, SCREEN_PAGE, CURSOR_OFF, CURSOR_LIT] = [768, 648, 204, 207];
const STACK_POINTER = 0xe0;
const MOST_CYCLES = 3_000_000;
const [CARRY, ZERO, NO_IRQ] = [1, 2, 4];

export class Rig {
  /** The machine is left at the prompt, after running `listing`. */
  constructor(system, roms, listing = '10 A=1:PRINT "{clr}HI"\n20 REM') {
    this.machine = runToRest(startBasic(system, listing, { roms }));
    this.isVic = system.id === 'vic20';
    this.cpu = this.machine.board.cpu;
    this.memory = this.cpu.memory;
    while (this.memory[CURSOR_LIT] !== 0 || this.cpu.p & NO_IRQ) this.machine.runFrame();
    this.cycle = this.cpu.t;
    this.memory[CURSOR_OFF] = 1;
    this.memory.set([FAILED & 0xff, FAILED >> 8], ERROR_VECTOR);
    this.cpu.mark(MARK_TRAP, RETURNED, FAILED + 1);
    const { board } = this.machine;
    board.hooks = { ...board.hooks, trap: (address) => [RETURNED, FAILED].includes(address) && this.cpu.stop() };
  }

  /** Where the VIC-20 has the routine of BASIC's that the C64 has at this address. */
  basic(address) {
    if (!this.isVic) return address;
    return address < 0xc000 ? address + 0x2000 : address - 3;
  }

  /** Gives the registers that the routine returns, or the number of BASIC's error. */
  call(address, { a = 0, x = 0, y = 0, c = 0 } = {}) {
    const { cpu, memory } = this;
    memory.set([(RETURNED - 1) & 0xff, RETURNED >> 8], 0x101 + STACK_POINTER);
    Object.assign(cpu, { a, x, y, p: 0x20 | c, s: STACK_POINTER, pc: address, t: this.cycle });
    // A chip that is touched ends the run early, and may ask for an interrupt.
    while (cpu.t < MOST_CYCLES && cpu.pc !== RETURNED && cpu.pc !== FAILED) {
      cpu.setIrq(false);
      cpu.run(MOST_CYCLES);
    }
    if (cpu.pc === FAILED) return { error: cpu.x };
    if (cpu.pc !== RETURNED) throw new Error(`the routine at ${address} did not return`);
    return { a: cpu.a, x: cpu.x, y: cpu.y, c: cpu.p & CARRY, z: (cpu.p & ZERO) >> 1 };
  }

  bytes(start, length) {
    return [...this.memory.subarray(start, start + length)];
  }

  /** The screen's codes and colours, as one text that is quick to compare. */
  cells() {
    const [colours, count] = this.isVic ? [38400, 506] : [55296, 1000];
    const { board } = this.machine;
    const codes = Buffer.from(this.memory.subarray(256 * this.memory[SCREEN_PAGE]).subarray(0, count));
    return (
      codes.toString('hex') + Buffer.from(board.peekBytes(colours, count).map((byte) => byte & 15)).toString('hex')
    );
  }
}
