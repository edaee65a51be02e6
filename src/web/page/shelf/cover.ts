import type { Publication } from '../../../formats/site.ts';
import { systems } from '../../../systems.ts';
import { button, type Children, element } from '../../dom.ts';
import { blankAddress } from '../addresses.ts';

const STANDFIRST =
  'BASIC listings from the computer magazines, on the machines that they were written for. Play one, read it line by line, and mend what the years have done to it.';

export function coupon(chooseFiles: () => void): HTMLElement {
  const blanks = systems.map(({ id, title }) => element('li', {}, element('a', { href: blankAddress(id) }, title)));
  return element(
    'div',
    { class: 'coupon' },
    element('h2', {}, 'Bring a listing'),
    element(
      'p',
      {},
      'Drop or paste a saved page, a text listing, a tape or a disk anywhere in this window. It stays on this computer.',
    ),
    button('Choose files…', chooseFiles, { class: 'primary' }),
    element('p', { class: 'aside' }, 'Or start from a blank page:'),
    element('ul', {}, blanks),
  );
}

/** A published site has its own title and introduction. */
export function cover(publication: Publication | undefined, aside: Children): HTMLElement {
  const { title, introduction = title === undefined ? STANDFIRST : '' } = publication ?? {};
  const headline = title === undefined ? ['Typed in once. ', element('em', {}, 'Running again.')] : title;
  const paragraphs = introduction.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
  const words = element(
    'div',
    {},
    element('h1', { tabindex: '-1' }, headline),
    paragraphs.map((paragraph) => element('p', { class: 'standfirst' }, paragraph)),
  );
  return element('header', { class: 'cover' }, words, aside);
}
