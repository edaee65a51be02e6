import { type Children, element, fill } from '../dom.ts';

/** An element, and the way to bring it up to date. */
export interface LiveView {
  readonly element: HTMLElement;
  show(): void;
}

/** An element of index.html. */
export const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const tag = (text: string): HTMLElement => element('span', { class: 'tag' }, text);

export const warning = (text: string): HTMLElement => element('p', { class: 'warning' }, text);

export function checkbox(label: string, checked: boolean, changed: (checked: boolean) => void): HTMLElement {
  const box: HTMLInputElement = element('input', { type: 'checkbox', checked, onchange: () => changed(box.checked) });
  return element('label', { class: 'check' }, box, label);
}

/** A labelled drop-down list, with `current` selected. */
export function choice<Value>(
  label: string,
  values: readonly Value[],
  current: Value | undefined,
  titleOf: (value: Value) => string,
  chosen: (value: Value) => void,
): HTMLElement {
  const options = values.map((value) => element('option', {}, titleOf(value)));
  const select = element('select', { name: label }, options);
  select.selectedIndex = values.indexOf(current as Value);
  select.addEventListener('change', () => chosen(values[select.selectedIndex]));
  return element('label', { class: 'choice' }, element('span', {}, label), select);
}

/** Gives `host` new contents. If it has the focus, that goes to the control in the same place. */
export function redrawKeepingFocus(host: HTMLElement, ...content: Children[]): void {
  const controls = (): HTMLElement[] => [...host.querySelectorAll<HTMLElement>('select, button, input, summary')];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  fill(host, content);
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}
