import type { Listing } from '../../model/listing.ts';
import { systemNamed, systems } from '../../systems.ts';
import { slugOf } from '../../text/slug.ts';
import { type Edits, type ListingCopy, newKey, textOf, withEdits } from './copy.ts';
import type { Table, Tables } from './tables.ts';

const MOST_VERSIONS = 50;
/** These do not make a listing the user's own. */
const MARKS: readonly string[] = ['breakpoints', 'accepted'] satisfies (keyof Edits)[];

/** Undefined takes a change back. So does an empty list, but for `media`, where it takes the listing's own away. */
const isChange = ([name, value]: [string, unknown]): boolean =>
  Array.isArray(value) ? value.length > 0 || name === 'media' : value !== undefined;

export interface KeptCopy extends ListingCopy {
  readonly keptAt: number;
  /** Its place among the programs of one import. */
  readonly place: number;
  /** Set while it is off the shelf, to the key that it had there. */
  readonly removedFrom?: string;
}

/** A text that something other than the user's typing replaced. */
export interface Version {
  readonly text: string;
  readonly notation: string;
  /** Completes "Before …". */
  readonly before: string;
  readonly at: number;
}

/** All that is kept under one key. */
export interface Dossier {
  readonly copy?: KeptCopy;
  readonly edits?: Edits;
  readonly versions?: readonly Version[];
}

/** What this browser keeps: the user's imports, and edits to any listing. */
export class ListingLibrary {
  private readonly copies: Table<KeptCopy>;
  private readonly edits: Table<Edits>;
  private readonly versions: Table<readonly Version[]>;

  constructor(tables: Tables) {
    this.copies = tables.table('copies');
    this.edits = tables.table('edits');
    this.versions = tables.table('versions');
  }

  /** The newest import first, and its programs in their own order. */
  all(): KeptCopy[] {
    return this.sorted().filter(({ removedFrom }) => removedFrom === undefined);
  }

  removed(): KeptCopy[] {
    return this.sorted().filter(({ removedFrom }) => removedFrom !== undefined);
  }

  find(key: string): KeptCopy | undefined {
    const copy = this.copies.get(key);
    return copy?.removedFrom === undefined ? copy : undefined;
  }

  /** The other programs of the same import. */
  siblingsOf({ key, origin }: ListingCopy): ListingCopy[] {
    const isSibling = ({ origin: its }: ListingCopy): boolean =>
      its?.digest === origin?.digest && its?.batch === origin?.batch;
    return origin === undefined ? [] : this.all().filter((copy) => copy.key !== key && isSibling(copy));
  }

  /** Keeps the programs of one file. One that is here from an earlier import stays as the user left it. */
  keepImport(programs: readonly ListingCopy[]): ListingCopy[] {
    const earlier = this.all().filter(
      ({ origin }) => origin !== undefined && origin.digest === programs[0].origin?.digest,
    );
    const batch = earlier.length > 0 ? earlier[0].origin?.batch : newKey();
    const keptAt = Date.now();
    return programs.map((fresh, place) => {
      const isSame = (copy: KeptCopy): boolean => copy.listing.name === fresh.listing.name;
      const known = earlier.find(isSame) ?? this.find(fresh.key);
      const isAsLeft = known !== undefined && (this.isEdited(known) || known.origin?.mends || known.origin?.machine);
      const origin = fresh.origin && { ...fresh.origin, batch };
      const copy = isAsLeft ? known : { ...fresh, key: known?.key ?? fresh.key, origin };
      this.copies.set(copy.key, { ...copy, keptAt, place });
      return copy;
    });
  }

  /** Another copy of the listing as it came, with an identity of its own and no edits. */
  keepAfresh({ listing, report, origin }: ListingCopy): ListingCopy {
    const copy = { key: newKey(), listing, report, origin: origin && { ...origin, batch: newKey() } };
    this.keep(copy);
    return copy;
  }

  /** Keeps a copy, in its old place on the shelf if it has one. */
  keep(copy: ListingCopy): void {
    const { keptAt = Date.now(), place = 0 } = this.copies.get(copy.key) ?? {};
    this.copies.set(copy.key, { ...copy, keptAt, place });
  }

