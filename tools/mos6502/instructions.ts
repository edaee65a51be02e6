// The 6502's instructions. An effect is TypeScript over the decoder's locals: the registers, `operand`, `result`
// (which stands for N and Z), `carry`, and `p` for the other flags.

export type Mode = 'imm' | 'zp' | 'zpx' | 'zpy' | 'abs' | 'abx' | 'aby' | 'izx' | 'izy' | 'acc';
type Opcodes = Partial<Record<Mode, number>>;

export type Instruction = { readonly name: string; readonly effect: string } & (
  | {
      /** A `write` sets `operand`; a `modify` changes it. */ readonly kind: 'read' | 'write' | 'modify';
      readonly opcodes: Opcodes;
    }
  | { readonly kind: 'implied'; readonly opcode: number; readonly cycles: number }
  /** Its effect is the condition. */
  | { readonly kind: 'branch'; readonly opcode: number }
);

const read = (name: string, opcodes: Opcodes, effect: string): Instruction => ({ kind: 'read', name, opcodes, effect });
const write = (name: string, opcodes: Opcodes, value: string): Instruction => ({
  kind: 'write',
  name,
  opcodes,
  effect: `operand = ${value};`,
});
const modify = (name: string, opcodes: Opcodes, effect: string): Instruction => ({
  kind: 'modify',
  name,
  opcodes,
  effect,
});
const implied = (name: string, opcode: number, effect: string, cycles = 2): Instruction => ({
  kind: 'implied',
  name,
  opcode,
  cycles,
  effect,
});
const branch = (name: string, opcode: number, effect: string): Instruction => ({
  kind: 'branch',
  name,
  opcode,
  effect,
});

/** `DEY`, `BNE *-1` within a page is how firmware waits, so all its rounds of five cycles but the last pass at once. */
const PASS_COUNTING_ROUNDS =
  'if (space[pc] === 0xd0 && space[pc + 1] === 0xfd && ((pc - 1) & 0xff) < 0xfd) { ' +
  'operand = Math.min((y - 1) & 0xff, ((cpu.sliceEnd - 1 - t) / 5) | 0); y = (y - operand) & 0xff; t = (t + 5 * operand) | 0; }';

/** Bits 2 to 4 of an opcode choose its addressing mode, in one of two ways. */
const inMemory = (base: number): Opcodes => ({
  izx: base,
  zp: base + 4,
  abs: base + 12,
  izy: base + 16,
  zpx: base + 20,
  aby: base + 24,
  abx: base + 28,
});
const anyMode = (base: number): Opcodes => ({ ...inMemory(base), imm: base + 8 });
const direct = (base: number): Opcodes => ({ zp: base + 4, abs: base + 12 });
const indexedByX = (base: number): Opcodes => ({ ...direct(base), zpx: base + 20, abx: base + 28 });
const shiftable = (base: number): Opcodes => ({ ...indexedByX(base), acc: base + 8 });

export const BYTE = 'space[pc]';
export const WORD = 'space[pc] | (space[(pc + 1) & 0xffff] << 8)';
const push = (value: string): string => `space[0x100 | s] = ${value}; s = (s - 1) & 0xff;`;
const pull = (into: string): string => `s = (s + 1) & 0xff; ${into} = space[0x100 | s];`;
const pushWord = (word: string): string => `${push(`${word} >> 8`)} ${push(word)}`;
const PULL_PC = `${pull('pc')} ${pull('operand')} pc |= operand << 8;`;
const STATUS = 'statusOf(p, result, carry)';
const PULL_STATUS = `${pull('p')} result = resultOf(p); carry = p & CARRY;`;
const LAND = 'if (operand !== 0) cpu.land(operand);';
/** With the marks of the instruction that jumps in `operand`. */
const landing = (target: string, fence: string): string =>
  `operand = (space[MARKS_AT + ${target}] & (MARK_TRAP | (~operand & ${fence}))) | (operand & MARK_GATE); ${LAND}`;
const JUMP = `operand = space[MARKS_AT + ((pc - 1) & 0xffff)]; ${landing('address', 'MARK_FENCED')} pc = address;`;
const RETURN = `address = (pc - 1) & 0xffff; ${PULL_PC} pc = (pc + 1) & 0xffff; operand = space[MARKS_AT + address]; ${landing('pc', 'MARK_RETURNS_FENCED')}`;
const MASK_CHANGES = 'cpu.maskChanges(p & NO_IRQ);';

