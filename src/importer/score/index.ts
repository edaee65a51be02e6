// The one score. Every hypothesis is weighed on one scale, and the margin over the next is the confidence.
import { isContinued } from '../../dialects/rows.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Clue, Detection } from '../../model/repair.ts';
import type { System } from '../../model/system.ts';
import type { Sign } from '../../model/traits.ts';
import { type Grammar, grammarOf, isBlank, sampleOf } from '../../text/draft.ts';
import { plainCharacters, withoutAccents } from '../../text/typography.ts';
import { withoutQuoteRemark } from '../segment/row-kinds.ts';
import { type Hypothesis, hypothesesFor } from './hypotheses.ts';
import { type LineEvidence, lineEvidence } from './lines.ts';
import { PageNames } from './names.ts';

/** A BASIC that we lack starts this far behind, since a table of its words fits more than a grammar would. */
const LACKING = -4;
const EXTENSION = -5;
/** Where a machine is named, so much of what its refusals cost is put down to typing, for each line of the program. */
const SLIPS_A_LINE = 0.25;
const NAMED = 5;
const KNOWN_ADDRESS = 3;
/** A clue that weighs this much ties a program to its machine. */
const TELLING = 3;
const SAMPLE_LINES = 1500;
const SAMPLE_CHARACTERS = 60_000;
const ADDRESS = /(?:PEEK|POKE|USR|SYS|WAIT|CALL) *\(? *(\d{1,5})(?![\d.])|(?<![<>])= *(\d{4,5})(?![\d.])/gi;
const LOWEST_ASSIGNED = 4096;
const TEXT = /"[^"]*"?|(?<=(?:^[\s\d]{0,20}|: {0,9}|THEN ?)REM).*|(?<=(?:^[\s\d]{0,20}|: {0,9})')[^"']*$/gi;
const DATA = /(?<=(?:^[\s\d]{0,20}|: {0,9})DATA)[^:]*/gi;

/** The program in the text that one machine would list. */
export interface MachineCandidate {
  readonly grammar: Grammar;
  readonly rows: readonly string[];
}

export interface Scored extends LineEvidence {
  readonly hypothesis: Hypothesis;
  readonly score: number;
  readonly isNamed: boolean;
  /** Whether a name, an address or a telling sign ties the program to it. */
  readonly isTied: boolean;
}

const sumOf = (clues: readonly Clue[]): number => clues.reduce((sum, { weight }) => sum + weight, 0);

/** The grammar cannot judge part of a line, nor should typography decide the machine. */
function sampledLines(rows: readonly string[]): string[] {
  const whole = rows.filter((text, index) => !isBlank(text) && !text.startsWith('#') && !isContinued(rows[index - 1]));
  const size = whole.reduce((sum, { length }) => sum + length, 1);
  const count = Math.min(SAMPLE_LINES, Math.ceil((whole.length * SAMPLE_CHARACTERS) / size));
  return sampleOf(whole, count).map((text) => withoutAccents(plainCharacters(text.slice(0, SAMPLE_CHARACTERS / 4))));
}

type ProgramParts = Record<Sign['within'], string> & { readonly lines: readonly string[] };

