import type { SiteEntry } from '../../../formats/site.ts';
import { aboutFolder, type Shelf } from '../../../shelf/index.ts';
import { systemNamed } from '../../../systems.ts';
import { decodeText } from '../../../text/decode.ts';
import { button, element, fill, messageOf, setText } from '../../dom.ts';
import { fetchCopy } from '../../site.ts';
import type { ListingCopy } from '../../work/copy.ts';
import { matches } from '../../work/shelf-search.ts';
import { keptAddress } from '../addresses.ts';
import type { App } from '../app.ts';
import { loadShelf } from '../reader.ts';
import { counted, part, tag } from '../widgets.ts';
import { blurb, type CardText, card, invitation, section } from './cards.ts';
import { coupon, cover } from './cover.ts';
import { keepingView } from './keeping.ts';
import { Thumbnails } from './thumbnails.ts';

/** A site may have thousands of listings. A card's own is fetched only when the card is drawn. */
const SHOWN_AT_A_TIME = 48;
/** A shorter shelf needs no search, unless it is a published one. */
const SEARCHABLE = 20;

/** A card that is not drawn yet, and the heading that it stands under. */
interface ShelfItem {
  readonly heading: string;
  readonly lead: string;
  readonly words: readonly (string | undefined)[];
  draw(): HTMLElement;
}

/** Of a listing's play scripts, the one that takes the most snapshots shows the most of it. */
function scriptFor({ listing, report }: ListingCopy, shelf: Shelf, isOurs: boolean): string | undefined {
  const name = isOurs ? listing.name : report?.errata;
  const scripts = shelf.named(`${listing.machine}/${name}`)?.scripts.map(decodeText) ?? [];
  const snapshots = (script: string): number => script.match(/^snapshot /gm)?.length ?? 0;
  return scripts.sort((a, b) => snapshots(b) - snapshots(a))[0];
}

const wordsOf = ({ title, machine, credit }: CardText): (string | undefined)[] => [
  title,
  machine,
  systemNamed(machine).title,
  credit,
];

/** Everything that can be played, and the printed listings that await their page. */
class ShelfView {
  readonly search = element('input', { type: 'search', placeholder: 'Title, machine, group or verdict' });
  readonly found = element('span', { class: 'aside', role: 'status' });
  readonly sections = element('div');
  readonly keeping = element('div');
  private readonly app: App;
  private readonly shelf: Shelf;
  private readonly thumbnails: Thumbnails;
  /** By key or id, so that a search fetches and films nothing twice. */
  private readonly cards = new Map<string, HTMLElement>();
  private mostShown = SHOWN_AT_A_TIME;

  constructor(app: App, shelf: Shelf, signal: AbortSignal) {
    this.app = app;
    this.shelf = shelf;
    this.thumbnails = new Thumbnails(signal);
    this.search.addEventListener('input', () => {
      this.mostShown = SHOWN_AT_A_TIME;
      this.draw();
    });
  }

  items(): ShelfItem[] {
    const { site, library } = this.app;
    const isPublished = site.publication !== undefined;
    const served = (entry: SiteEntry, heading: string, lead: string): ShelfItem => ({
      heading,
      lead,
      words: [...wordsOf(entry), entry.given ? entry.id.replace('given/', '') : '', entry.group, entry.verdict],
      draw: () => this.once(entry.id, () => this.servedCard(entry)),
    });
    const given = site.entries
      .filter((entry) => entry.given)
      .map((entry) =>
        isPublished
          ? served(entry, entry.group ?? 'Listings', '')
          : served(entry, 'From your file', 'What this window was started with.'),
      );
    const kept = library.all().map((copy) => ({
      heading: 'Your cuttings',
      lead: 'Imports and edits, kept in this browser.',
      words: wordsOf(library.edited(copy)),
      draw: () => this.once(copy.key, () => this.keptCard(copy)),
    }));
    const ours = site.entries
      .filter((entry) => !entry.given)
      .map((entry) => served(entry, 'Ready to play', 'Written for backissue, and free to copy.'));
    const arrived = [...library.all(), ...site.entries].map(({ report }) => report?.errata);
    const printed = (isPublished ? [] : this.shelf.folders())
      .flatMap((folder) => (folder.kind === 'errata' ? aboutFolder(folder) : []))
      .filter(({ name }) => !arrived.includes(name))
      .map((about) => ({
        heading: 'From the magazines',
        lead: 'These belong to their authors, so only our errata are here. Bring the page, and the original runs.',
        words: wordsOf(about),
        draw: () => invitation(about, this.app.intake.choose),
      }));
    return isPublished ? [...kept, ...given, ...ours] : [...given, ...kept, ...ours, ...printed];
  }

