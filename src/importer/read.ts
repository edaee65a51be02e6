// From blocks to programs, each with its own machine and notation, and repaired as far as needs no errata.
import type { LineChecksum } from '../model/dialect.ts';
import type { Change } from '../model/repair.ts';
import type { System } from '../model/system.ts';
import { cutOf, noteOf } from '../text/changes.ts';
import { type Draft, type Grammar, grammarOf, textOf } from '../text/draft.ts';
import type { TextBlock } from './document/blocks.ts';
import { ForeignListingError } from './refusals.ts';
import { repair } from './repair/index.ts';
import { withOrderNoted } from './repair/order.ts';
import { closeRivals } from './score/confidence.ts';
import { hypothesesFor } from './score/hypotheses.ts';
import { rank, type Scored } from './score/index.ts';
import { PageNames } from './score/names.ts';
import { segment } from './segment/index.ts';
import { withoutMargins } from './segment/margins.ts';
import type { Piece } from './segment/pieces.ts';
import { printedText } from './segment/pieces.ts';
import type { FoundProgram } from './segment/programs.ts';
import { Recogniser } from './segment/recogniser.ts';
import { isCaption } from './segment/row-kinds.ts';
import { checkAmount, checkFitsRam } from './segment/size.ts';

/** Of a file with more programs than this, the longest are taken. */
const MOST_PROGRAMS = 500;
const MOSTLY = 0.6;
const NOTATION_CHARACTERS = 200_000;
/** How far from a listing the page may still be speaking of it. */
const BESIDE = { before: 12, after: 4, characters: 1500 };
/** A short program of ours stands for a page whose main one we cannot run only if it leads that BASIC by this much. */
const CLEARLY_OURS = 8;

export interface PageReading {
  readonly name: string;
  /** Where the file is, as evidence of its machine. */
  readonly path: string;
  /** With one, the machine is settled. */
  readonly systems: readonly System[];
  readonly notation?: string;
  readonly isPage: boolean;
  readonly isTrusted: boolean;
  readonly repairs: boolean;
}

export interface ReadProgram {
  readonly system: System;
  readonly grammar: Grammar;
  readonly draft: Draft;
  /** Absent where the machine was settled. */
  readonly ranked?: readonly Scored[];
  readonly isPrinted: boolean;
  /** Whether its block keeps runs of spaces. */
  readonly isPreformatted: boolean;
  /** The kind of code that was printed beside its lines. */
  readonly checksum?: LineChecksum;
}

type Weighed = FoundProgram & { readonly ranked?: readonly Scored[] };

const bySize = (a: FoundProgram, b: FoundProgram): number => b.size - a.size;
const isLacking = ({ ranked }: Weighed): boolean => ranked?.[0].hypothesis.lacking !== undefined;

/** The page's prose may quote escapes of another notation, so only the listing's own count. */
function grammarFor({ dialect }: System, text: string, notation?: string): Grammar {
  const sample = text.slice(0, NOTATION_CHARACTERS).replaceAll('\u00a0', ' ');
  return grammarOf(dialect, notation ?? dialect.detectNotation(sample));
}

/** A caption under the listing, then the rows above it from the nearest, then the others under it. */
function rowsBeside({ start, end }: FoundProgram, pieces: readonly Piece[], isOutside: readonly boolean[]): string[] {
  const near = (from: number, to: number): Piece[] =>
    pieces.slice(from, to).filter((_, offset) => isOutside[from + offset]);
  const under = near(end, end + BESIDE.after);
  const isOwn = (piece: Piece): boolean => isCaption(under[0].text) && piece.block === under[0].block;
  const caption = under.flatMap((piece) => (isOwn(piece) ? piece.text : [])).join(' ');
  const above = near(Math.max(0, start - BESIDE.before), start).reverse();
  const nearest = above.map(({ text }) => text.slice(-BESIDE.characters));
  const isNear = (_: string, index: number): boolean => nearest.slice(0, index).join('').length < BESIDE.characters;
  return [caption, ...nearest.filter(isNear), ...under.map(({ text }) => text.slice(0, BESIDE.characters))];
}

/** Ranks the hypotheses for each program. Lines without numbers stay only if a BASIC that needs none wins them. */
function weigh(
  found: readonly FoundProgram[],
  pieces: readonly Piece[],
  { path, systems, notation }: PageReading,
  isPrinted: boolean,
): Weighed[] {
  const isOutside = pieces.map(() => true);
  for (const { start, end } of found) isOutside.fill(false, start, end);
  const page = pieces.flatMap(({ text }, index) => (isOutside[index] ? text : [])).join('\n');
  const names = new PageNames(hypothesesFor(systems), path, page);
  return found.flatMap((program) => {
    const text = textOf(program.draft);
    const rows = program.draft.lines.map((line) => line.text);
    const candidates = systems.map((system) => ({ rows, grammar: grammarFor(system, text, notation) }));
    const ranked = rank(candidates, names, rowsBeside(program, pieces, isOutside));
    // On a page, what even the likeliest of the BASICs that we lack mostly refuses is another language.
    if (isPrinted && ranked[0].hypothesis.lacking !== undefined && ranked[0].refused > rows.length * MOSTLY) return [];
    if (program.isNumbered) return { ...program, ranked };
    const free = ranked.filter(
      ({ hypothesis: { system, lacking: row } }) => system?.dialect.needsLineNumbers === false || row?.needsNoNumbers,
    );
    // Otherwise they are commands to type directly, or in a language of the machine that the page is about.
    const isProgram = !isPrinted || (free[0] === ranked[0] && (free[0].isNamed || !names.namesAny));
    return isProgram ? { ...program, ranked: free } : [];
  });
}

