// What each hypothesis makes of a program's lines. A line costs only where it is refused, and most where another fits.
import { callsIn, subprogramsIn } from '../../dialects/rows.ts';
import type { ParsedLine } from '../../model/dialect.ts';
import type { Clue } from '../../model/repair.ts';
import type { Grammar } from '../../text/draft.ts';
import { withoutQuoteRemark } from '../segment/row-kinds.ts';
import { type Hypothesis, wordKey, wordsIn } from './hypotheses.ts';

const COST = {
  /** A character in a string or its closing quote, which a transcriber may well have added or lost. */
  character: 1,
  /** No hypothesis fits the line, so it is damaged and will need a repair. */
  damage: 2,
  refused: 4,
  foreignWord: 8,
  unsetWord: 3,
  /** Once, however many there are: they are one habit of a transcriber's. */
  quoteRemarks: 3,
};
/** So many of a program's lines may be damaged before a lacking BASIC that merely shares their words explains them. */
const DAMAGED_SHARE = 0.06;
const OWN_WORD = { weight: 2, most: 4 };
/** A grammar reads no further once it has refused this many lines more than another, and this share of them. */
const HOPELESS = 12;
const HOPELESS_SHARE = 0.15;

/** A machine, with the program as it would read it. */
export interface Reader {
  readonly hypothesis: Hypothesis;
  readonly grammar: Grammar;
  readonly lines: readonly string[];
}

export interface LineEvidence {
  /** Some may weigh nothing. */
  readonly clues: readonly Clue[];
  readonly refused: number;
  /** What the refusals cost that a slip could have caused: those that another accepts with no keyword of its own. */
  readonly slips: number;
  /** The keywords and operators of the lines that it accepts. */
  readonly keywords: ReadonlySet<string>;
}

interface Parse {
  readonly parsed: ParsedLine;
  /** Null for a line that it accepts. */
  readonly refusal: string | null;
  readonly isOnlyCharacter: boolean;
  readonly keywords: readonly string[];
  readonly hasQuoteRemark?: boolean;
}

