import { button, type Children, element, fill } from '../dom.ts';
import { type IconName, icon } from './icons.ts';
import type { Player } from './player.ts';

const GAP = 6;

export function iconButton(
  name: IconName,
  label: string,
  hint: string,
  action?: (event: MouseEvent) => void,
): HTMLButtonElement {
  const title = hint === '' ? label : `${label}: ${hint}`;
  return button([icon(name), element('span', { class: 'unseen' }, label)], action, { class: 'icon', title });
}

export const heading = (text: string): HTMLElement => element('p', { class: 'heading' }, text);

/** Nothing, if there are no rows. */
export const section = (title: string, rows: readonly Children[]): Children =>
  rows.length > 0 && [heading(title), rows];

/** A button of the bar and the panel that it opens, which is filled afresh each time. */
export class DropMenu {
  readonly button: HTMLButtonElement;
  readonly panel: HTMLElement;
  private readonly player: Player;

  constructor(player: Player, button: HTMLButtonElement, contents: () => Children) {
    this.button = button;
    this.player = player;
    this.panel = element('div', { class: 'menu', popover: true, role: 'group', 'aria-label': button.textContent });
    button.popoverTargetElement = this.panel;
    // Left to the browser, Esc would put the focus on the button, and the game would get no keys.
    const leave = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.panel.hidePopover();
      player.takeKeys();
    };
    button.addEventListener('click', ({ detail }) => {
      if (detail > 0 && this.panel.matches(':popover-open')) queueMicrotask(() => player.takeKeys());
    });
    this.panel.addEventListener('beforetoggle', ({ newState }) => {
      if (newState !== 'open') return document.removeEventListener('keydown', leave, true);
      // A panel that leaves the document closes without an event.
      document.addEventListener('keydown', leave, { capture: true, signal: player.lifetime.signal });
      fill(this.panel, contents());
      this.place();
    });
    this.panel.addEventListener('focusout', ({ relatedTarget: next }) => {
      if (next instanceof Node && next !== button && !this.panel.contains(next)) this.panel.hidePopover();
    });
  }

  /** A row that closes the menu and does something. */
  item(label: string, note: string, action: () => unknown, picture?: Node): HTMLButtonElement {
    const words = element('span', {}, element('span', {}, label), ' ', element('small', {}, note));
    const choose = this.player.acting(() => {
      this.panel.hidePopover();
      return action();
    });
    return button([picture, words], choose, { class: 'item' });
  }

  /** Beside its button, on the side that has more room. */
  private place(): void {
    const { top, bottom, right } = this.button.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const isAbove = top > innerHeight - bottom;
    Object.assign(this.panel.style, {
      top: isAbove ? 'auto' : `${bottom + GAP}px`,
      bottom: isAbove ? `${innerHeight - top + GAP}px` : 'auto',
      right: `clamp(${GAP}px, ${clientWidth - right}px, ${clientWidth - GAP}px - var(--width))`,
      maxHeight: `${(isAbove ? top : innerHeight - bottom) - 2 * GAP}px`,
    });
  }
}
