import type { Key, Keyboard } from '../../model/input.ts';
import { blockPicture } from '../block-pictures.ts';
import { button, element, fill, roving, whileHeld } from '../dom.ts';
import type { Player } from './player.ts';

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function legendView(legend: string): HTMLElement {
  const picture = blockPicture(legend);
  const block = element('i', {}, legend);
  block.style.background = picture ?? '';
  return element('span', {}, picture === null ? legend : block);
}

/** The on-screen keyboard. A shift key stays down until the next key has been pressed. */
export class KeyCaps {
  readonly element: HTMLElement = element('div', { class: 'caps', role: 'group', 'aria-label': 'On-screen keyboard' });
  private readonly player: Player;
  private readonly latched = new Map<string, HTMLElement>();
  private keyboard: Keyboard | null = null;
  private rows: HTMLButtonElement[][] = [];

  constructor(player: Player) {
    this.player = player;
    this.element.onkeydown = roving((key, from) => this.neighbour(key, from));
  }

  show(keyboard: Keyboard): void {
    this.unlatch();
    if (keyboard === this.keyboard) return;
    this.keyboard = keyboard;
    this.rows = keyboard.rows.map((row) => row.map((key) => this.cap(key)));
    this.rows[0][0].tabIndex = 0;
    fill(this.element, ...this.rows.map((row) => element('div', {}, row)));
    this.element.style.setProperty('--columns', String(Math.max(...this.rows.map(({ length }) => length))));
  }

  private cap(key: Key): HTMLButtonElement {
    const [main, ...others] = key.legends;
    const code = `cap ${key.name}`;
    const press = (): void => (key.modifier ? this.latch(code, key.name, cap) : this.press(code, key.name));
    const release = (): void => this.player.run?.controls.keys.up(code);
    // From the keyboard or a screen reader there is only a click.
    const tap = ({ detail }: MouseEvent): void => {
      if (detail > 0) return;
      press();
      release();
    };
    const cap = button(
      [element('b', { class: [...main].length > 1 && 'word' }, main), others.map((each) => [' ', legendView(each)])],
      tap,
      { tabindex: '-1', title: key.legends.join('   '), 'aria-pressed': key.modifier && 'false' },
    );
    cap.style.flexGrow = String(key.width ?? 1);
    whileHeld(cap, press, release);
    return cap;
  }

  private press(code: string, ...names: readonly string[]): void {
    this.player.run?.controls.keys.press(code, [...this.latched.keys(), ...names]);
    this.unlatch();
  }

  private latch(code: string, name: string, cap: HTMLElement): void {
    if (!this.latched.delete(name)) this.latched.set(name, cap);
    cap.ariaPressed = String(this.latched.has(name));
    // Shift keys alone can be a keystroke, as the two that enter a Spectrum's extended mode are.
    const isStroke = Object.values(this.keyboard?.hostKeys ?? {}).some(
      (chord) => chord.length === this.latched.size && chord.every((key) => this.latched.has(key)),
    );
    if (isStroke) this.press(code);
  }

  private unlatch(): void {
    for (const cap of this.latched.values()) cap.ariaPressed = 'false';
    this.latched.clear();
  }

  /** The cap that an arrow key leads to. */
  private neighbour(key: string, from: HTMLButtonElement): HTMLElement | undefined {
    if (!Object.hasOwn(MOVES, key)) return undefined;
    const [down, right] = MOVES[key];
    const row = this.rows.findIndex((caps) => caps.includes(from));
    const caps = this.rows[row + down] ?? [];
    const across = (this.rows[row].indexOf(from) + 0.5) / this.rows[row].length;
    // At the edge the key is still taken, or it would scroll the page.
    return caps[Math.floor(across * caps.length) + right] ?? from;
  }
}
