/** Bits of `Mos6502.marks`, a byte an address. An unmarked address is plain RAM. */
export const MARK_READ = 1;
/** `write` is called in place of the store. */
export const MARK_WRITE = 2;
/** The store is dropped without a call. `MARK_WRITE` wins where both are set. */
export const MARK_READ_ONLY = 4;
/** `trap` is called when a JMP, JSR or RTS lands here. */
export const MARK_TRAP = 8;
/** `trespass` is called when a JMP or JSR lands here from an instruction that lacks this mark. */
export const MARK_FENCED = 16;
/** The same for an RTS. */
export const MARK_RETURNS_FENCED = 32;
/** `trespass` is called when an RTI lands here, unless an interrupt pushed that address at that depth. */
export const MARK_RESUMES_FENCED = 64;
/** `trespass` is called wherever a JMP or RTS at this address lands, and is told that it came through a gate. */
export const MARK_GATE = 128;

/**
 * What a machine wires to the CPU. Marks apply to an instruction's operand: opcodes, page-zero pointers and the stack
 * are plain memory, and the dummy accesses of a real 6502 are not made.
 * `read` and `write` come in mid-instruction: `t` is the cycle of the access, `pc` is past the instruction, and the
 * other registers are stale. They may change marks and memory and call `stop`, `nmi` or `setIrq`.
 * `trap` and `trespass` come between instructions, with `pc` at the target, and may change anything.
 */
export interface Mos6502Bus {
  read(address: number): number;
  /** Does the storing, if any. May add wait states to `t`. */
  write(address: number, value: number): void;
  trap(target: number): void;
  trespass(target: number, throughGate: boolean): void;
}

/** A bus with nothing on it: data lines float high. */
export const IDLE_BUS: Mos6502Bus = {
  read: (): number => 0xff,
  write: (): void => {},
  trap: (): void => {},
  trespass: (): void => {},
};

/** Memory and its marks share one array, because an engine checks each typed array that an instruction touches. */
export const MARKS_AT = 0x10000;
