/// <reference path="./gifenc.d.ts" />
import { deflateSync, inflateSync } from 'fflate';
import * as gifenc from 'gifenc';
import type { Frame } from '../model/frame.ts';
import { sameBytes } from './bytes.ts';
import { channelsOf, copyFrame, stretchFrame } from './picture.ts';

// A GIF counts time in hundredths of a second, and browsers slow down anything shorter than two.
const SHORTEST_DELAY = 2;
const LONGEST_DELAY = 0xffff;
/** The last picture stays at least this long before the GIF starts again. */
const FINAL_DELAY = 200;
const KEEP_PREVIOUS_PICTURE = 1;
const UNCHANGED = -1;

interface Still {
  /** Its pixels are deflated: the GIF's size is known only at the end, since a program may change video mode. */
  readonly packed: Frame;
  readonly start: number;
}

/** Numbers a picture's colours as they come, after those that are `reserved`. */
function indexColours(colours: Int32Array, reserved: readonly number[]): { indices: Uint8Array; palette: number[] } {
  const numbers = new Map(reserved.map((colour, index) => [colour, index]));
  const indices = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) {
    if (at > 0 && colours[at] === colours[at - 1]) {
      indices[at] = indices[at - 1];
      continue;
    }
    indices[at] = numbers.get(colours[at]) ?? numbers.size;
    if (!numbers.has(colours[at])) numbers.set(colours[at], numbers.size);
  }
  return { indices, palette: [...numbers.keys()] };
}

/** Gathers frames into an animated GIF that plays at true speed. */
export class GifRecorder {
  readonly #stills: Still[] = [];
  #latest: Frame | null = null;
  #seconds = 0;

  /** Adds a frame that was shown for so many seconds. */
  add(frame: Frame, seconds: number): void {
    const start = Math.round(this.#seconds * 100);
    this.#seconds += seconds;
    const latest = this.#latest;
    if (latest?.width === frame.width && sameBytes(latest.pixels, frame.pixels)) {
      if (sameBytes(latest.palette, frame.palette)) return;
    }
    this.#latest = copyFrame(frame);
    const packed = { ...this.#latest, pixels: deflateSync(frame.pixels, { level: 1 }).slice() };
    const before = this.#stills.at(-1);
    if (before === undefined || start - before.start >= SHORTEST_DELAY) this.#stills.push({ packed, start });
    else this.#stills[this.#stills.length - 1] = { packed, start: before.start };
  }

  /** Needs at least one frame. */
  finish(): Uint8Array {
    const stills = this.#stills;
    const width = stills.reduce((most, { packed }) => Math.max(most, packed.width), 0);
    const height = stills.reduce((most, { packed }) => Math.max(most, packed.height * packed.pixelAspect), 0);
    const encoder = (gifenc.GIFEncoder ?? gifenc.default.GIFEncoder)();
    const shown = new Int32Array(width * height).fill(UNCHANGED);
    const changes = new Int32Array(width * height);

    for (const [number, { packed, start }] of stills.entries()) {
      const frame = stretchFrame({ ...packed, pixels: inflateSync(packed.pixels) }, width, height);
      for (let at = 0; at < shown.length; at++) {
        const colour = frame.palette[frame.pixels[at]];
        changes[at] = colour === shown[at] ? UNCHANGED : colour;
        shown[at] = colour;
      }
      // Unchanged pixels are left transparent, unless the rest need all 256 colours.
      const sparse = indexColours(changes, [UNCHANGED]);
      const transparent = number > 0 && sparse.palette.length <= 256;
      const { indices, palette } = transparent ? sparse : indexColours(shown, []);
      const end = stills[number + 1]?.start ?? Math.max(Math.round(this.#seconds * 100), start + FINAL_DELAY);
      for (let left = end - start; left > 0; left -= LONGEST_DELAY) {
        encoder.writeFrame(indices, width, height, {
          palette: palette.map(channelsOf),
          delay: Math.min(left, LONGEST_DELAY) * 10,
          transparent,
          dispose: KEEP_PREVIOUS_PICTURE,
        });
      }
    }
    encoder.finish();
    return encoder.bytes();
  }
}
