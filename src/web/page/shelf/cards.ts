import type { Listing } from '../../../model/listing.ts';
import { systemNamed } from '../../../systems.ts';
import { button, element } from '../../dom.ts';
import { tag, warning } from '../widgets.ts';

export interface CardText extends Pick<Listing, 'title' | 'machine' | 'credit' | 'howToPlay'> {
  readonly address?: string;
  readonly tags?: readonly string[];
  readonly warnings?: readonly string[];
}

export function card(text: CardText, window: HTMLElement): HTMLElement {
  const { title, address, machine, tags = [], warnings = [] } = text;
  return element(
    'li',
    { class: 'card' },
    element('h3', {}, address === undefined ? title : element('a', { href: address }, title)),
    window,
    element('p', { class: 'kicker' }, systemNamed(machine).title, tags.map(tag)),
    warnings.map(warning),
    blurb(text),
  );
}

export const blurb = ({ credit, howToPlay }: CardText): HTMLElement[] => [
  ...(credit ? [element('p', { class: 'credit' }, credit)] : []),
  ...(howToPlay ? [element('p', { class: 'prose' }, howToPlay)] : []),
];

/** For a printed listing that awaits its page. */
export function invitation(about: CardText, chooseFiles: () => void): HTMLElement {
  const choose = button('Choose the page…', chooseFiles, { 'aria-label': `Choose the page of ${about.title}` });
  const words = element('span', {}, 'Drop your saved page here');
  return card(about, element('div', { class: 'window wanted' }, words, choose));
}

export function section(title: string, lead: string, cards: readonly HTMLElement[]): HTMLElement {
  const head = element('header', { class: 'department-head' }, element('h2', {}, title), element('p', {}, lead));
  return element('section', { class: 'department' }, head, element('ul', { class: 'cards' }, cards));
}