function partsOf(lines: readonly string[], rows: readonly string[]): ProgramParts {
  const bare = lines.map((line) => (/^\s*[#;]/.test(line) ? '' : withoutQuoteRemark(line)));
  const own = bare.map((line) => line.replace(/VAL *"(\d+)"/gi, '$1'));
  const code = own.map((line) => line.replace(TEXT, (text) => (text.startsWith('"') ? '""' : '')).replace(DATA, ''));
  const strings = own.flatMap((line) => line.match(TEXT) ?? []).join('\n');
  const text = [...rows.filter((row) => row.startsWith('#')).slice(0, SAMPLE_LINES), ...lines].join('\n');
  return { lines: code, code: code.filter((line) => line !== '').join('\n'), strings, text };
}

function traitClues({ signs, addresses }: Hypothesis, parts: ProgramParts, isNamed: boolean): Clue[] {
  const used = [...parts.code.matchAll(ADDRESS)].flatMap(([, given, assigned]) =>
    given !== undefined || Number(assigned) >= LOWEST_ASSIGNED
      ? { address: Number(given ?? assigned), isGiven: given !== undefined }
      : [],
  );
  const known = addresses.flatMap(([first, last, what, weight = KNOWN_ADDRESS]) => {
    // A round number in a variable is more often a sum of money.
    const found = used.find(
      ({ address, isGiven }) => address >= first && address <= last && (isGiven || address % 100 !== 0),
    );
    return found === undefined ? [] : { weight, says: `uses address ${found.address}, in ${what}` };
  });
  const counted = signs.filter(({ unlessNamed }) => !(unlessNamed && isNamed));
  const shown = counted.filter(({ within, pattern }) => parts[within] !== '' && pattern.test(parts[within]));
  return [...shown, ...known].map(({ weight, says }) => ({ weight, says: `the program ${says}` }));
}

/** Every hypothesis of `names`, the best first; among equals, the commonest. The candidates are those of the first ones. */
export function rank(candidates: readonly MachineCandidate[], names: PageNames, beside: readonly string[]): Scored[] {
  const { hypotheses } = names;
  const samples = new Map([...new Set(candidates.map(({ rows }) => rows))].map((rows) => [rows, sampledLines(rows)]));
  const readers = candidates.map(({ grammar, rows }, at) => ({
    hypothesis: hypotheses[at],
    grammar,
    lines: samples.get(rows) ?? [],
  }));
  const allParts = new Map([...samples].map(([rows, lines]) => [lines, partsOf(lines, rows)]));
  const [first] = allParts.values();
  const nameClues = names.cluesFor(first.strings, beside);

  const mostSlips = Math.max(0, Math.floor(first.lines.length * SLIPS_A_LINE) - 1);
  const evidence = lineEvidence(readers, hypotheses.slice(readers.length), first.lines);
  const scored = [...evidence].map(([hypothesis, lines], index): Scored => {
    const { base, system } = hypothesis;
    const parts = allParts.get(readers[index]?.lines) ?? first;
    // A program that needs nothing of an extension runs without it, whatever the page is about.
    const isNeedless = base !== undefined && lines.keywords.size === 0 && lines.refused === evidence.get(base)?.refused;
    const own = isNeedless ? [] : nameClues(hypothesis);
    const isPlainlyNamed = sumOf(own) >= NAMED;
    const traits = [hypothesis, base].flatMap((each) => (each ? traitClues(each, parts, isPlainlyNamed) : []));
    const isOutsider = system === undefined && (base !== undefined || !names.isInPath(hypothesis));
    const excused = isPlainlyNamed ? Math.min(lines.slips, mostSlips) : 0;
    const clues = [
      { weight: isOutsider ? (base === undefined ? LACKING : EXTENSION) : 0, says: 'only some of its words are known' },
      ...lines.clues,
      { weight: excused, says: 'it is named, so those may be slips of typing' },
      ...traits,
      ...own,
      ...(base === undefined ? [] : nameClues(base)),
    ].filter(({ weight }) => weight !== 0);
    const isTied =
      own.length > 0 || traits.some(({ weight, says }) => weight >= TELLING || says.includes('uses address'));
    return { ...lines, hypothesis, clues, score: sumOf(clues), isNamed: own.length > 0, isTied };
  });
  const commonness = ({ hypothesis }: Scored): number => hypothesis.system?.dialect.traits.commonness ?? 0;
  return scored.sort((a, b) => b.score - a.score || commonness(b) - commonness(a));
}

/** For a program file, which says nothing around its program but by its path. */
export function rankFile(file: NamedFile, owners: readonly System[], path: string): Scored[] {
  const hypotheses = hypothesesFor(owners).slice(0, owners.length);
  const candidates = owners.map(({ dialect }) => ({
    grammar: grammarOf(dialect, dialect.notations[0].id),
    rows: dialect.list(file).split('\n'),
  }));
  return rank(candidates, new PageNames(hypotheses, path, ''), []);
}

/** For a machine that the file's format or its errata settle. */
export function settledBy({ id }: System, says: string): Detection {
  return { alternatives: [], evidence: [{ machine: id, score: 1, clues: [{ weight: 1, says }] }] };
}
