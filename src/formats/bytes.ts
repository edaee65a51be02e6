// Numbers, marks and text in bytes.

/** The 16-bit word at `offset`, low byte first. */
export function wordAt(bytes: Uint8Array, offset: number): number {
  return bytes[offset] | (bytes[offset + 1] << 8);
}

export function setWord(bytes: Uint8Array, offset: number, value: number): void {
  bytes[offset] = value;
  bytes[offset + 1] = value >> 8;
}

export function concatBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The unsigned number in `width` bytes at `offset`, low byte first. Bytes past the end count as 0. */
export function littleEndian(bytes: Uint8Array, offset: number, width: number): number {
  let value = 0;
  for (let at = offset + width - 1; at >= offset; at--) value = value * 256 + (bytes[at] ?? 0);
  return value;
}

/** The same, high byte first. */
export function bigEndian(bytes: Uint8Array, offset: number, width: number): number {
  let value = 0;
  for (let at = offset; at < offset + width; at++) value = value * 256 + (bytes[at] ?? 0);
  return value;
}

/** Whether the bytes at `offset` are the codes of `mark`. */
export function hasMark(bytes: Uint8Array, mark: string, offset: number = 0): boolean {
  for (let at = 0; at < mark.length; at++) if (bytes[offset + at] !== mark.charCodeAt(at)) return false;
  return true;
}

/** A number as `width` bytes, low byte first. */
export const littleEndianBytes = (value: number, width: number): number[] =>
  Array.from({ length: width }, (_, at) => Math.floor(value / 256 ** at) & 0xff);

/** Two bytes for each number, low byte first. */
export const wordBytes = (...values: number[]): number[] => values.flatMap((value) => littleEndianBytes(value, 2));

/** The same with four. */
export const longBytes = (...values: number[]): number[] => values.flatMap((value) => littleEndianBytes(value, 4));

export function sameBytes(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return at === first.length && at === second.length;
}

/** Where the last byte's repeats begin. Old transfer programs pad a file with one byte. */
export const paddingStart = (bytes: Uint8Array): number => bytes.findLastIndex((byte) => byte !== bytes.at(-1)) + 1;

/** A character for each byte. TextDecoder's "latin1" is Windows-1252, which changes some. */
export const latin1Text = (bytes: ArrayLike<number>): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** A character past FFh becomes '¿'; a plain '?' would read as PRINT. */
export const latin1Bytes = (text: string): Uint8Array =>
  Uint8Array.from(text.split(''), (letter) => (letter > '\xff' ? 0xbf : letter.charCodeAt(0)));