/** One cut for each stretch of the text that is part of no program. */
function cutsAround(programs: readonly FoundProgram[], pieces: readonly Piece[]): Change[] {
  const spans = programs.toSorted((a, b) => a.start - b.start).flatMap(({ start, end }) => [start, end]);
  const edges = [0, ...spans, pieces.length];
  return edges.flatMap((from, index) => {
    const own = index % 2 === 0 ? pieces.slice(from, edges[index + 1]) : [];
    if (own.length === 0) return [];
    const [{ row }, last] = [own[0], own[own.length - 1].row];
    const subject = row === last ? 'This text is' : `Rows ${row} to ${last} are`;
    return cutOf({ text: printedText(own), row }, null, `${subject} not part of the listing.`, true);
  });
}

function titlesOf(ranked: readonly Scored[]): string {
  const others = closeRivals(ranked)
    .flatMap(({ hypothesis }) => hypothesis.lacking?.title ?? [])
    .slice(0, 2);
  return `${ranked[0].hypothesis.id}${others.length === 0 ? '' : ` (or else ${others.join(', or ')})`}`;
}

/** The programs that we can run, the longest first. Throws if the page is about one that we cannot. */
function usableOf(weighed: readonly Weighed[], name: string): Weighed[] {
  const [ours, theirs] = [weighed.filter((each) => !isLacking(each)), weighed.filter(isLacking)];
  const main = theirs.find(({ isNumbered }) => isNumbered || ours.length === 0);
  if (main?.ranked === undefined || (ours.length > 0 && bySize(ours[0], main) <= 0)) return ours;
  const [{ hypothesis }] = main.ranked;
  const isClear = ({ ranked = [], draft }: Weighed): boolean =>
    draft.lines.length > 2 &&
    ranked[0].score - (ranked.find((each) => each.hypothesis === hypothesis)?.score ?? 0) >= CLEARLY_OURS;
  if (ours.length > 0 && isClear(ours[0])) return ours;
  throw new ForeignListingError(name, titlesOf(main.ranked));
}

export function readPrograms(
  source: readonly TextBlock[],
  options: PageReading,
): { programs: ReadProgram[]; cuts: Change[] } {
  const { name, notation } = options;
  const sample = source.flatMap(({ rows }) => rows.slice(0, 5000).map(({ text }) => text)).join('\n');
  const grammars = options.systems.map((system) => grammarFor(system, sample, notation));
  const { blocks, checksum } = withoutMargins(source, grammars);
  const systems = options.systems.filter(
    ({ dialect }) => checksum === undefined || dialect.checksums?.includes(checksum),
  );
  const recogniser = new Recogniser(grammars);
  checkAmount(name, blocks, recogniser);
  const segmented = segment(blocks, recogniser, options.isTrusted);
  const { pieces } = segmented;
  const isPrinted = options.isPage || segmented.isPrinted;

  const found = segmented.found.toSorted(bySize).slice(0, MOST_PROGRAMS);
  const weighed: readonly Weighed[] =
    options.systems.length === 1 ? found : weigh(found, pieces, { ...options, systems }, isPrinted);
  const spanning = weighed.filter(({ isNumbered }) => !isNumbered);
  const isWithin = (inner: Weighed): boolean =>
    spanning.some((outer) => outer !== inner && outer.start < inner.end && inner.start < outer.end);
  const standing = weighed.filter((program) => !program.isNumbered || !isWithin(program));
  const usable = usableOf(standing, name);

  const notes = standing.filter(isLacking).map(({ ranked = [], start, size }) => {
    const reason = `The program here seems to be for ${titlesOf(ranked)}, and is left out.`;
    return noteOf({ text: '', row: pieces[start].row }, reason, size < usable[0].size);
  });
  if (found.length < segmented.found.length) {
    const reason = `The file holds ${segmented.found.length} programs, and only the longest ${MOST_PROGRAMS} are taken.`;
    notes.push(cutOf({ text: '', row: null }, null, reason, true));
  }
  const programs = usable.map(({ draft, ranked, start }) => {
    const system = ranked?.[0].hypothesis.system ?? systems[0];
    const grammar = grammarFor(system, textOf(draft), notation);
    checkFitsRam(name, system, grammar, draft.lines);
    const repaired = withOrderNoted(repair(draft, grammar, { isPrinted, changesCode: options.repairs }), grammar);
    const isPreformatted = pieces[start].block.kind === 'code';
    return { system, grammar, draft: repaired, ranked, isPrinted, isPreformatted, checksum };
  });
  return { programs, cuts: [...cutsAround(usable, pieces), ...notes] };
}
