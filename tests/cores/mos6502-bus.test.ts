import { describe, expect, it } from 'vitest';
import {
  MARK_FENCED,
  MARK_GATE,
  MARK_READ_ONLY,
  MARK_RESUMES_FENCED,
  MARK_RETURNS_FENCED,
  MARK_TRAP,
  MARK_WRITE,
  Mos6502,
} from '../../cores/mos6502/mos6502.ts';

const [CLI, SEI, NOP, RTI, RTS, JSR, JMP, STA] = [0x58, 0x78, 0xea, 0x40, 0x60, 0x20, 0x4c, 0x8d];
const [CODE, ON_NMI, ON_RESET, ON_IRQ] = [0x200, 0x3000, 0x4000, 0x5000];

function cpuWith(code, bus = {}) {
  const cpu = new Mos6502(bus);
  cpu.memory.fill(NOP, CODE).set(code, CODE);
  cpu.memory.set([0, ON_NMI >> 8, 0, ON_RESET >> 8, 0, ON_IRQ >> 8], 0xfffa);
  return Object.assign(cpu, { pc: CODE, s: 0xff });
}
const trail = (cpu, steps) => Array.from({ length: steps }, () => cpu.step() ?? cpu.pc);
const stack = (cpu) => [...cpu.memory.subarray(0x101 + cpu.s, 0x200)];

describe('6502 interrupts', () => {
  it('takes a masked NMI in seven cycles, once, with B clear', () => {
    const cpu = cpuWith([]);
    cpu.nmi();
    expect(trail(cpu, 2)).toEqual([ON_NMI, ON_NMI + 1]);
    expect([cpu.t, stack(cpu)]).toEqual([9, [0x24, 0x00, 0x02]]);
  });

  it('takes IRQ one instruction after CLI, even in a long run', () => {
    const cpu = cpuWith([NOP, CLI]);
    cpu.setIrq(true);
    cpu.run(100);
    expect(stack(cpu)).toEqual([0x20, 0x03, 0x02]);
  });

  it('lets IRQ in between CLI and SEI, with I set on the stack', () => {
    const cpu = cpuWith([CLI, SEI]);
    cpu.setIrq(true);
    expect(trail(cpu, 3)).toEqual([CODE + 1, CODE + 2, ON_IRQ]);
    expect(stack(cpu)[0]).toBe(0x24);
  });

  it('takes IRQ again straight after RTI, until the line is let go', () => {
    const cpu = Object.assign(cpuWith([]), { p: 0x20 });
    cpu.memory[ON_IRQ] = RTI;
    cpu.setIrq(true);
    expect(trail(cpu, 3)).toEqual([ON_IRQ, CODE, ON_IRQ]);
    cpu.setIrq(false);
    expect(trail(cpu, 2)).toEqual([CODE, CODE + 1]);
  });

  it('leaves a jam only by reset', () => {
    const cpu = cpuWith([0x02]);
    cpu.run(50);
    cpu.nmi();
    cpu.run(100);
    expect([cpu.pc, cpu.t]).toEqual([CODE, 100]);
    cpu.reset();
    expect(trail(cpu, 1)).toEqual([ON_RESET + 1]);
  });
});

describe('the 6502 bus', () => {
  it('drops stores to ROM, and lets a hook add wait states and stop the run', () => {
    const cpu = cpuWith([STA, 0, 0x90, STA, 1, 0x90], {
      write() {
        cpu.t += 10;
        cpu.stop();
      },
    });
    cpu.mark(MARK_READ_ONLY, 0x9000, 0x9002);
    cpu.mark(MARK_WRITE, 0x9001);
    cpu.run(1000);
    expect([cpu.t, cpu.pc, cpu.memory[0x9000], cpu.memory[0x9001]]).toEqual([18, CODE + 6, NOP, NOP]);
  });

  it('traps calls and returns, and lets the trap stand in for the routine', () => {
    const seen = [];
    const cpu = cpuWith([JSR, 0, 0x90], {
      trap(target) {
        seen.push(target);
        if (target === 0x9000) cpu.returnFromSubroutine();
      },
    });
    cpu.memory.set([JSR, 0, 0x80], CODE + 3);
    cpu.memory[0x8000] = RTS;
    for (const address of [0x9000, CODE + 6]) cpu.mark(MARK_TRAP, address);
    cpu.run(18);
    expect([seen, cpu.pc, cpu.s]).toEqual([[0x9000, CODE + 6], CODE + 6, 0xff]);
  });

  it('reports jumps over a fence, but not within it or back out', () => {
    const seen = [];
    const cpu = cpuWith([JSR, 0, 0x90, JMP, 0x10, 0x90], { trespass: (target) => seen.push(target) });
    cpu.memory.set([JMP, 3, 0x90, RTS], 0x9000);
    cpu.mark(MARK_FENCED, 0x9000, 0xa000);
    cpu.run(40);
    expect(seen).toEqual([0x9000, 0x9010]);
  });

  it('reports returns over their own fence, but not within it', () => {
    const seen = [];
    const cpu = cpuWith([JSR, 0, 0x90, JMP, 3, CODE >> 8], { trespass: (target) => seen.push(target) });
    cpu.memory.set([JSR, 0x10, 0x90, JSR, 0, 0xa0, RTS], 0x9000);
    cpu.memory[0x9010] = cpu.memory[0xa000] = RTS;
    cpu.mark(MARK_RETURNS_FENCED, 0x9000, 0xa000);
    cpu.run(36);
    expect(seen).toEqual([0x9006]);
  });

  it('reports wherever a gate leads', () => {
    const seen = [];
    const cpu = cpuWith([JSR, 0, 0x90], { trespass: (...call) => seen.push(call) });
    cpu.memory.set([JMP, 3, 0x90, RTS], 0x9000);
    cpu.mark(MARK_GATE, 0x9000, 0x9004);
    cpu.run(15);
    expect(seen).toEqual([
      [0x9003, true],
      [CODE + 3, true],
    ]);
  });

  it.each([
    ['to where the interrupt came', [RTI], []],
    ['to elsewhere', [STA, 0xfe, 1, RTI], [CODE + 9]],
  ])('checks an RTI %s', (_where, routine, expected) => {
    const seen = [];
    const cpu = cpuWith([], { trespass: (target) => seen.push(target) });
    cpu.memory.set(routine, ON_NMI);
    cpu.mark(MARK_RESUMES_FENCED, CODE, CODE + 0x100);
    cpu.a = 9;
    cpu.nmi();
    cpu.run(30);
    expect(seen).toEqual(expected);
  });
});
