// GTIA's write registers, and where they put the players and missiles.

export const HPOSP = 0x00;
export const HPOSM = 0x04;
export const SIZEP = 0x08;
export const SIZEM = 0x0c;
export const GRAFP = 0x0d;
export const GRAFM = 0x11;
export const COLPM = 0x12;
export const COLPF = 0x16;
export const COLBK = 0x1a;
export const PRIOR = 0x1b;
export const VDELAY = 0x1c;
export const GRACTL = 0x1d;
export const HITCLR = 0x1e;
export const CONSOL = 0x1f;

/** The top two bits of PRIOR, named after BASIC's modes 9 to 11. */
export const SHADES = 1;
export const NINE_COLOURS = 2;
export const HUES = 3;

const SIZE_SHIFT = [0, 1, 0, 2];

export const anyObjects = (registers: Uint8Array): boolean =>
  (registers[GRAFP] | registers[GRAFP + 1] | registers[GRAFP + 2] | registers[GRAFP + 3] | registers[GRAFM]) !== 0;

/** Which objects cover each colour clock of a line: players in bits 0 to 3, missiles in 4 to 7. */
export class ObjectCover {
  readonly objects = new Uint8Array(256);
  /** The first `count` are the clocks that anything covers. */
  readonly clocks = new Uint8Array(256);
  count = 0;

  /** Replaces what was there with the objects from clock `from` up to `to`. */
  paint(registers: Uint8Array, from: number, to: number): void {
    for (let index = 0; index < this.count; index++) this.objects[this.clocks[index]] = 0;
    this.count = 0;
    for (let number = 0; number < 4; number++) {
      const player = registers[GRAFP + number];
      if (player !== 0) this.place(1 << number, player, registers[HPOSP + number], registers[SIZEP + number], from, to);
      const missile = ((registers[GRAFM] >> (2 * number)) & 3) << 6;
      const size = registers[SIZEM] >> (2 * number);
      if (missile !== 0) this.place(0x10 << number, missile, registers[HPOSM + number], size, from, to);
    }
  }

  private place(bit: number, shape: number, left: number, size: number, from: number, to: number): void {
    const shift = SIZE_SHIFT[size & 3];
    const end = Math.min(to, left + (8 << shift));
    for (let clock = Math.max(from, left); clock < end; clock++) {
      if (((shape << ((clock - left) >> shift)) & 0x80) === 0) continue;
      if (this.objects[clock] === 0) this.clocks[this.count++] = clock;
      this.objects[clock] |= bit;
    }
  }
}
