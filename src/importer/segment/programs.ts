// Gathers lines into programs, and says what became of the rows among them.
import { isAssembly } from '../../dialects/lacking.ts';
import type { Fact } from '../../model/dialect.ts';
import type { Change } from '../../model/repair.ts';
import { cutOf, layoutChange, noteOf } from '../../text/changes.ts';
import type { Draft, DraftLine } from '../../text/draft.ts';
import type { Piece } from './pieces.ts';
import { printedText } from './pieces.ts';
import { isAccepted, type Likeness, type Recogniser } from './recogniser.ts';
import { isAside, isCaption, isFurniture, looksLikeCode, looksLikeProse } from './row-kinds.ts';
import { endOf, type FoundLine } from './search.ts';

/** A part of the text that seems to be one program, before it is known in what language. */
export interface FoundProgram {
  readonly draft: Draft;
  /** False where only a BASIC that needs no line numbers could run it. */
  readonly isNumbered: boolean;
  /** Its characters, of which those in damaged lines count for less, and those far into a line for nothing. */
  readonly size: number;
  /** The indexes of the pieces that it spans; `end` is exclusive. */
  readonly start: number;
  readonly end: number;
}

export type Stretch = FoundProgram & { readonly lines: readonly FoundLine[] };

/** What speaks for reading on past a break in the listing, or against. */
const JOIN = {
  rising: 3,
  proseRow: -1,
  mostProse: -6,
  fence: -5,
  title: -6,
  continued: 8,
  needed: 8,
  leans: 2,
  standsAlone: -2,
  unbroken: 3,
};
/** Fewer repeated lines than this are corrections within one program, not the start of another. */
const MIN_REPEATED = 3;
const USUAL_STEP = 10;
const FEW_ROWS = 10;
const LONG_LINE = 80;
const SHARE: Partial<Record<Likeness, number>> = { sound: 1, wordy: 1, damaged: 0.75 };
const CUT = {
  page: 'The row after this line is no part of the program.',
  direct: 'A statement at the end of the listing has no number; it may be a direct command, or may have lost it.',
  beside: 'This row in the block of the listing is left out, but may be a damaged line of it.',
  dots: 'The dots after this line stand for lines that are not printed.',
  unknown: 'The row after this line is not a line of BASIC; it may be a caption, or the rest of the line.',
};
const DIRECT_COMMAND = /^\s*(?:RUN|LIST|NEW|C?SAVE|C?LOAD|VERIFY|CLR|CONT)/i;
/** At the edge of a listing these are no commands to type, but lines that have lost their numbers. */
const CLOSING = /^\s*(?:END|STOP|RETURN|NEXT(?: +\w+)?)\s*$/i;
const NEVER_DIRECT = /^\s*(?:NEXT|RETURN|IF|DATA|READ|INPUT|FOR|STOP)\b/;

/** Lines in the order of the page, with what they offer to others and want of them. */
class Run {
  readonly lines: FoundLine[] = [];
  readonly texts = new Map<number | null, string>();
  /** Keys such as `line 100`, `for I` and `set A$`. */
  readonly offers = new Set<string>();
  readonly wants = new Set<string>();
  readonly notes: Change[] = [];
  #mnemonics = 0;

  get isAssembly(): boolean {
    return this.#mnemonics > Math.max(1, this.lines.length / 2);
  }

  add(line: FoundLine, facts: readonly Fact[]): void {
    this.lines.push(line);
    this.#mnemonics += Number(isAssembly(line.text));
    this.texts.set(line.number, line.text.trim());
    this.offers.add(`line ${line.number}`);
    if (/(?:^[\s\d]+|: *)DATA/i.test(line.text)) this.offers.add('data');
    if (/(?:^[\s\d]+|: *)READ/i.test(line.text)) this.wants.add('data');
    for (const fact of facts) {
      const name = 'name' in fact ? fact.name?.toUpperCase() : '';
      if (fact.kind === 'set') this.offers.add(`set ${name}`);
      if (fact.kind === 'read') this.wants.add(`set ${name}`);
      if (fact.kind === 'for') this.wants.add(`next ${name}`);
      if (fact.kind === 'next') this.offers.add(`next ${name}`);
      if (fact.kind === 'jump' && fact.target !== null) this.wants.add(`line ${fact.target}`);
    }
  }

