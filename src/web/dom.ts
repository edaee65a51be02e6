import { UnusableError } from '../model/errors.ts';

/** Lists are spread, and what is false or absent is left out, so that a part can hang on a condition. */
export type Children = Node | string | false | null | undefined | readonly Children[];

type Listeners = {
  readonly [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => unknown;
};

/** A boolean says whether the attribute is there at all. A function listens for the event that it is named after. */
type DomAttributes = Listeners & Readonly<Record<string, string | boolean | undefined | ((event: never) => unknown)>>;

const nodesOf = (content: Children): (Node | string)[] =>
  Array.isArray(content) ? content.flatMap(nodesOf) : content ? [content as Node | string] : [];

/** Replaces what an element holds. Strings become text nodes, so nothing from a listing is ever read as markup. */
export const fill = (host: Element, ...content: Children[]): void => host.replaceChildren(...nodesOf(content));

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: DomAttributes = {},
  ...content: Children[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') made.addEventListener(name.slice('on'.length), value as EventListener);
    else if (typeof value === 'string') made.setAttribute(name, value);
    else made.toggleAttribute(name, value === true);
  }
  fill(made, content);
  return made;
}

export function button(
  label: Children,
  action: Listeners['onclick'],
  attributes: DomAttributes = {},
): HTMLButtonElement {
  // The second click of a double one would land on whatever has taken the place of a button that removes things.
  const onclick: typeof action = (event) => (event.detail > 1 && made.classList.contains('once')) || action?.(event);
  const made: HTMLButtonElement = element('button', { type: 'button', onclick, ...attributes }, label);
  return made;
}

/** A key listener that makes a group of buttons one stop for Tab. `next` gives the button that a key leads to. */
export const roving =
  (next: (key: string, from: HTMLButtonElement) => HTMLElement | undefined) =>
  (event: KeyboardEvent): void => {
    const to = next(event.key, event.target as HTMLButtonElement);
    if (to === undefined) return;
    event.preventDefault();
    for (const each of (event.currentTarget as Element).querySelectorAll('button'))
      each.tabIndex = each === to ? 0 : -1;
    to.focus();
  };

/** Follows a finger, or the mouse's main button, from its press on `target` until it is let go anywhere. */
export function whileHeld(target: HTMLElement, press: (event: PointerEvent) => void, release: () => void): void {
  target.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    press(event);
  });
  target.addEventListener('lostpointercapture', release);
}

/** Leaves an element alone when its text is the same, so that a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export const dateAndTime = (ms: number): string =>
  new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** What to show for a failure. One that is not the input's fault also goes to the console, with its stack. */
export function messageOf(error: unknown): string {
  if (error instanceof UnusableError) return error.message;
  console.error(error);
  return `Something went wrong in backissue: ${error instanceof Error ? error.message : String(error)}`;
}