const packed = (call: string): string =>
  `result = ${call}; a = result & 0xff; result >>= 8; carry = result & CARRY; p = (p & ~OVERFLOW) | (result & OVERFLOW); result = resultOf(result);`;
const add = (addend: string): string =>
  `result = a + ${addend} + carry; p = (p & ~OVERFLOW) | ((((a ^ result) & (${addend} ^ result)) >> 1) & OVERFLOW); carry = result >> 8; a = result &= 0xff;`;
const compare = (register: string): string => `result = ${register} - operand; carry = ~result >>> 31; result &= 0xff;`;

const ORA = 'result = a |= operand;';
const AND = 'result = a &= operand;';
const EOR = 'result = a ^= operand;';
const ADC = `if (p & DECIMAL) { ${packed('addDecimal(a, operand, carry)')} } else { ${add('operand')} }`;
const SBC = `if (p & DECIMAL) { ${packed('subtractDecimal(a, operand, carry)')} } else { ${add('(operand ^ 0xff)')} }`;
const ASL = 'carry = operand >> 7; result = operand = (operand << 1) & 0xff;';
const LSR = 'carry = operand & 1; result = operand >>= 1;';
const ROL = 'result = ((operand << 1) & 0xff) | carry; carry = operand >> 7; operand = result;';
const ROR = 'result = (operand >> 1) | (carry << 7); carry = operand & 1; operand = result;';
const INC = 'result = operand = (operand + 1) & 0xff;';
const DEC = 'result = operand = (operand - 1) & 0xff;';

export const DOCUMENTED: readonly Instruction[] = [
  read('ORA', anyMode(0x01), ORA),
  read('AND', anyMode(0x21), AND),
  read('EOR', anyMode(0x41), EOR),
  read('ADC', anyMode(0x61), ADC),
  write('STA', inMemory(0x81), 'a'),
  read('LDA', anyMode(0xa1), 'result = a = operand;'),
  read('CMP', anyMode(0xc1), compare('a')),
  read('SBC', anyMode(0xe1), SBC),
  modify('ASL', shiftable(0x02), ASL),
  modify('ROL', shiftable(0x22), ROL),
  modify('LSR', shiftable(0x42), LSR),
  modify('ROR', shiftable(0x62), ROR),
  write('STX', { ...direct(0x82), zpy: 0x96 }, 'x'),
  read('LDX', { ...direct(0xa2), imm: 0xa2, zpy: 0xb6, aby: 0xbe }, 'result = x = operand;'),
  modify('DEC', indexedByX(0xc2), DEC),
  modify('INC', indexedByX(0xe2), INC),
  read(
    'BIT',
    direct(0x20),
    'result = (a & operand) | ((operand & 0x80) << 8); p = (p & ~OVERFLOW) | (operand & OVERFLOW);',
  ),
  write('STY', { ...direct(0x80), zpx: 0x94 }, 'y'),
  read('LDY', { ...indexedByX(0xa0), imm: 0xa0 }, 'result = y = operand;'),
  read('CPY', { ...direct(0xc0), imm: 0xc0 }, compare('y')),
  read('CPX', { ...direct(0xe0), imm: 0xe0 }, compare('x')),

  branch('BPL', 0x10, '(result & 0x8080) === 0'),
  branch('BMI', 0x30, '(result & 0x8080) !== 0'),
  branch('BVC', 0x50, '(p & OVERFLOW) === 0'),
  branch('BVS', 0x70, '(p & OVERFLOW) !== 0'),
  branch('BCC', 0x90, 'carry === 0'),
  branch('BCS', 0xb0, 'carry !== 0'),
  branch('BNE', 0xd0, '(result & 0xff) !== 0'),
  branch('BEQ', 0xf0, '(result & 0xff) === 0'),

  implied(
    'BRK',
    0x00,
    `pc = (pc + 1) & 0xffff; ${pushWord('pc')} ${push(`${STATUS} | BREAK`)} p |= NO_IRQ; pc = space[0xfffe] | (space[0xffff] << 8);`,
    7,
  ),
  // The target's high byte is fetched after the push, which may have overwritten it.
  implied(
    'JSR',
    0x20,
    `address = ${BYTE}; operand = (pc + 1) & 0xffff; ${pushWord('operand')} address |= space[operand] << 8; ${JUMP}`,
    6,
  ),
  implied('RTI', 0x40, `${PULL_STATUS} ${PULL_PC} cpu.resume(pc, s); ${MASK_CHANGES}`, 6),
  implied('RTS', 0x60, RETURN, 6),
  implied('JMP', 0x4c, `address = ${WORD}; ${JUMP}`, 3),
  // The pointer's second byte comes from the same page.
  implied(
    'JMP ind',
    0x6c,
    `address = ${WORD}; address = space[address] | (space[(address & 0xff00) | ((address + 1) & 0xff)] << 8); ${JUMP}`,
    5,
  ),
  implied('PHP', 0x08, push(`${STATUS} | BREAK`), 3),
  implied('PLP', 0x28, `${MASK_CHANGES} ${PULL_STATUS}`, 4),
  implied('PHA', 0x48, push('a'), 3),
  implied('PLA', 0x68, pull('result = a'), 4),
  implied('CLC', 0x18, 'carry = 0;'),
  implied('SEC', 0x38, 'carry = 1;'),
  implied('CLI', 0x58, `${MASK_CHANGES} p &= ~NO_IRQ;`),
  implied('SEI', 0x78, `${MASK_CHANGES} p |= NO_IRQ;`),
  implied('CLV', 0xb8, 'p &= ~OVERFLOW;'),
  implied('CLD', 0xd8, 'p &= ~DECIMAL;'),
  implied('SED', 0xf8, 'p |= DECIMAL;'),
  implied('DEY', 0x88, `${PASS_COUNTING_ROUNDS} result = y = (y - 1) & 0xff;`),
  implied('INY', 0xc8, 'result = y = (y + 1) & 0xff;'),
  implied('DEX', 0xca, 'result = x = (x - 1) & 0xff;'),
  implied('INX', 0xe8, 'result = x = (x + 1) & 0xff;'),
  implied('TXA', 0x8a, 'result = a = x;'),
  implied('TYA', 0x98, 'result = a = y;'),
  implied('TXS', 0x9a, 's = x;'),
  implied('TAY', 0xa8, 'result = y = a;'),
  implied('TAX', 0xaa, 'result = x = a;'),
  implied('TSX', 0xba, 'result = x = s;'),
  implied('NOP', 0xea, ''),
];