function parseWith(reader: Reader, line: string, subprograms: ReadonlySet<string>): Parse {
  const { grammar } = reader;
  const { needsLineNumbers } = grammar.dialect;
  // A row that has lost its number is no sign of a BASIC that needs none.
  const text = needsLineNumbers && !/^\s*[\d#;!]/.test(line) ? `1 ${line}` : line;
  const parsed = grammar.parse(text);
  const { fault, spans } = parsed;
  const bare = fault === null ? text : withoutQuoteRemark(text);
  if (bare !== text) return { ...parseWith(reader, bare, subprograms), hasQuoteRemark: true };
  const call = needsLineNumbers ? undefined : callsIn(text, parsed).find((name) => !subprograms.has(name));
  const isInText = spans.some(
    ({ kind, start, end }) =>
      (kind === 'string' || kind === 'comment') &&
      fault !== null &&
      fault.start >= start &&
      (fault.start > start || !/."$/.test(text.slice(start, end))) &&
      fault.end <= end,
  );
  return {
    parsed,
    refusal: fault?.message ?? (call === undefined ? null : `${call} is no statement`),
    isOnlyCharacter: isInText,
    keywords: spans.flatMap(({ kind, start, end }) =>
      kind === 'keyword' || kind === 'operator' ? wordKey(text.slice(start, end)) : [],
    ),
  };
}

class RefusalTally {
  cost = 0;
  refused = 0;
  slips = 0;
  /** Refused lines that a lacking BASIC claims only by words that this one has too. */
  unproven = 0;
  hasQuoteRemarks = false;
  first: string | undefined;
  readonly keywords = new Set<string>();
  readonly set = new Set<string>();
  readonly read = new Set<string>();

  refuse(cost: number, line: string, why: string | null): void {
    this.first ??= `${/^\s*\d+/.test(line) ? `line ${Number.parseInt(line, 10)}` : `"${line.trim().slice(0, 30)}"`}${why === null ? '' : `: ${why}`}`;
    this.cost += cost;
    this.refused++;
    if (cost === COST.refused || cost === COST.character) this.slips += cost;
  }

  note({ parsed, keywords, hasQuoteRemark = false }: Parse): void {
    this.hasQuoteRemarks ||= hasQuoteRemark;
    for (const word of keywords) this.keywords.add(word);
    for (const fact of parsed.facts)
      if (fact.kind === 'set' || fact.kind === 'read') this[fact.kind].add(wordKey(fact.name));
  }
}

const isWord = (keyword: string): boolean => /^[A-Z]{2}[A-Z$]*$/.test(keyword);

/** `code` is the first reader's lines with their text emptied. */
export function lineEvidence(
  readers: readonly Reader[],
  lacking: readonly Hypothesis[],
  code: readonly string[],
): Map<Hypothesis, LineEvidence> {
  const all = [...readers.map(({ hypothesis }) => hypothesis), ...lacking];
  const tallies = all.map(() => new RefusalTally());
  const subprograms = subprogramsIn(readers[0].lines);
  const isOurs = (word: string): boolean => readers.some(({ hypothesis }) => hypothesis.words.has(word));

  for (const [index, line] of readers[0].lines.entries()) {
    const fewest = Math.min(...readers.map((_, which) => tallies[which].refused));
    const parses = readers.map((reader, which) =>
      tallies[which].refused > fewest + HOPELESS + index * HOPELESS_SHARE
        ? undefined
        : parseWith(reader, reader.lines[index] ?? '', subprograms),
    );
    const accepted = parses.flatMap((parse, which) =>
      parse?.refusal === null ? { words: parse.keywords.filter(isWord), by: all[which] } : [],
    );
    const wordsOf = wordsIn(code[index], isOurs);
    const theirs = lacking.map((hypothesis, which) => {
      const [{ words, base, signs }, own] = [hypothesis, wordsOf(hypothesis)];
      for (const word of own) tallies[readers.length + which].keywords.add(word);
      const isAccepted =
        base === undefined
          ? accepted.some((each) => each.words.every((word) => words.has(word)))
          : accepted.some(({ by }) => by === base);
      const hasSign = (): boolean =>
        signs.some(({ within, weight, pattern }) => within === 'code' && weight > 0 && pattern.test(code[index]));
      return isAccepted || (own.length > 0 && (accepted.length === 0 || base !== undefined)) || hasSign() ? own : null;
    });
    const rivals = [...accepted.map(({ words }) => words), ...theirs.filter((own) => own !== null)];
    const costFor = ({ words }: Hypothesis): number => {
      if (rivals.length === 0) return COST.damage;
      return rivals.flat().every((word) => words.has(word)) ? COST.refused : COST.foreignWord;
    };

    for (const [which, hypothesis] of all.entries()) {
      const [tally, parse] = [tallies[which], parses[which]];
      const base = parses[hypothesis.base === undefined ? which : all.indexOf(hypothesis.base)];
      if (parse !== undefined) tally.note(parse);
      if (which < readers.length ? parse?.refusal === null : theirs[which - readers.length] !== null) continue;
      const cost = base?.isOnlyCharacter ? COST.character : costFor(hypothesis);
      const isUnproven = cost === COST.refused && accepted.length === 0 && parse !== undefined;
      const isDamage = isUnproven && ++tally.unproven <= code.length * DAMAGED_SHARE;
      tally.refuse(isDamage ? COST.character : cost, line, parse?.refusal ?? null);
    }
  }

  const variables = new Set(tallies.flatMap(({ set }) => [...set]));
  const anyRead = new Set(tallies.flatMap(({ read }) => [...read]));
  return new Map(
    all.map((hypothesis, which) => {
      const { cost, refused, slips, first, keywords, read, hasQuoteRemarks } = tallies[which];
      // One BASIC's function is often another's variable.
      const isAnothers = (name: string): boolean =>
        !hypothesis.words.has(name) && all.some(({ words }) => words.has(name));
      const names = [...(which < readers.length ? read : anyRead)];
      const unset = names.filter((name) => name.length > 2 && !variables.has(name) && isAnothers(name));
      const words = which < readers.length ? [] : [...keywords];
      const own = words.filter((word) => !isOurs(word) && !variables.has(word)).slice(0, OWN_WORD.most);
      const neverSet = `it would take ${unset.join(', ')} for a variable that is never set`;
      const clues = [
        { weight: -cost, says: `it refuses ${refused === 1 ? '' : `${refused} lines, such as `}${first}` },
        { weight: hasQuoteRemarks ? -COST.quoteRemarks : 0, says: "it has no remarks that start with '" },
        { weight: -COST.unsetWord * unset.length, says: neverSet },
        { weight: OWN_WORD.weight * own.length, says: `the program has its ${own.join(', ')}` },
      ];
      return [hypothesis, { clues, refused, slips, keywords }];
    }),
  );
}
