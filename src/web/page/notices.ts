// Notices take room of their own and lie over nothing. There is one of each kind at most.
import { button, element, messageOf } from '../dom.ts';
import { part } from './widgets.ts';

const SHOWN_MS = 10_000;

export interface Offer {
  readonly label: string;
  take(): void;
}

function post(region: string, text: string, offer?: Offer): HTMLElement {
  const take = (): void => {
    notice.remove();
    offer?.take();
  };
  const dismiss = button('×', () => notice.remove(), { 'aria-label': 'Dismiss' });
  const notice = element('div', { class: 'slip' }, element('p', {}, text), offer && button(offer.label, take), dismiss);
  part(region).replaceChildren(notice);
  return notice;
}

/** Says what has happened to the listing or the shelf in view. A notice with an offer stays as long as that does. */
export function notify(text: string, offer?: Offer): void {
  const notice = post('news', text, offer);
  if (offer === undefined) setTimeout(() => notice.remove(), SHOWN_MS);
}

/** Says what has failed, until it is dismissed or the user tries something else. */
export function complain(error: unknown, offer?: Offer): void {
  post('complaints', [error].flat().map(messageOf).join('\n'), offer).scrollIntoView({ block: 'nearest' });
}

/** Says what is wrong with the window as a whole, wherever the user goes. Null takes that back. */
export function warn(about: 'server' | 'storage', text: string | null): void {
  if (text === null) part(`${about}-warning`).replaceChildren();
  else post(`${about}-warning`, text);
}

export function withdrawComplaints(): void {
  part('complaints').replaceChildren();
}

/** For when the user goes elsewhere. `host` is where notices are seen there. */
export function moveNotices(host: HTMLElement): void {
  withdrawComplaints();
  part('news').replaceChildren();
  if (host.firstElementChild !== part('slips')) host.prepend(part('slips'));
}
