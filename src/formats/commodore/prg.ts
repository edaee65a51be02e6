// A Commodore program file: a load address, then memory. BASIC in it is a chain of lines, which anything may follow.
import { UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { concatBytes, sameBytes, wordAt, wordBytes } from '../bytes.ts';

export const C64_BASIC_START = 0x0801;
/** With no added RAM, with 3K, and with 8K or more. */
export const VIC20_BASIC_STARTS: readonly number[] = [0x1001, 0x0401, 0x1201];

const ADDRESS_BYTES = 2;
const LINE_HEADER_BYTES = 4;

export interface PrgLine {
  readonly number: number;
  /** Without the zero that ends it. */
  readonly body: Uint8Array;
}

export interface Prg {
  readonly address: number;
  readonly lines: readonly PrgLine[];
  /** The low byte of the link that ends the program. BASIC ignores it, so machine code may start there. */
  readonly ending?: number;
  /** What follows the link that ends the program, such as machine code. Without lines, all of the file's memory. */
  readonly tail: Uint8Array;
}

/** Whether the memory starts with a line whose link points just past it, as when it was saved from this address. */
function startsWithLine(bytes: Uint8Array, address: number): boolean {
  const end = bytes.indexOf(0, ADDRESS_BYTES + LINE_HEADER_BYTES + 1);
  if (end < 0 || bytes[ADDRESS_BYTES + 1] === 0) return false;
  // LOAD makes the links anew, so at an address where BASIC starts they may be anything.
  return (address & 0xff) === 1 || wordAt(bytes, ADDRESS_BYTES) === address + end + 1 - ADDRESS_BYTES;
}

/** Finds the lines as LOAD does, by the zeros that end them. */
export function readPrg({ name, bytes }: NamedFile): Prg {
  if (bytes.length <= ADDRESS_BYTES)
    throw new UnusableError(`${name} is cut short: it has no more than a load address`);
  const address = wordAt(bytes, 0);
  if (!startsWithLine(bytes, address)) return { address, lines: [], tail: bytes.subarray(ADDRESS_BYTES) };
  const lines: PrgLine[] = [];
  let at = ADDRESS_BYTES;
  while (bytes[at + 1]) {
    const end = bytes.indexOf(0, at + LINE_HEADER_BYTES + 1);
    if (end < 0) throw new UnusableError(`${name} is cut short after line ${lines.at(-1)?.number}`);
    lines.push({ number: wordAt(bytes, at + 2), body: bytes.subarray(at + LINE_HEADER_BYTES, end) });
    at = end + 1;
  }
  return { address, lines, ending: bytes[at], tail: bytes.subarray(at + 2) };
}

/** The lines before a break, each of which has a link that points just past it; null if there are none. */
export function remainsOfPrg(bytes: Uint8Array): Uint8Array | null {
  const address = wordAt(bytes, 0);
  let end = ADDRESS_BYTES;
  for (;;) {
    const next = bytes.indexOf(0, end + LINE_HEADER_BYTES + 1) + 1;
    if (next === 0 || wordAt(bytes, end) !== address + next - ADDRESS_BYTES) break;
    end = next;
  }
  return end === ADDRESS_BYTES ? null : concatBytes([bytes.subarray(0, end), [0, 0]]);
}

/** Memory with the address that its first link implies, as a program file; null unless it is all BASIC lines. */
export function prgOfLines(memory: Uint8Array): Uint8Array | null {
  const address = wordAt(memory, 0) - memory.indexOf(0, LINE_HEADER_BYTES + 1) - 1;
  const bytes = concatBytes([wordBytes(address), memory]);
  return bytes[0] === 1 && sameBytes(remainsOfPrg(bytes) ?? [], bytes) ? bytes : null;
}

export function writePrg({ address, lines, ending = 0, tail }: Prg): Uint8Array {
  let next = address;
  const linked = lines.flatMap(({ number, body }) => {
    next += LINE_HEADER_BYTES + body.length + 1;
    return [wordBytes(next, number), body, [0]];
  });
  const lastLink = lines.length === 0 && tail.length > 0 ? [] : wordBytes(ending);
  const bytes = concatBytes([wordBytes(address), ...linked, lastLink, tail]);
  if (address + bytes.length - ADDRESS_BYTES > 0x10000) {
    throw new UnusableError(
      `the program takes ${bytes.length - ADDRESS_BYTES} bytes, more than the machine's memory holds`,
    );
  }
  return bytes;
}