  /** Takes a copy off the shelf. It waits among the removed, under the key that this gives, with all its edits. */
  remove({ key }: ListingCopy): string {
    const { copy, ...rest } = this.dossier(key);
    const binned = newKey();
    if (copy !== undefined) this.file(binned, { ...rest, copy: { ...copy, key: binned, removedFrom: key } });
    this.file(key, {});
    return binned;
  }

  /** Puts a removed copy back. If the same listing has been worked on since, both are kept. */
  bringBack(binned: string): void {
    const { copy, ...rest } = this.dossier(binned);
    if (copy?.removedFrom === undefined) return;
    const { removedFrom, ...kept } = copy;
    const key = this.copies.has(removedFrom) || this.edits.has(removedFrom) ? binned : removedFrom;
    this.file(key, { ...rest, copy: { ...kept, key } });
    if (key !== binned) this.file(binned, {});
  }

  dossier(key: string): Dossier {
    return { copy: this.copies.get(key), edits: this.edits.get(key), versions: this.versions.get(key) };
  }

  file(key: string, { copy, edits, versions }: Dossier): void {
    this.copies.set(key, copy);
    this.edits.set(key, edits);
    this.versions.set(key, versions);
  }

  editsOf({ key }: ListingCopy): Edits {
    return this.edits.get(key) ?? {};
  }

  isEdited(copy: ListingCopy): boolean {
    return Object.keys(this.editsOf(copy)).some((name) => !MARKS.includes(name));
  }

  /** Whether the user's edits make it run otherwise than as it came. */
  isAltered(copy: ListingCopy): boolean {
    const { text, notation, ramKb, frameRate, media } = this.editsOf(copy);
    return (text ?? notation ?? ramKb ?? frameRate ?? media) !== undefined;
  }

  /** The listing as the user has left it. */
  edited(copy: ListingCopy): Listing {
    return withEdits(copy.listing, this.editsOf(copy));
  }

  /** An edited copy is kept whole, so that the work outlives the file that it began as. */
  edit(copy: ListingCopy, changes: Edits): void {
    const entries = Object.entries({ ...this.editsOf(copy), ...changes }).filter(isChange);
    this.edits.set(copy.key, entries.length > 0 ? Object.fromEntries(entries) : undefined);
    if (this.isEdited(copy) && !this.copies.has(copy.key)) this.keep(copy);
  }

  /** The newest first. */
  versionsOf({ key }: ListingCopy): readonly Version[] {
    return this.versions.get(key) ?? [];
  }

  keepVersion(copy: ListingCopy, version: Omit<Version, 'at'>): void {
    const others = this.versionsOf(copy).filter(({ text }) => text !== version.text);
    this.versions.set(copy.key, [{ ...version, at: Date.now() }, ...others].slice(0, MOST_VERSIONS));
  }

  /** The kept copy that has this program, as it came or as it now stands. */
  holding(listing: Listing): ListingCopy | undefined {
    const text = textOf(listing);
    const has = (each: Listing): boolean => each.name === listing.name && textOf(each) === text;
    const copies = this.all().filter((copy) => copy.listing.machine === listing.machine);
    return copies.find((copy) => has(this.edited(copy))) ?? copies.find((copy) => has(copy.listing));
  }

  /** `stem` and the first number that gives a title which is not taken. */
  freeTitle(stem: string): string {
    const taken = new Set([...this.copies.values()].flatMap((copy) => [copy.listing.title, this.editsOf(copy).title]));
    let number = 1;
    while (taken.has(`${stem} ${number}`)) number++;
    return `${stem} ${number}`;
  }

  /** An empty listing, which runs as the machine's prompt. */
  blank(machine: string, hardware: Pick<Edits, 'ramKb' | 'frameRate' | 'media'> = {}): ListingCopy {
    const title = this.freeTitle('Untitled');
    const program = { kind: 'text', text: '' } as const;
    const listing = { name: slugOf(title), title, machine: systemNamed(machine).id, program, media: [], ...hardware };
    return { key: newKey(), listing };
  }

  private sorted(): KeptCopy[] {
    return [...this.copies.values()]
      .filter(({ listing }) => systems.some(({ id }) => id === listing.machine))
      .sort((a, b) => b.keptAt - a.keptAt || a.place - b.place);
  }
}
