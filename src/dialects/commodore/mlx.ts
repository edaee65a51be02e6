// COMPUTE!'s MLX: machine code printed as rows of an address, some bytes and a checksum.
import { writePrg } from '../../formats/commodore/prg.ts';
import type { Diagnostic, DiagnosticCode } from '../../model/diagnostic.ts';
import type { DumpFormat } from '../../model/dialect.ts';

interface MlxLayout {
  readonly title: string;
  readonly radix: number;
  readonly bytesInRow: number;
  /** Loose enough for a row that is misread or has lost a byte. */
  readonly shape: RegExp;
  checksum(address: number, bytes: readonly number[]): number;
}

const LAYOUTS: readonly MlxLayout[] = [
  {
    title: 'MLX II',
    radix: 16,
    bytesInRow: 8,
    shape: /^\s*\w{4} ?: ?(?:\w\w +){6,9}\w\w\s*$/,
    checksum: (address, bytes) =>
      [address >> 8, address & 0xff, ...bytes].reduce((sum, byte) => {
        const next = (((sum << 1) | (sum >> 7)) & 0xff) + byte;
        return next > 0xff ? next - 0xff : next;
      }, 0),
  },
  {
    title: 'MLX',
    radix: 10,
    bytesInRow: 6,
    shape: /^\s*\w{3,5} ?: ?(?:\w{3} ?[,.] ?){4,7}\w{3}\s*$/,
    checksum: (address, bytes) => bytes.reduce((sum, byte) => sum + byte, address) & 0xff,
  },
];

/** A misread digit is taken for the one that it looks like only because the checksum then proves it. */
const LOOKALIKES: Readonly<Record<string, string>> = { O: '0', Q: '0', I: '1', L: '1', Z: '2', S: '5', G: '6' };

function numbersIn(row: string, { radix }: MlxLayout): number[] {
  const digits = row.toUpperCase().replace(/[G-Z]/g, (letter) => LOOKALIKES[letter] ?? letter);
  return (digits.match(/\w+/g) ?? []).map((word) => Number(radix === 16 ? `0x${word}` : word));
}

function readDump(
  layout: MlxLayout,
  rows: readonly string[],
): { address: number; bytes: Uint8Array; faults: Diagnostic[] } | null {
  const { radix, bytesInRow } = layout;
  const read = rows.flatMap((text, index) => {
    const [address, ...numbers] = numbersIn(text, layout);
    const bytes = numbers.slice(0, bytesInRow);
    const isSound = numbers.length === bytesInRow + 1 && layout.checksum(address, bytes) === numbers[bytesInRow];
    return numbers.length === 0
      ? []
      : [{ row: index + 1, address, bytes, isSound: isSound && bytes.every((byte) => byte <= 0xff) }];
  });
  const firstSound = read.findIndex(({ isSound }) => isSound);
  // Any monitor's dump has this shape; only its checksums make it MLX.
  if (read.filter(({ isSound }) => isSound).length * 2 <= read.length) return null;

  const start = Math.max(0, read[firstSound].address - firstSound * bytesInRow);
  const memory = new Uint8Array(0x10000 + bytesInRow);
  const faults: Diagnostic[] = [];
  const named = (address: number): string => address.toString(radix).toUpperCase().padStart(4, '0');
  let next = start;
  let end = start;
  for (const { row, address, bytes, isSound } of read) {
    const fault = (code: DiagnosticCode, message: string): number =>
      faults.push({ severity: 'error', code, message, row, column: 1 });
    const at = Math.min(isSound ? address : next, 0x10000);
    if (!isSound) fault('checksum', `row ${named(at)} does not agree with its ${layout.title} checksum`);
    else if (at > next) fault('missing-row', `the rows from ${named(next)} to just before ${named(at)} are missing`);
    else if (at < next) fault('missing-row', `row ${named(at)} is out of order`);
    memory.set(bytes, at);
    next = at + bytesInRow;
    end = Math.max(end, next);
  }
  return { address: start, bytes: memory.slice(start, Math.min(end, 0x10000)), faults };
}

/** `isOurs` tells by the load address whether a dump may be for this machine. */
export function mlxFormats(isOurs: (address: number) => boolean): DumpFormat[] {
  return LAYOUTS.map((layout) => ({
    title: layout.title,
    isRow: (row) => row.length < 60 && layout.shape.test(row),
    read(rows, stem) {
      const dump = readDump(layout, rows);
      if (dump === null || !isOurs(dump.address)) return null;
      const bytes = writePrg({ address: dump.address, lines: [], tail: dump.bytes });
      return { file: { name: `${stem}.prg`, bytes }, faults: dump.faults };
    },
  }));
}
