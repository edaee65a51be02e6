import type { Listing } from '../../../model/listing.ts';
import type { System } from '../../../model/system.ts';
import type { Timeline } from '../../../session/timeline.ts';
import { Player } from '../../player/player.ts';
import type { ListingCopy } from '../../work/copy.ts';
import { isListing } from '../../work/pasted.ts';
import { Workbench, type WorkbenchEvent } from '../../work/workbench.ts';
import { type Addressed, blankAddress, keptAddress } from '../addresses.ts';
import type { App } from '../app.ts';
import { receiving } from '../arrivals.ts';
import { complain, notify } from '../notices.ts';
import { part } from '../widgets.ts';
import { Heading } from './heading.ts';
import type { SidePanel, TabName } from './side-panel.ts';

/** One listing at work: the player, and beside it the heading and the tabs. All that they show is the `Workbench`'s. */
export class Bench {
  readonly app: App;
  readonly workbench: Workbench;
  private readonly player = new Player(part('player'));
  private shown: { readonly addressed: Addressed; readonly heading: Heading; side: SidePanel | null } | null = null;
  /** Of the last listing. A new version of it opens at the same tab. */
  private last: { readonly name: string; readonly tab: TabName } | null = null;
  private wasPaused: boolean | null = null;

  constructor(app: App) {
    const { library, roms, intake, site } = app;
    this.app = app;
    const workbench = new Workbench({ library, roms, settings: site.settings, runner: this.player });
    this.workbench = workbench;
    workbench.onEvent = (event) => this.heard(event);
    this.player.host = {
      copy: () => this.copy,
      listing: () => workbench.listing(),
      isBehind: () => workbench.isBehind,
      roms: () => roms.all(),
      keeps: (key) => library.find(key) !== undefined,
      openState: (file) => intake.takeState(file),
      takesPaste: (text) => {
        if (isListing(text)) receiving(() => intake.takeText(text));
        return isListing(text);
      },
    };
    // Turning a phone moves everything, and whoever was playing wants to go on.
    matchMedia('(orientation: landscape)').addEventListener('change', () => {
      if (part('player').matches(':focus-within')) this.focus();
    });
    addEventListener('pagehide', () => workbench.gather());
  }

  get copy(): ListingCopy | null {
    return this.workbench.work?.copy ?? null;
  }

  /** Null while the shelf is shown. */
  inSight(): Listing | null {
    return part('bench').hidden ? null : this.copy && this.workbench.listing();
  }

  /** Starts a listing with the keyboard live, or goes on with the one that was left for the shelf. */
  open(addressed: Addressed): void {
    if (addressed.copy.key === this.copy?.key) {
      this.player.paused = this.wasPaused ?? this.player.paused;
      this.shown?.heading.showTitle();
      this.workbench.changed();
    } else {
      this.close();
      this.workbench.open(addressed.copy);
      this.draw(addressed, this.workbench.work?.text.trim() === '');
    }
    this.wasPaused = null;
    this.focus();
  }

  /** On a phone's side, the player has the whole screen. */
  focus(): void {
    if (part('bench').hidden || document.querySelector('dialog[open]') !== null) return;
    part('player').scrollIntoView({ block: 'nearest' });
    this.player.focus();
  }

  /** Holds the machine where it is while the bench is out of sight. */
  leave(): void {
    this.workbench.gather();
    this.wasPaused ??= this.player.paused;
    this.player.paused = true;
  }

  close(): void {
    this.clear();
    this.workbench.close();
  }

  resume(state: Timeline): void {
    this.player.resume(state);
    if (this.workbench.work?.text.trim() === '') this.workbench.takeMachinesProgram();
    this.focus();
  }

  /** Whether pasted text is only some lines for the editor, and no listing to import. */
  isForEditor(text: string): boolean {
    return this.shown?.side?.listing.isForEditor(text) ?? true;
  }

  firmwareChanged(system: System): void {
    if (this.copy?.listing.machine !== system.id) return;
    if (this.wasPaused === null) this.workbench.run();
    else this.close();
  }

  /** Takes up what another tab has changed. */
  followStorage(): void {
    const kept = this.copy && this.app.library.find(this.copy.key);
    if (this.shown !== null && kept?.origin && JSON.stringify(kept.report) !== JSON.stringify(this.copy?.report)) {
      const { addressed } = this.shown;
      this.close();
      this.open({ ...addressed, copy: kept });
    }
    this.workbench.changed();
  }

  /** Gives the editor what room can be spared. */
  makeRoom(): void {
    this.shown?.heading.fold();
  }

  /** For a listing that has been read afresh. */
  redraw(): void {
    if (this.shown !== null) this.draw({ ...this.shown.addressed, copy: this.workbench.opened.copy }, false);
  }

  private heard(event: WorkbenchEvent): void {
    const { copy } = this;
    if (this.shown === null || copy === null) return;
    if (event.kind === 'cleared') {
      const { left } = event;
      const address = this.app.library.find(left.key) ? keptAddress(left) : location.hash || '#';
      history.pushState(null, '', blankAddress(copy.listing.machine));
      this.draw({ copy, siblings: [], movesWhenEdited: true }, false);
      notify(`That began a new listing. ${this.app.library.edited(left).title} is as you left it.`, {
        label: 'Go back to it',
        take: () => location.assign(address),
      });
    } else if (event.kind === 'caught up' && event.different.length > 0) {
      notify(
        `Your edit ran from the start, with the same keys. These came out otherwise: ${event.different.join(', ')}.`,
      );
    }
    const { addressed, heading, side } = this.shown;
    if (addressed.movesWhenEdited && this.app.library.find(copy.key) && location.hash !== keptAddress(copy)) {
      if (this.wasPaused === null) history.replaceState(null, '', keptAddress(copy));
    }
    heading.show();
    side?.show();
  }

  private clear(): void {
    const { shown } = this;
    if (shown?.side) this.last = { name: shown.addressed.copy.listing.name, tab: shown.side.tabs.selected };
    shown?.side?.dispose();
    shown?.heading.element.remove();
    this.shown = null;
  }

  private draw(addressed: Addressed, focusesEditor: boolean): void {
    this.clear();
    const heading = new Heading(this.workbench, addressed, this.app.site.publication?.title ?? 'backissue');
    this.shown = { addressed, heading, side: null };
    part('side').append(heading.element);
    this.addSidePanel(this.shown, focusesEditor).catch(complain);
  }

  /** The editor is fetched after the game has started, so that it never holds the game up. */
  private async addSidePanel(shown: NonNullable<Bench['shown']>, focusesEditor: boolean): Promise<void> {
    const { SidePanel } = await import('./side-panel.ts');
    if (this.shown !== shown) return;
    const { last } = this;
    shown.side = new SidePanel(
      this,
      last?.name === shown.addressed.copy.listing.name && !focusesEditor ? last.tab : 'Listing',
    );
    part('side').append(...shown.side.elements);
    // A phone would open its keyboard over the machine.
    if (focusesEditor && !matchMedia('(pointer: coarse)').matches) shown.side.listing.editor.focus();
  }
}
