// Only the writer is here: pngjs, which reads every kind of PNG, needs Node and cannot write a palette.
import { zlibSync } from 'fflate';
import type { Frame } from '../model/frame.ts';
import { concatBytes, latin1Bytes, longBytes } from './bytes.ts';
import { crc32 } from './crc32.ts';
import { channelsOf, withSquarePixels } from './picture.ts';

export const PNG_SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BITS_A_PIXEL = 8;
const COLOUR_TYPE_PALETTE = 3;

const bigLong = (value: number): number[] => longBytes(value).reverse();

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const checked = concatBytes([latin1Bytes(type), data]);
  return concatBytes([bigLong(data.length), checked, bigLong(crc32(checked))]);
}

/** The same frame gives the same bytes in Node and in a browser. */
export function encodePng(frame: Frame): Uint8Array {
  const { width, height, pixels, palette } = withSquarePixels(frame);
  // Each row starts with its filter, which is 0 for none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);

  return concatBytes([
    PNG_SIGNATURE,
    chunk('IHDR', [...bigLong(width), ...bigLong(height), BITS_A_PIXEL, COLOUR_TYPE_PALETTE, 0, 0, 0]),
    chunk('PLTE', Array.from(palette.subarray(0, 256)).flatMap(channelsOf)),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', []),
  ]);
}
