import { fill } from '../../dom.ts';
import { memoize } from '../../memoize.ts';
import type { ReadChoices } from '../../work/copy-reader.ts';
import { receiving } from '../arrivals.ts';
import { notify } from '../notices.ts';
import { type LiveView, redrawKeepingFocus } from '../widgets.ts';
import type { Bench } from './bench.ts';
import { hardwareView } from './hardware.ts';
import { keysView } from './keys.ts';
import { lagView } from './lag.ts';
import { ListingPanel } from './listing-panel.ts';
import { RepairsPanel } from './repairs.ts';
import { Tabs } from './tabs.ts';

const TABS = ['Listing', 'Repairs', 'Keys', 'Machine'] as const;

export type TabName = (typeof TABS)[number];

/** The tabs beside the screen. */
export class SidePanel {
  readonly bench: Bench;
  readonly tabs: Tabs<TabName> = new Tabs(TABS, () => this.drawTab());
  readonly listing: ListingPanel;
  readonly elements: readonly HTMLElement[];
  private readonly lag: LiveView;
  private readonly repairs: RepairsPanel;
  private readonly drawTabFrom = memoize((..._sources: unknown[]) => this.drawTab());

  constructor(bench: Bench, firstTab: TabName) {
    const { workbench } = bench;
    const { tabs } = this;
    this.bench = bench;
    this.listing = new ListingPanel(bench, () => tabs.select('Listing'));
    this.lag = lagView(workbench, () => this.listing.run());
    this.repairs = new RepairsPanel(this);
    this.elements = [...tabs.elements, this.lag.element];
    fill(tabs.panel('Listing'), this.listing.elements);
    fill(tabs.panel('Keys'), keysView(workbench.system));
    for (const name of ['Repairs', 'Keys'] as const) tabs.panel(name).tabIndex = 0;
    const changes = workbench.opened.copy.report?.changes ?? [];
    tabs.count('Repairs', changes.filter(({ kind }) => kind !== 'note' && kind !== 'cut').length);
    this.show();
    tabs.select(firstTab);
  }

  show(): void {
    const { app, workbench } = this.bench;
    this.lag.show();
    this.listing.show();
    this.drawTabFrom(app.library.dossier(workbench.opened.copy.key).edits, workbench.firmware);
  }

  drawTab(): void {
    const { selected } = this.tabs;
    if (this.bench.workbench.work === null) return;
    if (selected === 'Repairs') redrawKeepingFocus(this.tabs.panel(selected), this.repairs.view());
    if (selected === 'Machine') redrawKeepingFocus(this.tabs.panel(selected), hardwareView(this));
  }

  showRow(row: number): void {
    this.tabs.select('Listing');
    this.listing.editor.goTo({ row, column: 1 });
  }

  /** Only this program changes, and the user's edits are made to the new reading too. */
  readAgain(choices: ReadChoices, before: string): void {
    const { app, workbench } = this.bench;
    const work = workbench.opened;
    receiving(async () => {
      const read = await app.intake.readAgain(work.copy, choices).finally(() => this.drawTab());
      if (read === null || workbench.work !== work) return;
      const wasEdited = work.text !== work.original;
      workbench.rebase(read, before);
      this.bench.redraw();
      if (wasEdited) notify('Your edits are kept. The text from before is under Repairs, among the earlier versions.');
    });
  }

  dispose(): void {
    this.listing.dispose();
    for (const element of this.elements) element.remove();
  }
}