  /** What it lacks and the other has. It takes time by the later run, so that a long program is not gone through again. */
  static owed(wanting: Run, offering: Run, later: Run): string[] {
    return [...(wanting === later ? wanting.wants : offering.offers)].filter(
      (key) => wanting.wants.has(key) && offering.offers.has(key) && !wanting.offers.has(key),
    );
  }
}

export class Gatherer {
  readonly #pieces: readonly Piece[];
  readonly #recogniser: Recogniser;
  readonly #runOn = layoutChange(
    'Lines ran on in one row, and were split where a rising line number starts a statement.',
  );

  constructor(pieces: readonly Piece[], recogniser: Recogniser) {
    this.#pieces = pieces;
    this.#recogniser = recogniser;
  }

  /** `isAlone` says that the text is a listing rather than a page, so that a statement at either end belongs to it. */
  numbered(lines: readonly FoundLine[], isAlone: boolean): Stretch[] {
    const factsOf = ({ text, likeness }: FoundLine): readonly Fact[] =>
      (isAccepted(likeness) && this.#recogniser.parse(text)?.facts) || [];
    const programs: Run[] = [];
    for (const own of this.#split(lines, (previous, line) => (line.number ?? 0) <= (previous.number ?? 0))) {
      const run = new Run();
      for (const line of own) run.add(line, factsOf(line));
      const program = programs.at(-1);
      if (program === undefined || !this.#continues(program, run)) programs.push(run);
      else for (const line of own) program.add(line, factsOf(line));
    }
    const isOnly = isAlone && programs.length === 1;
    let taken = 0;
    return programs.map(({ lines: own, notes }, index) => {
      let [start, end] = [own[0].parts[0], endOf(own[own.length - 1])];
      const limit = programs[index + 1]?.lines[0].parts[0] ?? this.#pieces.length;
      while (start > taken && this.#belongs(start - 1, start, isOnly)) start--;
      while (end < limit && this.#belongs(end, end, isOnly)) end++;
      taken = end;
      return this.#stretchOf(own, start, end, notes, isOnly);
    });
  }

  unnumbered(lines: readonly FoundLine[], isAlone: boolean): Stretch[] {
    const isBreak = (index: number): boolean => !isAlone && !isFurniture(this.#pieces[index].text);
    const runs = this.#split(lines, () => false, isBreak);
    return runs.map((own) => {
      const [start, end] = [own[0].parts[0], endOf(own[own.length - 1])];
      const notes = [this.#pieces[start - 1], this.#pieces[end]]
        .filter((piece) => piece?.block === this.#pieces[start].block && piece.block.kind === 'code')
        .filter(({ text }) => !isCaption(text) && !isFurniture(text) && !looksLikeProse(text))
        .map((piece) => noteOf(piece, CUT.beside, false));
      return this.#stretchOf(own, start, end, notes, isAlone);
    });
  }

  /** Parts lines wherever a fence or another row stands between them. */
  #split(
    lines: readonly FoundLine[],
    startsAgain: (previous: FoundLine, line: FoundLine) => boolean,
    isBreak: (index: number) => boolean = () => true,
  ): FoundLine[][] {
    const runs: FoundLine[][] = [];
    for (const [index, line] of lines.entries()) {
      const [previous, [first]] = [lines[index - 1], line.parts];
      let at = previous === undefined ? 0 : endOf(previous);
      while (at < first && !isBreak(at)) at++;
      if (previous === undefined || at < first || this.#pieces[first].after === 'fence' || startsAgain(previous, line))
        runs.push([]);
      runs[runs.length - 1].push(line);
    }
    return runs;
  }

  /** A row that has lost its number, or the rest of a line that could not be joined to it. */
  #isLostCode(text: string): boolean {
    if (/^\s*REM\b/i.test(text) || DIRECT_COMMAND.test(text)) return false;
    return (
      this.#recogniser.startsStatement(text.trimStart()) ||
      (looksLikeCode(text) && !looksLikeProse(text) && !isCaption(text))
    );
  }

  /** Whether a row at one end of a listing is part of it. `border` is the index of the later of the two. */
  #belongs(index: number, border: number, isAlone: boolean): boolean {
    const { text, block } = this.#pieces[index];
    const { after } = this.#pieces[border];
    if (CLOSING.test(text) && (after === 'row' || (after === 'gap' && block.kind === 'code'))) return true;
    if (after !== 'row' && !(after === 'gap' && isAlone)) return false;
    if (this.#recogniser.isRemark(text)) return isAlone || !/^#+ /.test(text);
    if (isAlone && after === 'row' && /^\s*\d+ +\S/.test(text) && !looksLikeProse(text)) return true;
    // Within the listing's own block, a statement need not be sound to have lost its number.
    if (block.kind === 'code' && !DIRECT_COMMAND.test(text)) {
      const isSound = /^\s*(?:REM .*|[a-z]+\s*)$/.test(text) && this.#recogniser.parse(`1 ${text}`) !== null;
      if (isSound || (/^\s*[A-Z]{2,9} (?:"|\w+\$?[=(])/.test(text) && !looksLikeProse(text))) return true;
    }
    const isCode =
      this.#isLostCode(text) && this.#recogniser.parse(`1 ${text}`) !== null && /[^a-z ]/.test(text.slice(1));
    return isCode && (isAlone || block.kind === 'code' || NEVER_DIRECT.test(text));
  }

  #continues(program: Run, run: Run): boolean {
    if (program.isAssembly !== run.isAssembly) return false;
    const [first, last, next] = [program.lines[0], program.lines[program.lines.length - 1], run.lines[0]];
    const gap = this.#pieces.slice(endOf(last), next.parts[0]);
    const isFenced = [...gap, this.#pieces[next.parts[0]]].some(({ after }) => after === 'fence');
    const other = gap
      .map(({ text }) => text)
      .filter((text) => !isFurniture(text) && !this.#isLostCode(text) && !/^\s*REM\b/i.test(text));
    const prose = other.filter((text) => !this.#recogniser.isRemark(text) && !isAside(text));
    const leans = Run.owed(run, program, run).length > 0;
    if ((next.number ?? 0) <= (last.number ?? 0)) {
      const startsAgain = (next.number ?? 0) <= (first.number ?? 0) && run.lines.length > 1;
      const isApart = gap.length > 0 || this.#pieces[next.parts[0]].after === 'gap';
      return !isFenced && prose.length === 0 && !this.#isAnother(program, run, leans, startsAgain && isApart);
    }
    if (!isFenced && prose.length === 0) return true;

    const isNext = program.lines.length < run.lines.length && (next.number ?? 0) - (last.number ?? 0) <= USUAL_STEP;
    const isItsStart = isNext && Run.owed(run, program, run).includes(`line ${first.number}`);
    const isNeeded = isItsStart || Run.owed(program, run, run).some((key) => !key.startsWith('set'));
    const proseRows = prose.reduce((sum, { length }) => sum + Math.ceil(length / 100), 0);
    // So far on, what no machine takes is a sentence that starts with a number.
    if (proseRows > FEW_ROWS && !isNeeded && !run.lines.some(({ likeness }) => isAccepted(likeness))) return false;
    const score =
      JOIN.rising +
      Math.max(JOIN.mostProse, JOIN.proseRow * proseRows) +
      (isFenced && prose.length > 0 ? JOIN.fence : 0) +
      (gap.some(({ text }) => text.length < 80 && /continue[sd]/i.test(text))
        ? JOIN.continued
        : prose.some(isCaption)
          ? JOIN.title
          : 0) +
      (isNeeded ? JOIN.needed : 0) +
      (leans ? JOIN.leans : JOIN.standsAlone) +
      (gap.length > 0 && gap.every(({ after }) => after === 'row') && this.#pieces[next.parts[0]].after === 'row'
        ? JOIN.unbroken
        : 0);
    if (score > 0 ? isFenced && prose.length > 0 : isNeeded || (leans && score > -4)) {
      const [taken, other] = score > 0 ? ['part of this program', 'another'] : ['another program', 'part of this one'];
      const reason = `The lines from ${next.number} on, further down the page, are taken for ${taken}, but may be ${other}.`;
      program.notes.push(noteOf({ text: last.text, row: this.#pieces[last.parts[0]].row }, reason, false));
    }
    return score > 0;
  }

  /** The numbers fall back: lines are out of order or printed twice, unless the later ones make a program of their own. */
  #isAnother(program: Run, run: Run, leans: boolean, startsAgain: boolean): boolean {
    const rewritten = [...run.texts].filter(([number, text]) => (program.texts.get(number) ?? text) !== text).length;
    if (startsAgain && rewritten > 1) return true;
    if (rewritten >= MIN_REPEATED && rewritten * 3 >= Math.min(program.texts.size, run.texts.size)) return true;
    // Sorted together, two programs would take turns.
    const theirs = program.lines.slice(0, 200).map(({ number }) => number ?? 0);
    const gaps = run.lines
      .slice(0, 20)
      .flatMap(({ number }) => (program.texts.has(number) ? [] : theirs.findIndex((each) => each > (number ?? 0))));
    return !leans && gaps[0] <= 2 && new Set(gaps).size > MIN_REPEATED && /^[\s\d]+REM/i.test(run.lines[0].text);
  }

  #stretchOf(
    found: readonly FoundLine[],
    start: number,
    end: number,
    notes: readonly Change[],
    isAlone: boolean,
  ): Stretch {
    const pieces = this.#pieces;
    const starting = new Map(found.map((line) => [line.parts[0], line]));
    const lines: DraftLine[] = [];
    const changes = new Set<Change>();
    const isNumbered = found[0].number !== null;
    let previous: number | null = null;
    for (let index = start; index < end; index++) {
      const [line, piece] = [starting.get(index), pieces[index]];
      const { text, row } = piece;
      if (line !== undefined) {
        const parts = line.parts.map((part) => pieces[part]);
        for (const change of [...parts.flatMap(({ history = [] }) => history), ...this.#joinOf(line, parts)])
          changes.add(change);
        const printedCode = parts.findLast((part) => part.printedCode !== undefined)?.printedCode;
        // Where rows stand for lines, the blank ones are the author's.
        const isSpaced = line.number === null && piece.after === 'gap' && line.text === text && index > start;
        if (isSpaced) lines.push({ text: '', row: row - 1 });
        lines.push(...line.text.split('\n').map((each, offset) => ({ text: each, row: row + offset, printedCode })));
        [previous, index] = [line.number, endOf(line) - 1];
      } else {
        const isAtEnd = !isAlone && (previous === null || index >= endOf(found[found.length - 1]));
        const reason = this.#whyCut(piece, pieces[start], isNumbered, isAtEnd);
        if (reason === undefined) lines.push({ text, row });
        else changes.add(cutOf(piece, previous, CUT[reason], reason === 'page'));
      }
    }
    const hasGaps = [...changes].some(({ kind, certain }) => kind === 'cut' && !certain);
    const size = found.reduce(
      (sum, { text, likeness }) => sum + Math.min(text.length + 1, LONG_LINE) * (SHARE[likeness] ?? 0.1),
      0,
    );
    return { lines: found, isNumbered, start, end, size, draft: { lines, changes: [...changes, ...notes], hasGaps } };
  }

  /** Undefined for a row among the lines that stays, as a remark or to be reported as faulty. */
  #whyCut({ text, block }: Piece, first: Piece, isNumbered: boolean, isAtEnd: boolean): keyof typeof CUT | undefined {
    if (block.kind !== 'code' && first.block.kind === 'code') return 'page';
    if (this.#recogniser.isRemark(text)) return undefined;
    if (isNumbered && isAside(text)) return 'page';
    if (isNumbered && isAtEnd && !NEVER_DIRECT.test(text)) return 'direct';
    const isCode = !isNumbered || this.#isLostCode(text) || (/^\s*\d+ +\S/.test(text) && !looksLikeProse(text));
    if (isCode && !isFurniture(text)) return undefined;
    if (/^[.…·\s]+$/.test(text) && /\S/.test(text)) return 'dots';
    const isPage = isFurniture(text) || isCaption(text) || block.kind === 'heading' || /^\s*(?:REM\b|$)/i.test(text);
    return isPage ? 'page' : 'unknown';
  }

  #joinOf({ text, number, isGuess = false, parts: [first] }: FoundLine, parts: readonly Piece[]): Change[] {
    const before = printedText(parts);
    const runOn = this.#pieces[first].after === 'spaces' ? [this.#runOn] : [];
    if (before === text) return runOn;
    const rows = before.split('\n').length;
    const wrap = `The line was wrapped over ${rows} rows${isGuess ? '; the spaces at a break may not be as printed' : ''}.`;
    const reason = rows > 1 ? wrap : 'An arrow marks the end of the line.';
    return [
      ...runOn,
      { ...layoutChange(reason), line: number, row: parts[0].row, before, after: text, certain: !isGuess },
    ];
  }
}
