import type { Listing } from '../../model/listing.ts';
import type { System } from '../../model/system.ts';
import { button, type Children, element } from '../dom.ts';
import { counted } from './widgets.ts';

/** Shows a modal dialog, which leaves the document when it closes. */
export function openDialog(title: string, ...content: Children[]): HTMLDialogElement {
  const close = answer('Close', () => {}, 'quiet');
  const dialog = element('dialog', { 'aria-label': title }, element('h2', {}, title), content, close);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** A button that closes its dialog, and then acts. */
export function answer(label: string, action: () => void, style?: 'primary' | 'quiet'): HTMLElement {
  const close = ({ target }: Event): void => {
    (target as Element).closest('dialog')?.close();
    action();
  };
  return button(label, close, { class: style });
}

/** Gives null if the user closes the dialog instead. */
export function chooseMachine(why: string, machines: readonly System[]): Promise<System | null> {
  return new Promise((resolve) => {
    const answers = machines.map((system) => answer(system.title, () => resolve(system)));
    const dialog = openDialog('Which machine?', element('p', {}, why), element('div', { class: 'row' }, answers));
    dialog.addEventListener('close', () => resolve(null));
  });
}

/** For those who can neither drop nor press Ctrl+V, as on a phone. */
export function askForPage(chooseFiles: () => void, takeText: (text: string) => void): void {
  const text = element('textarea', { rows: '7', spellcheck: 'false', autocapitalize: 'off' });
  openDialog(
    'Open a page or file',
    element(
      'p',
      {},
      'A saved magazine page, a text listing, a tape, a disk, a ZIP, a saved state or an original ROM. It stays on this computer.',
    ),
    answer('Choose files…', chooseFiles, 'primary'),
    element('label', { class: 'field' }, 'Or paste a page, a listing or a share link', text),
    answer('Read it', () => takeText(text.value)),
  );
}

export function askForTitle(title: string, rename: (title: string) => void): void {
  const field = element('input', { type: 'text', maxlength: '120', value: title });
  const form = element(
    'form',
    { method: 'dialog', onsubmit: () => rename(field.value.trim()) },
    element('label', { class: 'field' }, 'Title, and the name of its files', field),
    element('button', { class: 'primary' }, 'Rename'),
  );
  openDialog('Rename this listing', form);
  field.select();
}

export async function showShareLink(listing: Listing): Promise<void> {
  const { writeShareLink } = await import('../../formats/share-link.ts');
  const link = new URL(writeShareLink(listing), location.href).href;
  const field = element('input', { type: 'url', readonly: true, value: link });
  const outcome = element('span', { role: 'status', class: 'aside' });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      outcome.textContent = 'Copied.';
    } catch {
      outcome.textContent = 'The browser keeps the clipboard to itself; copy the selected link.';
    }
  };
  openDialog(
    'Share this listing',
    element(
      'p',
      {},
      `The link itself holds the listing, with your edits and its files, in ${counted(link.length, 'character')}. Whoever cannot reach this address can paste it into their own backissue window.`,
    ),
    element('label', { class: 'field' }, 'Link', field),
    button('Copy the link', copy, { class: 'primary' }),
    outcome,
  );
  field.select();
}
