import type { StickControl } from '../../model/input.ts';
import { element, whileHeld } from '../dom.ts';
import { leaning } from './joysticks.ts';
import type { Player } from './player.ts';

/** The first joystick, for two thumbs. Keyboard users have the arrow keys, so it is hidden from them. */
export function touchStick(player: Player): HTMLElement {
  /** Holds whatever `controlsAt` gives, for as long as one finger stays on the part. */
  const follow = (part: HTMLElement, controlsAt: (event: PointerEvent) => readonly StickControl[]): void => {
    let held: readonly StickControl[] = [];
    const hold = (now: readonly StickControl[]): void => {
      const joysticks = player.run?.controls.joysticks;
      for (const control of held) if (!now.includes(control)) joysticks?.release(control);
      for (const control of now) if (!held.includes(control)) joysticks?.press(control);
      held = now;
      part.dataset.held = now.join(' ');
    };
    const move = (event: PointerEvent): void => hold(controlsAt(event));
    whileHeld(part, move, () => hold([]));
    part.addEventListener('pointermove', (event) => part.hasPointerCapture(event.pointerId) && move(event));
  };
  const base = element('div', { class: 'base' }, element('div', { class: 'knob' }));
  const fire = element('div', { class: 'fire' }, 'FIRE');
  follow(fire, () => ['fire']);
  follow(base, ({ clientX, clientY }) => {
    const { left, top, width, height } = base.getBoundingClientRect();
    return leaning((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
  });
  const oncontextmenu = (event: Event): void => event.preventDefault();
  return element('div', { class: 'stick', 'aria-hidden': 'true', oncontextmenu }, base, fire);
}
