import { strToU8 } from 'fflate';
import type { NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import { writeSavedText } from '../../text/saved-text.ts';
import { type Edits, type ListingCopy, notationFor, overlaid, textOf, withEdits } from './copy.ts';
import type { ListingLibrary } from './library.ts';
import type { NotatedText } from './memory-lines.ts';
import { followRows, mergeTexts, rowsOf } from './rows.ts';

/** Typing that takes away more than this many rows at a stroke keeps the text from before. */
const MOST_ROWS_DELETED = 5;

/** One listing as the user has it now. Its text is the program, and the library is the only place that holds it. */
export class WorkingCopy {
  copy: ListingCopy;
  /** The text as it came. */
  original: string;
  private readonly library: ListingLibrary;

  constructor(library: ListingLibrary, copy: ListingCopy) {
    this.library = library;
    this.copy = copy;
    this.original = textOf(copy.listing);
  }

  get edits(): Edits {
    return this.library.editsOf(this.copy);
  }

  get text(): string {
    return this.edits.text ?? this.original;
  }

  get notation(): string {
    return notationFor(this.copy.listing, { ...this.edits, text: this.text });
  }

  get source(): NotatedText {
    return { text: this.text, notation: this.notation };
  }

  get title(): string {
    return this.edits.title ?? this.copy.listing.title;
  }

  /** Rows of the text, from 1. */
  get breakpoints(): readonly number[] {
    return this.edits.breakpoints ?? [];
  }

  /** The user's own choices come before `defaults`, and those before the listing's. */
  listing(defaults: Pick<Edits, 'ramKb' | 'frameRate'> = {}): Listing {
    const { ramKb, frameRate } = defaults;
    return withEdits(this.copy.listing, { ramKb, frameRate, ...this.edits });
  }

  /** The text as a file that opens again for the same machine, and is taken as it stands. */
  savedText({ name, machine, ramKb, frameRate }: Listing = this.listing()): NamedFile {
    return { name: `${name}.bas`, bytes: strToU8(writeSavedText({ machine, ramKb, frameRate, ...this.source })) };
  }

  edit(changes: Edits): void {
    this.library.edit(this.copy, changes);
  }

  /** For the user's own typing, which the editor can undo. */
  type(text: string): void {
    const kept = new Set(rowsOf(text));
    const deleted = rowsOf(this.text).filter((row) => !kept.has(row)).length;
    if (deleted > MOST_ROWS_DELETED) this.keepVersion('you deleted or replaced many lines');
    this.write({ text, notation: this.notation });
  }

  /** For any other change of the text. `before` completes "Before …", in the list of earlier versions. */
  replace(source: NotatedText, before: string): void {
    if (source.text !== this.text) this.keepVersion(before);
    this.write(source);
  }

  /** Also keeps the notation that the text is read in. */
  write({ text, notation }: NotatedText): void {
    const isOriginal = text === this.original && notation === notationFor(this.copy.listing, {});
    this.edit({
      breakpoints: followBreakpoints(this.breakpoints, this.text, text),
      text: text === this.original ? undefined : text,
      notation: isOriginal ? undefined : notation,
    });
  }

  revert(): void {
    this.replace({ text: this.original, notation: notationFor(this.copy.listing, {}) }, 'your edits were taken back');
  }

  /** Takes another reading of the same file, and makes the user's edits to that. */
  rebase({ listing, report, origin }: ListingCopy, before: string): void {
    const [base, text, { notation, breakpoints = [] }] = [this.original, this.text, this.edits];
    const isSameMachine = listing.machine === this.copy.listing.machine;
    this.keepVersion(before);
    this.copy = { key: this.copy.key, listing, report, origin };
    this.original = textOf(listing);
    const merged = text === base ? this.original : mergeTexts(base, text, this.original);
    this.library.keep(this.copy);
    this.edit({
      text: merged === this.original ? undefined : merged,
      notation: isSameMachine ? notation : merged === this.original ? undefined : notationFor(listing, {}),
      breakpoints: followBreakpoints(breakpoints, text, merged),
      ...(!isSameMachine && { ramKb: undefined, frameRate: undefined }),
    });
  }

  toggleBreakpoint(row: number): void {
    const others = this.breakpoints.filter((each) => each !== row);
    const rows = others.length < this.breakpoints.length ? others : [...others, row].sort((a, b) => a - b);
    this.edit({ breakpoints: rows });
  }

  keepSaved(files: readonly NamedFile[]): void {
    this.edit({ saved: overlaid(this.edits.saved ?? [], files) });
  }

  /** The text as it came needs no keeping. */
  private keepVersion(before: string): void {
    if (this.text !== this.original && this.text.trim() !== '') {
      this.library.keepVersion(this.copy, { ...this.source, before });
    }
  }
}

/** A breakpoint stays with its line, and goes with it. */
export function followBreakpoints(rows: readonly number[], before: string, after: string): number[] {
  const places = rows.length === 0 ? [] : followRows(rowsOf(before), rowsOf(after));
  return rows.map((row) => (places[row - 1] ?? -1) + 1).filter((row) => row > 0);
}
