import { button, type Children, element, setText } from '../../dom.ts';
import type { Workbench } from '../../work/workbench.ts';
import { type Addressed, SHELF_ADDRESS } from '../addresses.ts';
import { askForTitle } from '../dialogs.ts';
import { counted, tag, warning } from '../widgets.ts';

const MOST_SIBLINGS = 12;

function siblingsView({ siblings }: Addressed): Children {
  const more = siblings.length - MOST_SIBLINGS;
  const rest = more > 0 ? [{ title: `${counted(more, 'other')} on the shelf`, address: SHELF_ADDRESS }] : [];
  const links = [...siblings.slice(0, MOST_SIBLINGS), ...rest].map(({ title, address }, index) => [
    index > 0 ? ', ' : ' ',
    element('a', { href: address }, title),
  ]);
  return links.length > 0 && element('p', { class: 'aside' }, 'Also in this file:', links);
}

/** The head of the article: machine, title, credit, warnings, how to play, and the page's other programs. */
export class Heading {
  readonly element: HTMLElement;
  private readonly workbench: Workbench;
  private readonly siteTitle: string;
  private readonly title = element('h1');
  private readonly edited = tag('edited');
  /** It folds away, to give the listing more room. */
  private readonly howToPlay = element('details', { open: true }, element('summary', {}, 'How to play'));

  constructor(workbench: Workbench, addressed: Addressed, siteTitle: string) {
    const { copy, label } = addressed;
    const { credit, howToPlay = '' } = copy.listing;
    this.workbench = workbench;
    this.siteTitle = siteTitle;
    const damage = copy.report?.changes.filter(({ medium }) => medium).map(({ reason }) => reason) ?? [];
    const rename = button('Rename', () => this.rename(), { class: 'link' });
    this.howToPlay.append(element('p', { class: 'prose' }, howToPlay.trim()));
    // A scrolling box needs the focus for the keyboard to scroll it.
    this.element = element(
      'header',
      { tabindex: '0' },
      element(
        'p',
        { class: 'kicker' },
        workbench.system.title,
        label?.verdict && tag(label.verdict),
        this.edited,
        rename,
      ),
      this.title,
      credit && element('p', { class: 'credit' }, credit),
      [...(label?.warnings ?? []), ...damage].map(warning),
      howToPlay && this.howToPlay,
      siblingsView(addressed),
    );
    this.show();
  }

  show(): void {
    const { work } = this.workbench;
    if (work === null) return;
    this.edited.hidden = work.text === work.original || work.original === '';
    if (this.title.textContent === work.title) return;
    setText(this.title, work.title);
    this.showTitle();
  }

  showTitle(): void {
    document.title = `${this.title.textContent} · ${this.siteTitle}`;
  }

  fold(): void {
    this.howToPlay.open = false;
  }

  private rename(): void {
    askForTitle(this.title.textContent ?? '', (title) =>
      this.workbench.change((work) =>
        work.edit({ title: title === '' || title === work.copy.listing.title ? undefined : title }),
      ),
    );
  }
}
