import type { Change, ImportReport } from '../../../model/repair.ts';
import { button, type Children, dateAndTime, element } from '../../dom.ts';
import type { Version } from '../../work/library.ts';
import { Review } from '../../work/review.ts';
import type { Workbench } from '../../work/workbench.ts';
import { complain, notify } from '../notices.ts';
import { checkbox, counted, tag } from '../widgets.ts';
import { diffView, hunkViews } from './diff-view.ts';
import type { SidePanel } from './side-panel.ts';

const SHOWN_AT_A_TIME = 200;

const KINDS: Readonly<Record<Change['kind'], string>> = {
  cut: 'Cut',
  note: 'Note',
  repair: 'Repaired',
  reconstruction: 'Rebuilt by us',
  mend: 'Author’s bug',
  conversion: 'Converted',
};

const STATES: Readonly<Record<ImportReport['state'], string>> = {
  whole: 'The importer changed no line.',
  repaired: 'The file was damaged, or held more than the program. This is all that was changed.',
  incomplete: 'Lines are still faulty, or text seems to be missing. This is what could be done.',
};

function editsView(workbench: Workbench): Children {
  const { original, text } = workbench.opened;
  const revert = (): void => {
    workbench.change((work) => work.revert());
    notify('Your edits are taken back. They are among the earlier versions.');
  };
  return (
    text !== original && [
      element('h2', {}, 'Your edits'),
      hunkViews(original, text),
      button('Take back all my edits', revert),
    ]
  );
}

function versionView(workbench: Workbench, version: Version): HTMLElement {
  const compared = element('details', {}, element('summary', {}, 'What it would change'));
  compared.addEventListener('toggle', () => compared.append(...hunkViews(workbench.opened.text, version.text)), {
    once: true,
  });
  const bringBack = (): void =>
    workbench.change((work) => work.replace(version, 'an earlier version was brought back'));
  const place = element('p', { class: 'place' }, `Before ${version.before}`, tag(dateAndTime(version.at)));
  return element('li', {}, place, compared, button('Bring back', bringBack));
}

function changeView(side: SidePanel, change: Change, review: Review): HTMLElement {
  const { kind, line, certain, reason, before, after } = change;
  const row = review.rowOf(change);
  const standing = review.standing(change);
  const name = line === null ? `Row ${row}` : `Line ${line}`;
  const choose = (label: string, how: 'accept' | 'reject', isChosen: boolean): HTMLElement =>
    button(label, () => side.bench.workbench.change((work) => new Review(work)[how](change)), {
      'aria-pressed': String(isChosen),
    });
  const choices = [
    choose('Accept', 'accept', standing === 'accepted'),
    review.canReject(change) && choose('Reject', 'reject', standing === 'rejected'),
  ];
  const place = element(
    'p',
    { class: 'place' },
    row !== null && button(name, () => side.showRow(row), { class: 'link' }),
    tag(KINDS[kind]),
    !certain && tag('a guess'),
    standing !== 'proposed' && tag(standing === 'edited' ? 'edited since' : standing),
    kind !== 'note' && element('span', { class: 'choices' }, choices),
  );
  return element(
    'li',
    { class: standing },
    place,
    element('p', {}, reason),
    before !== after && diffView(before, after),
  );
}

/** What has changed between the file and the listing, by the user and by the importer, each with a way back. */
export class RepairsPanel {
  private readonly side: SidePanel;
  /** Whether the errata can mend bugs of the author's. */
  private canMend = false;
  private mostShown = SHOWN_AT_A_TIME;

  constructor(side: SidePanel) {
    const { app, workbench } = side.bench;
    this.side = side;
    app.intake.hasMends(workbench.opened.copy).then((canMend) => {
      this.canMend = canMend;
      if (canMend) side.drawTab();
    }, complain);
  }

  view(): Children {
    const { app, workbench } = this.side.bench;
    const { copy } = workbench.opened;
    const versions = app.library.versionsOf(copy).map((version) => versionView(workbench, version));
    const none = app.site.publication
      ? 'This site keeps no record of them.'
      : 'None: this listing did not come through the importer.';
    return [
      element('h2', {}, 'The importer’s repairs'),
      element('p', {}, copy.report ? STATES[copy.report.state] : none),
      copy.report && this.changesView(workbench),
      editsView(workbench),
      versions.length > 0 && [element('h2', {}, 'Earlier versions'), element('ol', { class: 'changes' }, versions)],
    ];
  }

  private changesView(workbench: Workbench): Children {
    const { side } = this;
    const review = new Review(workbench.opened);
    // What happened to the program matters more than what was cut from around it.
    const ordered = review.changes.toSorted((a, b) => Number(a.kind === 'cut') - Number(b.kind === 'cut'));
    const shown = ordered.slice(0, this.mostShown).map((change) => changeView(side, change, review));
    const hidden = ordered.length - shown.length;
    const showMore = (): void => {
      this.mostShown += SHOWN_AT_A_TIME;
      side.drawTab();
    };
    const mend = (mends: boolean): void =>
      side.readAgain({ mends }, `the author’s bugs were ${mends ? 'mended' : 'put back'}`);
    const acceptAll = (): void => workbench.change((work) => new Review(work).acceptTheRest());
    return [
      this.canMend && checkbox('Also mend the author’s own bugs', workbench.opened.copy.origin?.mends ?? false, mend),
      ordered.filter(({ kind }) => kind !== 'note').length > 1 && button('Accept the rest', acceptAll),
      element('ol', { class: 'changes' }, shown),
      hidden > 0 && button(`Show more of the other ${counted(hidden, 'change')}`, showMore),
    ];
  }
}
