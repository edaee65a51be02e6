// The layout of listings without line numbers, where only their words tell them from the article.
import { callsIn, subprogramsIn } from '../../dialects/rows.ts';
import type { Grammar } from '../../text/draft.ts';
import { plainCharacters } from '../../text/typography.ts';
import type { Piece } from './pieces.ts';
import type { Likeness } from './recogniser.ts';
import { isCaption, isFurniture, looksLikeCode, looksLikeProse } from './row-kinds.ts';
import type { FoundLine, JoinedLine, ListingLayout } from './search.ts';

/** Here `wordy` is a remark, a label or a call. A stray row between two of code stays, to be reported as faulty. */
const LINE: Readonly<Record<Likeness, number>> = {
  sound: 4,
  wordy: 0.5,
  damaged: 0,
  codelike: -1,
  other: -2.5,
  prose: -3.5,
};
const LINK = { row: 2, gap: 1.5, fence: 0, spaces: 0 };
/** A narrow column may mark each line's end with an arrow, and then every other break is a wrap. */
const END_MARK = /[←⟵⬅↵⏎]\s*$/;
const MARKED = { line: 6, unmarked: -1, wrap: 1, shortRow: -6, gap: -1, oddLength: -2, mostRows: 10, fullRow: 0.6 };
/** Fewer could be arrows in the strings of an ordinary listing. */
const MIN_MARKS = 4;
const WIDEST_COLUMN = 80;
const LONGEST_LINE = 2000;
/** Spares the grammar most of a long article. */
const PLAIN_SENTENCE = /^(?!\s*(?:rem|data)\b|.*\bREM\b)[^="':]*\b(?:[a-z]+,? ){5}/i;

export class UnnumberedLayout implements ListingLayout {
  readonly #pieces: readonly Piece[];
  readonly #grammar: Grammar;
  readonly #subprograms: ReadonlySet<string>;
  /** Of the marked column; 0 if there is none. */
  readonly width: number;

  constructor(pieces: readonly Piece[], grammar: Grammar) {
    this.#pieces = pieces;
    this.#grammar = grammar;
    this.#subprograms = subprogramsIn(pieces.map(({ text }) => text));
    const marked = pieces.filter(({ text }) => END_MARK.test(text.slice(-20)));
    this.width = marked.length < MIN_MARKS ? 0 : marked.reduce((most, { text }) => Math.max(most, text.length), 0);
  }

  link(previous: FoundLine | undefined, line: FoundLine): number {
    const { after } = this.#pieces[line.parts[0]];
    // Only a blank row shows the end of a line that has lost its mark.
    const isCutShort = previous !== undefined && this.width > 0 && after === 'row' && !this.#isMarked(previous.parts);
    return previous === undefined ? 0 : isCutShort ? MARKED.shortRow : LINK[after];
  }

  linesFrom(start: number): FoundLine[] {
    const pieces = this.#pieces;
    if (pieces[start].block.kind === 'heading' || isCaption(pieces[start].text)) return [];
    const lines: FoundLine[] = [];
    let gain = 0;
    for (let parts = [start]; parts.length <= MARKED.mostRows; parts = [...parts, start + parts.length]) {
      const texts = parts.map((index) => pieces[index].text);
      const isMarked = this.width > 0 && this.#isMarked(parts);
      const next = pieces[start + parts.length];
      if (this.width === 0 || isMarked || next?.after !== 'row') {
        const { text, likeness } = this.#bestJoin(texts);
        const marking = isMarked ? MARKED.line : this.width > 0 ? MARKED.unmarked : 0;
        lines.push({ parts, text, likeness, number: null, gain: gain + LINE[likeness] + marking });
      }
      if (this.width === 0 || isMarked || next === undefined || next.after === 'fence') break;
      const { length } = texts[texts.length - 1];
      const isWrapped = length >= this.width * MARKED.fullRow && length * MARKED.fullRow <= this.width;
      if (length > WIDEST_COLUMN) break;
      gain += (next.after === 'gap' ? MARKED.gap : MARKED.wrap) + (isWrapped ? 0 : MARKED.oddLength);
    }
    return lines;
  }

  #isMarked(parts: readonly number[]): boolean {
    return END_MARK.test(this.#pieces[parts[parts.length - 1]].text.slice(-20));
  }

  /** With a space at one break, if the wrap seems to have swallowed one. */
  #bestJoin(texts: readonly string[]): JoinedLine {
    const joins = texts.map((_, spaced) => {
      const whole = texts.map((text, index) => (index > 0 && index === spaced ? ` ${text}` : text)).join('');
      const text = this.width > 0 ? whole.replace(END_MARK, '').trimEnd() : whole;
      return { text, likeness: this.#likenessOf(text) };
    });
    return joins.find(({ likeness }) => likeness === 'sound') ?? joins[0];
  }

  #likenessOf(line: string): Likeness {
    const text = plainCharacters(line.slice(0, LONGEST_LINE));
    if (line.length > LONGEST_LINE || PLAIN_SENTENCE.test(text)) return 'prose';
    const parsed = this.#grammar.parse(text);
    const code = parsed.spans.filter(({ kind }) => kind !== 'lineNumber' && kind !== 'label' && kind !== 'comment');
    const calls = callsIn(text, parsed);
    if (parsed.fault === null && calls.every((name) => this.#subprograms.has(name))) {
      const acts = parsed.facts.some(({ kind }) => kind === 'set') || code.some(({ kind }) => kind === 'keyword');
      return acts ? 'sound' : isFurniture(text) ? 'other' : 'wordy';
    }
    if (looksLikeProse(text)) return 'prose';
    const [first] = code;
    const isShouted = first?.kind === 'keyword' && !/[a-z]/.test(text.slice(first.start, first.end));
    return isShouted ? 'damaged' : looksLikeCode(text) || /\w\(|[;{}]\s*$/.test(text) ? 'codelike' : 'other';
  }
}
