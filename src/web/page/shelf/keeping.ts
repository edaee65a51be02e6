import { button, type Children, element } from '../../dom.ts';
import { download } from '../../files.ts';
import { keptStates } from '../../storage/states.ts';
import type { KeptCopy, ListingLibrary } from '../../work/library.ts';
import type { App } from '../app.ts';
import { receiving } from '../arrivals.ts';
import { answer, openDialog } from '../dialogs.ts';
import { counted } from '../widgets.ts';

function removedView(library: ListingLibrary, changed: () => void): Children {
  const removed = library.removed();
  const row = (copy: KeptCopy): HTMLElement => {
    const { title } = library.edited(copy);
    const bringBack = (): void => {
      library.bringBack(copy.key);
      changed();
    };
    const offer = button('Bring back', bringBack, { class: 'link once', 'aria-label': `Bring back ${title}` });
    return element('li', {}, title, ' ', offer);
  };
  const destroy = (): void => {
    for (const { key } of removed) library.file(key, {});
    changed();
  };
  const count = counted(removed.length, 'listing');
  const confirm = (): void => {
    const what = element('p', {}, `This deletes ${count} and all edits. It cannot be undone.`);
    openDialog('Delete the removed listings?', what, answer('Delete for good', destroy, 'primary'));
  };
  const summary = element('summary', {}, `Removed: ${count}`);
  const list = element('ul', {}, removed.map(row));
  return removed.length > 0 && element('details', {}, summary, list, button('Delete them for good…', confirm));
}

/** Where the user's work is, how safe it is there, and how to take it all away. */
export function keepingView({ library, tables }: App, changed: () => void): HTMLElement {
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
    removedView(library, changed),
  );
}
