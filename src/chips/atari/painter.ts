import type { Frame } from '../../model/frame.ts';
import { COLBK, COLPF, COLPM, HUES, NINE_COLOURS, ObjectCover, PRIOR, SHADES } from './objects.ts';
import {
  CHANGE_BYTES,
  CHANGE_COUNT,
  CHANGES,
  changeCount,
  isHighResolution,
  LINE_BYTES,
  LINES,
  MODE,
  nibbleAt,
  PLAYFIELD,
  REGISTERS,
  signalAt,
} from './picture-log.ts';

/** The colour clocks in the picture, at two pixels each. */
const LEFT = 44;
const RIGHT = 212;
const WIDTH = 2 * (RIGHT - LEFT);
const FIFTH_PLAYER = 0x10;
const MULTICOLOUR = 0x20;
const PLAYFIELD_2 = 4;
const PLAYFIELD_3 = 8;

/** Hue 1 is gold, near the colour burst; each later one lags by the chip's delay line, until 15 meets it again. */
const FIRST_HUE_DEGREES = 165;
const HUE_STEP_DEGREES = 25.7;
const SATURATION = 0.19;

function colourOf(index: number): number {
  const angle = ((FIRST_HUE_DEGREES - HUE_STEP_DEGREES * ((index >> 4) - 1)) * Math.PI) / 180;
  const strength = index < 16 ? 0 : SATURATION;
  const [y, u, v] = [(index & 15) / 15, strength * Math.cos(angle), strength * Math.sin(angle)];
  const channels = [y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u];
  return channels.reduce((rgb, level) => (rgb << 8) | Math.round(255 * Math.min(1, Math.max(0, level))), 0);
}

/** GTIA's priority logic. It lets several colours through in some settings, or none, and they are ORed. */
function mix(registers: Uint8Array, players: number, playfields: number, background: number): number {
  if ((players | playfields) === 0) return background;
  if (players === 0 && playfields <= PLAYFIELD_3) return registers[COLPF + 31 - Math.clz32(playfields)];
  const prior = registers[PRIOR];
  const players01 = players & 3;
  const players23 = players & 12;
  const fields01 = playfields & 3;
  const fields23 = playfields & 12;
  let shownPlayers = prior & MULTICOLOUR ? players : players & ~((players & 5) << 1);
  if ((fields01 && prior & 12) || (fields23 && prior & 4)) shownPlayers &= 12;
  if (players01 || (fields23 && prior & 6) || (fields01 && !(prior & 1))) shownPlayers &= 3;
  let shownFields = playfields;
  if ((players23 && prior & 9) || (players01 && !(prior & 4))) shownFields &= 3;
  if ((players23 && prior & 1) || (players01 && prior & 3)) shownFields &= 12;
  if (shownFields & PLAYFIELD_3) shownFields = PLAYFIELD_3;

  let colour = 0;
  for (let shown = shownPlayers | (shownFields << 4), at = COLPM; shown !== 0; shown >>= 1, at++) {
    if (shown & 1) colour |= registers[at];
  }
  return colour;
}

/** Draws a frame from its log. A pixel's index is the Atari's own colour number. */
export class Painter {
  private readonly frame: Frame = {
    width: WIDTH,
    height: LINES,
    pixels: new Uint8Array(WIDTH * LINES),
    palette: Uint32Array.from({ length: 256 }, (_, index) => colourOf(index)),
    pixelAspect: 1,
  };
  private readonly coverage = new ObjectCover();

  paint(log: Uint8Array): Frame {
    const registers = log.slice(REGISTERS, CHANGE_COUNT);
    const end = CHANGES + changeCount(log) * CHANGE_BYTES;
    let change = CHANGES;
    for (let row = 0; row < LINES; row++) {
      let from = LEFT;
      for (; change < end && log[change] === row; change += CHANGE_BYTES) {
        const to = Math.min(RIGHT, log[change + 1]);
        if (to > from) this.paintSpan(log, registers, row, from, to);
        from = Math.max(from, to);
        registers[log[change + 2]] = log[change + 3];
      }
      this.paintSpan(log, registers, row, from, RIGHT);
    }
    return this.frame;
  }

  private paintSpan(log: Uint8Array, registers: Uint8Array, row: number, from: number, to: number): void {
    const { pixels } = this.frame;
    const line = row * LINE_BYTES;
    const special = registers[PRIOR] >> 6;
    const hasFifthPlayer = (registers[PRIOR] & FIFTH_PLAYER) !== 0;
    const isFine = special === 0 && isHighResolution(log[line + MODE]);
    const litLuminance = registers[COLPF + 1] & 15;
    this.coverage.paint(registers, from, to);
    for (let clock = from, at = row * WIDTH + 2 * (from - LEFT); clock < to; clock++, at += 2) {
      const objects = this.coverage.objects[clock];
      let players = (objects | (hasFifthPlayer ? 0 : objects >> 4)) & 15;
      let playfields = hasFifthPlayer && objects > 15 ? PLAYFIELD_3 : 0;
      if (special === 0) {
        const signal = signalAt(log, line, clock);
        if (signal & PLAYFIELD) playfields |= isFine ? PLAYFIELD_2 : 1 << (signal & 3);
        const colour = mix(registers, players, playfields, registers[COLBK]);
        pixels[at] = isFine && signal & 2 ? (colour & 0xf0) | litLuminance : colour;
        pixels[at + 1] = isFine && signal & 1 ? (colour & 0xf0) | litLuminance : colour;
        continue;
      }
      const nibble = nibbleAt(log, line, special === NINE_COLOURS ? clock - 1 : clock);
      if (special === NINE_COLOURS && nibble & 4) playfields |= 1 << (nibble & 3);
      else if (special === NINE_COLOURS && nibble < 4) players |= 1 << nibble;
      let colour = mix(registers, players, playfields, registers[COLBK]);
      if (special === SHADES && players === 0) colour |= nibble;
      else if (special === HUES && players === 0) colour = nibble === 0 ? colour & 0xf0 : colour | (nibble << 4);
      pixels[at] = pixels[at + 1] = colour;
    }
  }
}
