// What a program may be: BASIC for one of our machines, or in a BASIC that we lack.
import { COMMON_WORDS, LACKING_BASICS, type LackingBasic, wordsOf } from '../../dialects/lacking.ts';
import { wordAtStart } from '../../dialects/rows.ts';
import type { System } from '../../model/system.ts';
import type { AddressRange, Sign } from '../../model/traits.ts';

export interface Hypothesis {
  /** As the evidence names it. */
  readonly id: string;
  readonly names: readonly string[];
  /** Absent for a BASIC that we lack. */
  readonly system?: System;
  readonly lacking?: LackingBasic;
  /** The machine whose BASIC a lacking one adds to. */
  readonly base?: Hypothesis;
  /** As `wordKey` spells them. */
  readonly words: ReadonlySet<string>;
  /** Of a lacking BASIC. Its functions end in `$` or `(`. */
  readonly statements?: ReadonlySet<string>;
  readonly functions?: ReadonlySet<string>;
  readonly signs: readonly Sign[];
  readonly addresses: readonly AddressRange[];
}

const RUNS_ON = 5;

/** `GO TO` is GOTO, `TAB(` is TAB and `PRINT#` is PRINT. */
export const wordKey = (keyword: string): string => keyword.toUpperCase().replace(/ |[#(]$/g, '');

function ofSystem(system: System): Hypothesis {
  const { id, aliases, title, dialect } = system;
  const { nicknames = [], signs, addresses } = dialect.traits;
  const words = new Set(dialect.keywords.flatMap((keyword) => [keyword, ...keyword.split(' ')].map(wordKey)));
  return { id, system, names: [id, ...aliases, title, ...nicknames], words, signs, addresses };
}

function ofLacking(lacking: LackingBasic, base: Hypothesis | undefined): Hypothesis {
  const { title, names, signs = [], addresses = [] } = lacking;
  const [statements, functions] = [lacking.statements, lacking.functions].map((list) => new Set(wordsOf(list)));
  const words = new Set([...(base?.words ?? COMMON_WORDS), ...[...statements, ...functions].map(wordKey)]);
  return { id: title, lacking, base, names, words, statements, functions, signs, addresses };
}

/** Gives the words that a lacking BASIC has in a line of code. GRAPHICS, being ours, does not hold another's GRAPHIC. */
export function wordsIn(code: string, isOurs: (word: string) => boolean): (lacking: Hypothesis) => string[] {
  const starts = [...code.matchAll(/(?<=^[\s\d]{0,20}|(?::|THEN|ELSE) {0,9})(?=([A-Z][\w$%]*)(.{0,80}))/gi)];
  // A word that is given a value is a variable.
  const runs = starts.flatMap(([, run, rest]) => (/^(?: ?\([^()]*\))? *=/.test(rest) ? [] : run.toUpperCase()));
  const calls = code.toUpperCase().match(/(?<![A-Z_])[A-Z]+(?:\$| ?\()/g) ?? [];
  return ({ statements = new Set(), functions }) => [
    ...runs.flatMap((run) => {
      const word = wordAtStart(run, statements) ?? '';
      const letters = /^[A-Z_$]*/.exec(run.slice(word.length))?.[0];
      // Only a long word counts where it runs on into a name.
      return word !== '' && (!letters || (word.length >= RUNS_ON && !isOurs(word + letters))) ? word : [];
    }),
    ...calls.filter((call) => functions?.has(call.replace(' ', ''))).map(wordKey),
  ];
}

/** One for each machine, in their order, and then the BASICs that are lacking beside those. */
export function hypothesesFor(systems: readonly System[]): Hypothesis[] {
  const ours = systems.map(ofSystem);
  const named = (id: string | undefined): Hypothesis | undefined => ours.find((hypothesis) => hypothesis.id === id);
  const rows = LACKING_BASICS.filter((row) => row.extends === undefined || named(row.extends));
  return [...ours, ...rows.map((row) => ofLacking(row, named(row.extends)))];
}
