// The value that each machine hides after a number's digits. It builds the value up digit by digit and rounds at each
// step, so the last bit often differs from the nearest: `.5` is one bit low on a Spectrum and exact on a TS2068.
// The rounding rules here are those that reproduce the values in tapes saved by the machines.
import { exponentOf, writeFloat } from '../../formats/float5.ts';

export type HiddenValue = (digits: string) => readonly number[];

const MANTISSA_BITS = 32;
/** No machine needs more, and the limit keeps a hostile literal cheap. */
const LONGEST_SIMULATED = 60;

const unitOf = (value: number): number => 2 ** (exponentOf(value) - MANTISSA_BITS);
const mantissaOf = (value: number): bigint => BigInt(value / unitOf(value));

/** Cuts a whole number down to 32 significant bits, and scales it. */
function shortened(bits: bigint, scale: number, rounds: boolean): number {
  const spare = BigInt(bits.toString(2).length - MANTISSA_BITS);
  const half = rounds ? 1n << (spare - 1n) : 0n;
  return Number((bits + half) >> spare) * 2 ** Number(spare) * scale;
}

function add(first: number, second: number): number {
  if (first === 0 || second === 0) return first + second;
  const unit = unitOf(Math.max(first, second));
  const sum = (Math.round(first / unit) + Math.round(second / unit)) * unit;
  return Math.round(sum / unitOf(sum)) * unitOf(sum);
}

function multiply(first: number, second: number): number {
  if (first === 0 || second === 0) return 0;
  return shortened(mantissaOf(first) * mantissaOf(second), unitOf(first) * unitOf(second), true);
}

function divide(dividend: number, divisor: number, alwaysRounds: boolean): number {
  if (dividend === 0) return 0;
  const [top, bottom] = [mantissaOf(dividend), mantissaOf(divisor)];
  return shortened((top << 40n) / bottom, unitOf(dividend) / unitOf(divisor) / 2 ** 40, alwaysRounds || top >= bottom);
}

interface DigitRules {
  /** Whether whole numbers have the short form. */
  readonly short: boolean;
  /** Whether a quotient is rounded even when the dividend has the smaller mantissa. */
  readonly alwaysRounds: boolean;
  /** The steps by which a value is scaled by this power of ten. */
  factors(power: number): number[];
}

function bySquaring(power: number): number[] {
  const factors: number[] = [];
  for (let bits = power, factor = 10; bits > 0; bits >>= 1, factor = multiply(factor, factor)) {
    if (bits & 1) factors.push(factor);
  }
  return factors;
}

function bySevens(power: number): number[] {
  return [...Array<number>(Math.floor(power / 7)).fill(1e7), ...Array<number>(power % 7).fill(10)];
}

function builtUp(digits: string, { alwaysRounds, factors }: DigitRules): number {
  const [, whole, fraction = '', exponent = '0'] = /^(\d*)(?:\.(\d*))?(?:E(.*))?$/i.exec(digits) ?? [];
  const power = Number(exponent);
  if (whole === undefined || digits.length > LONGEST_SIMULATED || !(Math.abs(power) < 64)) return Number(digits) || 0;
  let value = 0;
  for (const digit of whole) value = add(multiply(value, 10), Number(digit));
  let place = 1;
  for (const digit of fraction) {
    place = divide(place, 10, alwaysRounds);
    value = add(value, multiply(Number(digit), place));
  }
  for (const factor of factors(Math.abs(power))) {
    value = power < 0 ? divide(value, factor, alwaysRounds) : multiply(value, factor);
  }
  return value;
}

function machineValue(arithmetic: DigitRules): HiddenValue {
  const { short } = arithmetic;
  return (digits) => {
    if (/^\d{1,9}$/.test(digits)) return writeFloat(Number(digits), short);
    return writeFloat(builtUp(digits, arithmetic), short && /^\d+(\.0*)?(E\+?\d+|E-0+)?$/i.test(digits));
  };
}

export const zx81Value: HiddenValue = machineValue({ short: false, alwaysRounds: false, factors: bySevens });
export const spectrumValue: HiddenValue = machineValue({ short: true, alwaysRounds: false, factors: bySquaring });
export const ts2068Value: HiddenValue = machineValue({ short: true, alwaysRounds: true, factors: bySquaring });

/** As tools on a PC store numbers. */
export function nearestValue(short: boolean): HiddenValue {
  return (digits) => writeFloat(Number(digits) || 0, short);
}
