import { element } from '../../dom.ts';
import { download } from '../../files.ts';
import { keptStates } from '../../storage/states.ts';
import type { KeptCopy, ListingLibrary } from '../../work/library.ts';
import type { Tables } from '../../work/tables.ts';
import { receiving } from '../arrivals.ts';
import { button, counted, openDialog } from '../widgets.ts';

function removedView(library: ListingLibrary, changed: () => void): HTMLElement[] {
  const removed = library.removed();
  const row = (copy: KeptCopy): HTMLElement => {
    const { title } = library.edited(copy);
    const bringBack = (): void => {
      library.bringBack(copy.key);
      changed();
    };
    return element(
      'li',
      {},
      title,
      ' ',
      button('Bring back', bringBack, { class: 'link once', 'aria-label': `Bring back ${title}` }),
    );
  };
  const destroy = (): void => {
    for (const { key } of removed) library.file(key, {});
    changed();
  };
  const confirm = (): void => {
    const sure = button('Delete for good', () => dialog.close(), { class: 'primary' });
    sure.addEventListener('click', destroy);
    const what = element(
      'p',
      {},
      `This deletes ${counted(removed.length, 'listing')} and all edits. It cannot be undone.`,
    );
    const dialog = openDialog('Delete the removed listings?', what, sure);
  };
  const summary = element('summary', {}, `Removed: ${counted(removed.length, 'listing')}`);
  const list = element('ul', {}, ...removed.map(row));
  return removed.length === 0 ? [] : [element('details', {}, summary, list, button('Delete them for good…', confirm))];
}

/** Where the user's work is, how safe it is there, and how to take it all away. */
export function keepingView(library: ListingLibrary, tables: Tables, changed: () => void): HTMLElement {
  const safety = element('span', {}, 'It may clear them when it is short of room.');
  navigator.storage?.persisted?.().then((isPersistent) => {
    if (isPersistent) safety.textContent = 'It has agreed not to clear them by itself.';
  });
  const save = (): void =>
    receiving(async () => download((await import('../../work/backup.ts')).writeBackup(tables, await keptStates())));
  return element(
    'section',
    { class: 'keeping' },
    element('h2', {}, 'Kept in this browser'),
    element(
      'p',
      {},
      `This browser keeps your listings, edits, saved states and ROMs for ${location.host} alone. `,
      safety,
    ),
    button('Download everything', save),
    element('span', { class: 'aside' }, 'Drop that file on any backissue window to bring it all back.'),
    ...removedView(library, changed),
  );
}