const skips = (mode: Mode, opcodes: number[]): Instruction[] =>
  opcodes.map((opcode) => read('NOP', { [mode]: opcode }, ''));

/** Those that give the same result on every NMOS chip. Any opcode in neither list jams the core. */
export const UNDOCUMENTED: readonly Instruction[] = [
  modify('SLO', inMemory(0x03), `${ASL} ${ORA}`),
  modify('RLA', inMemory(0x23), `${ROL} ${AND}`),
  modify('SRE', inMemory(0x43), `${LSR} ${EOR}`),
  modify('RRA', inMemory(0x63), `${ROR} ${ADC}`),
  write('SAX', { ...direct(0x83), izx: 0x83, zpy: 0x97 }, 'a & x'),
  read('LAX', { ...direct(0xa3), izx: 0xa3, izy: 0xb3, zpy: 0xb7, aby: 0xbf }, 'result = a = x = operand;'),
  modify('DCP', inMemory(0xc3), `${DEC} ${compare('a')}`),
  modify('ISC', inMemory(0xe3), `${INC} ${SBC}`),
  ...[0x0b, 0x2b].map((imm) => read('ANC', { imm }, `${AND} carry = a >> 7;`)),
  read('ALR', { imm: 0x4b }, `operand &= a; ${LSR} a = operand;`),
  read('ARR', { imm: 0x6b }, packed('rotateThroughAdder(a & operand, carry, (p & DECIMAL) !== 0)')),
  read('SBX', { imm: 0xcb }, `${compare('(a & x)')} x = result;`),
  read('SBC', { imm: 0xeb }, SBC),
  read('LAS', { aby: 0xbb }, 'result = a = x = s &= operand;'),
  ...[0x1a, 0x3a, 0x5a, 0x7a, 0xda, 0xfa].map((opcode) => implied('NOP', opcode, '')),
  ...skips('imm', [0x80, 0x82, 0x89, 0xc2, 0xe2]),
  ...skips('zp', [0x04, 0x44, 0x64]),
  ...skips('zpx', [0x14, 0x34, 0x54, 0x74, 0xd4, 0xf4]),
  ...skips('abs', [0x0c]),
  ...skips('abx', [0x1c, 0x3c, 0x5c, 0x7c, 0xdc, 0xfc]),
];
