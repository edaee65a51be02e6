// The generalised block of a .tzx file (19h): a leader and data, each spelt in its own alphabet of pulse patterns.
import { concatBytes, hasMark, littleEndian, longBytes, wordAt, wordBytes } from '../bytes.ts';

const TABLES = 19;
const DRAFT = { sizes: '\x01\0\0\0\0\0\x10\x02', symbols: 13, firstPulse: 530, data: 80 };
/** How a symbol's first pulse starts. */
const START = { edge: 0, same: 1, low: 2, high: 3 };

export interface PulseSymbol {
  readonly start: number;
  /** In T-states. */
  readonly pulses: readonly number[];
}

interface SymbolStream {
  readonly symbols: readonly PulseSymbol[];
  /** The leader's is a symbol and a count of two bytes each time. The data's is symbols, in as few bits as will do. */
  readonly stream: Uint8Array;
  readonly count: number;
}

const bitsFor = (symbols: number): number => Math.ceil(Math.log2(symbols));

/** `block` starts with its type. Counts are cut down to what the block really holds. */
export function readGeneralised(block: Uint8Array): { leader: SymbolStream; data: SymbolStream } {
  let at = TABLES;
  const spelling = (sizesAt: number, isLeader: boolean): SymbolStream => {
    const [stated, longest, size] = [littleEndian(block, sizesAt, 4), block[sizesAt + 4], block[sizesAt + 5] || 256];
    const symbols: PulseSymbol[] = [];
    for (; stated > 0 && symbols.length < size && at + 2 * longest < block.length; at += 1 + 2 * longest) {
      const lengths = Array.from({ length: longest }, (_, pulse) => wordAt(block, at + 1 + 2 * pulse));
      symbols.push({
        start: block[at] & 3,
        pulses: lengths.includes(0) ? lengths.slice(0, lengths.indexOf(0)) : lengths,
      });
    }
    const bits = isLeader ? 24 : bitsFor(size);
    const stream = block.subarray(at, at + Math.ceil((stated * bits) / 8));
    at += stream.length;
    return { symbols, stream, count: bits === 0 ? stated : Math.min(stated, Math.floor((8 * stream.length) / bits)) };
  };
  return { leader: spelling(7, true), data: spelling(13, false) };
}

/**
 * EightyOne wrote ZX81 tapes to a draft of this block, and many are still about. After the sizes come two symbols of 16
 * pulses with no flags, the bits used, a pause and then the data. Null for any other block.
 */
export function draftData(block: Uint8Array): Uint8Array | null {
  return hasMark(block, DRAFT.sizes, 5) && wordAt(block, DRAFT.symbols) === DRAFT.firstPulse
    ? block.subarray(DRAFT.data)
    : null;
}

/** Gives the time from each edge to the next. A symbol that starts without an edge lengthens the pulse before it. */
export function eachGeneralisedPulse(block: Uint8Array, add: (length: number) => void): void {
  const { leader, data } = readGeneralised(block);
  let isHigh = false;
  let length = 0;
  const sound = ({ start, pulses }: PulseSymbol): void => {
    for (let index = 0; index < pulses.length; index++) {
      const isEdge = index > 0 || start === START.edge || start === (isHigh ? START.low : START.high);
      if (isEdge && length > 0) add(length);
      length = (isEdge ? 0 : length) + pulses[index];
      if (isEdge) isHigh = !isHigh;
    }
  };
  const repeat = (symbol: PulseSymbol | undefined, times: number): void => {
    if (symbol === undefined || symbol.pulses.length === 0) return;
    // Every repeat of any other symbol gives a pulse, so the caller's limit on those bounds the work.
    if (symbol.pulses.length > 1 || symbol.start === START.edge) for (let left = times; left > 0; left--) sound(symbol);
    else if (times > 0) sound({ start: symbol.start, pulses: [symbol.pulses[0] * times] });
  };
  for (let at = 0; at < 3 * leader.count; at += 3)
    repeat(leader.symbols[leader.stream[at]], wordAt(leader.stream, at + 1));
  const bits = bitsFor(block[18] || 256);
  if (bits === 0) repeat(data.symbols[0], data.count);
  for (let bit = 0; bit < data.count * bits; bit += bits) {
    const pair = (data.stream[bit >> 3] << 8) | (data.stream[(bit >> 3) + 1] ?? 0);
    repeat(data.symbols[(pair >> (16 - bits - (bit & 7))) & ((1 << bits) - 1)], 1);
  }
  if (length > 0) add(length);
}

/** A block with no leader, whose bits are the two symbols. The pause is in milliseconds. */
export function generalisedBlock(
  zero: readonly number[],
  one: readonly number[],
  data: Uint8Array,
  pause: number,
): Uint8Array {
  const longest = Math.max(zero.length, one.length);
  const symbol = (pulses: readonly number[]): number[] => [
    START.high,
    ...wordBytes(...Array.from({ length: longest }, (_, at) => pulses[at] ?? 0)),
  ];
  const [leaderSizes, dataSizes] = [new Uint8Array(6), [...longBytes(8 * data.length), longest, 2]];
  const body = concatBytes([wordBytes(pause), leaderSizes, dataSizes, symbol(zero), symbol(one), data]);
  return concatBytes([[0x19], longBytes(body.length), body]);
}