  draw(): void {
    const { value } = this.search;
    const items = this.items().filter(({ words }) => matches(value, words));
    const groups = [...Map.groupBy(items, ({ heading }) => heading).values()];
    const shown = Map.groupBy(groups.flat().slice(0, this.mostShown), ({ heading }) => heading);
    const sections = Array.from(shown, ([heading, inside]) => {
      const cards = inside.map(({ draw }) => draw());
      return section(heading, inside[0].lead, cards);
    });
    const more = (): void => {
      this.mostShown += 2 * SHOWN_AT_A_TIME;
      this.draw();
    };
    const rest = items.length - this.mostShown;
    fill(
      this.sections,
      sections,
      rest > 0 && button(`Show more of the other ${counted(rest, 'listing')}`, more, { class: 'more' }),
    );
    setText(this.found, value.trim() === '' ? '' : `${counted(items.length, 'listing')} found`);
    this.drawKeeping();
  }

  private drawKeeping(): void {
    const changed = (): void => {
      this.cards.clear();
      this.draw();
    };
    this.keeping.replaceChildren(keepingView(this.app, changed));
  }

  private once(name: string, make: () => HTMLElement): HTMLElement {
    const made = this.cards.get(name) ?? make();
    this.cards.set(name, made);
    return made;
  }

  private tagsOf(copy: ListingCopy): string[] {
    const state = copy.report?.state ?? 'whole';
    return this.app.library.editsOf(copy).text !== undefined ? ['edited'] : state === 'whole' ? [] : [state];
  }

  private film(made: HTMLElement, window: HTMLElement, copy: ListingCopy, isOurs: boolean): void {
    const { library } = this.app;
    const order = { listing: library.edited(copy), script: scriptFor(copy, this.shelf, isOurs) };
    this.thumbnails.add(made, window, order);
  }

  private servedCard(entry: SiteEntry): HTMLElement {
    const window = element('div', { class: 'window' });
    const made = card({ ...entry, address: `#${entry.id}`, tags: entry.verdict ? [entry.verdict] : [] }, window);
    fetchCopy(entry).then(
      (copy) => {
        made.querySelector('.kicker')?.append(...this.tagsOf(copy).map(tag));
        made.append(...blurb(copy.listing));
        this.film(made, window, copy, !entry.given);
      },
      (error) => window.append(messageOf(error)),
    );
    return made;
  }

  /** A removed card keeps its place, so that no other slides under a second click. */
  private keptCard(copy: ListingCopy): HTMLElement {
    const { library } = this.app;
    const listing = library.edited(copy);
    const window = element('div', { class: 'window' });
    const made = card({ ...listing, address: keptAddress(copy), tags: this.tagsOf(copy) }, window);
    const remove = (): void => {
      const binned = library.remove(copy);
      const undo = (): void => {
        library.bringBack(binned);
        this.cards.delete(copy.key);
        this.draw();
      };
      const offer = button('Undo', undo, { class: 'once', 'aria-label': `Undo the removal of ${listing.title}` });
      made.classList.add('removed');
      made.append(element('div', { class: 'gap' }, element('p', {}, `${listing.title} is off the shelf.`), offer));
      offer.focus();
      this.drawKeeping();
    };
    made.append(button('Remove', remove, { class: 'quiet once', 'aria-label': `Remove ${listing.title}` }));
    this.film(made, window, copy, false);
    return made;
  }
}

export async function showShelf(app: App, signal: AbortSignal): Promise<void> {
  const shelf = await loadShelf();
  if (signal.aborted) return;
  const { publication } = app.site;
  const view = new ShelfView(app, shelf, signal);
  const field = element('label', { class: 'field' }, 'Search the shelf', view.search);
  const hidden = publication === undefined && view.items().length <= SEARCHABLE;
  const search = element('search', { hidden }, field, view.found);
  // A published site leaves the coupon to the foot of the page.
  const offer = coupon(app.intake.choose);
  view.draw();
  fill(
    part('shelf'),
    cover(publication, !publication && offer),
    search,
    view.sections,
    publication && offer,
    view.keeping,
  );
  part('shelf').querySelector('h1')?.focus({ preventScroll: true });
}
