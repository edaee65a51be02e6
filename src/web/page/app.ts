import type { SiteIndex } from '../../formats/site.ts';
import { UnusableError } from '../../model/errors.ts';
import { systemNamed } from '../../systems.ts';
import { fetchCopy, fetchSiteIndex } from '../site.ts';
import type { StoredTables } from '../storage/stored-tables.ts';
import { copyOf } from '../work/copy.ts';
import { ListingLibrary } from '../work/library.ts';
import { isShareLink } from '../work/pasted.ts';
import { carryOver } from '../work/review.ts';
import { RomBox } from '../work/rom-box.ts';
import { WorkingCopy } from '../work/working-copy.ts';
import { type Addressed, keptAddress, SHELF_ADDRESS } from './addresses.ts';
import { listenForArrivals, receiving } from './arrivals.ts';
import { Bench } from './bench/bench.ts';
import { askForPage } from './dialogs.ts';
import { Intake } from './intake.ts';
import { complain, moveNotices, notify } from './notices.ts';
import { watchServer } from './server-watch.ts';
import { part } from './widgets.ts';

const PRELOAD_MS = 2000;

/** Fetches what is otherwise loaded on first use, so that the window outlives its server. */
const preload = (): Promise<unknown> =>
  Promise.allSettled([
    import('./reader.ts').then(({ loadShelf }) => loadShelf()),
    import('./bench/side-panel.ts'),
    import('./shelf/shelf.ts'),
    import('../work/backup.ts'),
    import('../../formats/share-link.ts'),
    import('../../session/state-file.ts'),
    import('../../verify/recording.ts'),
  ]);

/** Holds what all parts of the window share, and shows the shelf or the bench, as the address says. */
export class App {
  readonly tables: StoredTables;
  readonly library: ListingLibrary;
  readonly roms: RomBox;
  readonly intake: Intake = new Intake(this);
  readonly bench: Bench;
  site: SiteIndex;
  /** Ends when the user goes elsewhere, and with it whatever was still on its way. */
  private visit = new AbortController();

  constructor(site: SiteIndex, tables: StoredTables) {
    this.site = site;
    this.tables = tables;
    this.library = new ListingLibrary(tables);
    this.roms = new RomBox(tables, site.settings);
    this.bench = new Bench(this);
    tables.onChange = () => this.bench.followStorage();
  }

  start(): void {
    const { intake } = this;
    listenForArrivals(this);
    part('open').onclick = () => askForPage(intake.choose, (text) => receiving(() => intake.takeText(text)));
    // After any dialog, the keys reach the game again.
    addEventListener('close', () => this.bench.focus(), { capture: true });
    addEventListener('hashchange', () => void this.show());
    if (this.site.publication?.title) part('site-title').textContent = this.site.publication.title;
    if (this.site.revision !== undefined) {
      watchServer(this.site.revision, () => this.reload());
      setTimeout(preload, PRELOAD_MS);
    }
    void this.show();
  }

  go(address: string): Promise<void> {
    if (location.hash !== address) history.pushState(null, '', address);
    this.bench.close();
    return this.show();
  }

  /** The file has been saved. Its breakpoints, and the choices about its repairs, pass to the new text. */
  private async reload(): Promise<void> {
    this.site = await fetchSiteIndex();
    if (location.hash === SHELF_ADDRESS) return this.show();
    const [before, isShown] = [this.bench.copy, /^(#given\/.+)?$/.test(location.hash)];
    const after = isShown ? await this.resolve(location.hash).catch(() => null) : null;
    if (after !== null && before?.listing.name === after.copy.listing.name && before.key !== after.copy.key) {
      carryOver(new WorkingCopy(this.library, before), new WorkingCopy(this.library, after.copy));
    }
    if (!isShown) return;
    await this.go(location.hash);
    if (before !== null && before.key !== this.bench.copy?.key && this.library.editsOf(before).text !== undefined) {
      notify('The file was saved, and has taken the place of your edits here. They are on the shelf.', {
        label: 'Open them',
        take: () => void this.go(keptAddress(before)),
      });
    }
  }

  private async show(): Promise<void> {
    this.visit.abort();
    this.visit = new AbortController();
    const { signal } = this.visit;
    const errors: unknown[] = [];
    const addressed = await this.resolve(location.hash).catch((error) => {
      errors.push(error);
      return null;
    });
    if (signal.aborted) return;
    part('bench').hidden = addressed === null;
    part('shelf').replaceChildren();
    part('to-shelf').ariaCurrent = addressed === null ? 'page' : null;
    moveNotices(part(addressed === null ? 'main' : 'side'));
    scrollTo(0, 0);
    try {
      if (addressed === null) await this.showShelf(signal);
      else this.showBench(addressed);
    } catch (error) {
      errors.push(error);
    }
    if (errors.length > 0) complain(errors);
  }

  private showBench(addressed: Addressed): void {
    const { copy } = addressed;
    const isSurprise = copy.key !== this.bench.copy?.key && location.hash !== keptAddress(copy);
    this.bench.open(addressed);
    const notice = isSurprise ? this.intake.editedNotice(copy) : null;
    if (notice !== null) notify(notice.text, notice.offer);
  }

  private async showShelf(signal: AbortSignal): Promise<void> {
    this.bench.leave();
    document.title = this.site.publication?.title ?? 'The shelf · backissue';
    const { showShelf } = await import('./shelf/shelf.ts');
    await showShelf(this, signal);
  }

  /** What an address names; null for the shelf. */
  private async resolve(address: string): Promise<Addressed | null> {
    const { entries, opening, settings } = this.site;
    const { library } = this;
    const home = opening ?? (settings.atPrompt ? `new/${settings.machine}` : 'shelf');
    const place = address.slice(1) || home;
    const [kind, name] = place.split('/');
    if (`#${place}` === SHELF_ADDRESS) return null;
    if (kind === 'new') return { copy: library.blank(name), siblings: [], movesWhenEdited: true };
    if (isShareLink(address)) {
      const { readShareLink } = await import('../../formats/share-link.ts');
      const copy = copyOf(readShareLink(address));
      systemNamed(copy.listing.machine);
      return { copy, siblings: [], movesWhenEdited: true };
    }
    const kept = kind === 'kept' ? library.find(name) : undefined;
    if (kept !== undefined) {
      const others = library.siblingsOf(kept);
      return {
        copy: kept,
        siblings: others.map((copy) => ({ title: library.edited(copy).title, address: keptAddress(copy) })),
      };
    }
    const entry = entries.find(({ id }) => id === place || encodeURI(id) === place);
    if (entry === undefined) throw new UnusableError('There is no listing at that address, so here is the shelf.');
    const others = entries.filter(
      (other) => entry.report !== undefined && other.report !== undefined && other !== entry,
    );
    const siblings = others.map(({ title, id }) => ({ title, address: `#${id}` }));
    return { copy: await fetchCopy(entry), siblings, label: entry };
  }
}
