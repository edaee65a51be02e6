// Where a machine is named: in the file's path, in the program, on the page and beside the listing.
import type { Clue } from '../../model/repair.ts';
import type { Hypothesis } from './hypotheses.ts';

const WEIGHT = { path: 5, program: 3, page: 4, beside: 4 };
/** The file's own name and the folders nearest to it. Those further up say where an archive is kept, not what it is. */
const PATH_PARTS = 3;
const MOST_CHARACTERS = 200_000;

/** `ZX81`, `zx-81` and `ZX 81` are one name. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d+]/g, '');

/** A word, with what joins it to the next if that follows closely. */
const WORD = /([a-z\d]+|\+)(?:[ /_'-]{1,2}(?=[a-z\d+]))?/gi;

type Mentions = Map<Hypothesis, { count: number; spelling: string }>;

export class PageNames {
  readonly hypotheses: readonly Hypothesis[];
  /** The first words of a longer name are keys too, with no owner. */
  readonly #owners = new Map<string, Set<Hypothesis>>();
  readonly #inPath: Mentions;
  readonly #onPage: Mentions;

  /** `page` is the text that is part of no program. */
  constructor(all: readonly Hypothesis[], path: string, page: string) {
    this.hypotheses = all;
    for (const owner of all) {
      for (const name of owner.names) {
        const words = name.toLowerCase().match(/[a-z]+|\d+|\+/g) ?? [];
        for (const key of words.map((_, last) => words.slice(0, last + 1).join('')))
          this.#owners.set(key, this.#owners.get(key) ?? new Set());
        this.#owners.get(keyOf(name))?.add(owner);
      }
    }
    const parts = path.split(/[/\\]/).slice(-PATH_PARTS);
    this.#inPath = this.#mentions(parts.join('\n'));
    for (const owner of all) {
      const spelling = parts
        .slice(0, -1)
        .find((part) => owner.lacking?.folders?.some((name) => keyOf(name) === keyOf(part)));
      if (spelling !== undefined) this.#inPath.set(owner, { count: 1, spelling });
    }
    this.#onPage = this.#mentions(page);
  }

  isInPath(owner: Hypothesis): boolean {
    return this.#inPath.has(owner);
  }

  /** Whether the page or the path names any machine at all. */
  get namesAny(): boolean {
    return this.#inPath.size + this.#onPage.size > 0;
  }

  /** `beside` is the rows around the listing, the likeliest to be about it first. Only the first with a name counts. */
  cluesFor(strings: string, beside: readonly string[]): (owner: Hypothesis) => Clue[] {
    const nearest = beside.map((row) => this.#mentions(row)).find(({ size }) => size > 0) ?? new Map();
    const sources: [Mentions, number, string][] = [
      [this.#inPath, WEIGHT.path, "the file's path"],
      [this.#mentions(strings), WEIGHT.program, 'the program'],
      [this.#onPage, WEIGHT.page, 'the page'],
      [nearest, WEIGHT.beside, 'the text beside the listing'],
    ];
    return (owner) =>
      sources.flatMap(([mentions, most, where]) => {
        const own = mentions.get(owner);
        if (own === undefined) return [];
        const share = own.count / Math.max(...[...mentions.values()].map(({ count }) => count));
        return { weight: Math.ceil(most * share * 2) / 2, says: `${where} says "${own.spelling}"` };
      });
  }

  #mentions(text: string): Mentions {
    const mentions: Mentions = new Map();
    const words = [...text.slice(0, MOST_CHARACTERS).matchAll(WORD)];
    for (let first = 0; first < words.length; first++) {
      let [spelling, before] = ['', ''];
      for (let at = first; this.#owners.has(keyOf(before + words[at][1])); before += words[at++][0]) {
        if (this.#owners.get(keyOf(before + words[at][1]))?.size) [spelling, first] = [before + words[at][1], at];
        if (words[at + 1]?.index !== words[at].index + words[at][0].length) break;
      }
      for (const owner of this.#owners.get(keyOf(spelling)) ?? []) {
        const known = mentions.get(owner);
        mentions.set(owner, { count: (known?.count ?? 0) + 1, spelling: known?.spelling ?? spelling });
      }
    }
    return mentions;
  }
}
