// The layout of listings whose lines start with numbers: what each way of reading a row earns.
import { isContinued } from '../../dialects/rows.ts';
import { plainCharacters } from '../../text/typography.ts';
import { columnOf, isFull, lostAt, MOST_ROWS, type PrintedColumn, withoutIndent } from './column.ts';
import type { Piece } from './pieces.ts';
import { isAccepted, isStatement, type Likeness, type Recogniser } from './recogniser.ts';
import { isAside, isCaption, isFurniture, looksLikeCode, looksLikeProse, openAtEnd, splitNumber } from './row-kinds.ts';
import type { FoundLine, JoinedLine, ListingLayout } from './search.ts';

/** Set so that any numbered row is a line between two others in order, and only one like code at an end. */
const LINE: Readonly<Record<Likeness, number>> = {
  sound: 8,
  wordy: 6,
  damaged: 5,
  codelike: -1,
  other: -4,
  prose: -5.5,
};
const LINK = {
  rising: 3,
  falling: -4,
  withinRow: -3,
  inRemark: -4,
  atRound: -2,
  inString: -10,
  afterOperator: -20,
  amidProse: -18,
};
const BREAK = {
  /** For making a refused line sound, or against spoiling a sound one. */
  mends: 6,
  atEdge: 6,
  full: 2,
  short: -2,
  gap: -3,
  goesOn: 3,
  withinRow: 0.01,
  backslash: 8,
  prose: -6,
  proseInText: -3,
  ownStatement: -6,
  /** No more rows are tried once the breaks cost this much. */
  hopeless: -10,
};
const USUAL_STEP = 100;
/** A line is given up after so many rows that neither mend it nor lie within a string. */
const MOST_FAILURES = 8;
const WANTS_VALUE = /(?:[=<>+*/(-]|\b(?:TO|THEN|IF|STEP|AND|OR|GO ?TO|GO ?SUB))\s*$/i;

export class NumberedLayout implements ListingLayout {
  readonly #pieces: readonly Piece[];
  readonly #recogniser: Recogniser;
  readonly #likeness: readonly (Likeness | null)[];
  readonly #numbers: readonly number[];
  readonly #columns: PrintedColumn[] = [];

  constructor(pieces: readonly Piece[], recogniser: Recogniser) {
    this.#pieces = pieces;
    this.#recogniser = recogniser;
    this.#likeness = pieces.map(({ text }) => recogniser.likenessOf(text));
    this.#numbers = pieces.map(({ text }, index) =>
      this.#likeness[index] === null ? -1 : (splitNumber(plainCharacters(text.slice(0, 400)))?.number ?? -1),
    );
    for (const starts of this.#listings()) {
      const column = columnOf(pieces, starts);
      while (this.#columns.length <= starts[starts.length - 1]) this.#columns.push(column);
    }
  }

  link(previous: FoundLine | undefined, line: FoundLine): number {
    const { after } = this.#pieces[line.parts[0]];
    if (previous === undefined || after === 'fence') return after === 'spaces' ? LINK.amidProse : 0;
    const order = (line.number ?? 0) > (previous.number ?? 0) ? LINK.rising : after === 'gap' ? 0 : LINK.falling;
    if (after !== 'spaces') return order;
    const open = openAtEnd(previous.text);
    const inString = (line.number ?? 0) % 5 === 0 ? LINK.atRound : LINK.inString;
    if (open !== null) return order + LINK.withinRow + (open === 'string' ? inString : LINK.inRemark);
    return order + LINK.withinRow + (WANTS_VALUE.test(previous.text.slice(-12)) ? LINK.afterOperator : 0);
  }

  linesFrom(start: number): FoundLine[] {
    const likeness = this.#likeness[start];
    if (likeness === null) return [];
    const pieces = this.#pieces;
    const number = this.#numbers[start];
    const lines: FoundLine[] = [{ parts: [start], text: pieces[start].text, number, likeness, gain: LINE[likeness] }];
    const isBare = /^\s*\d+\s*$/.test(pieces[start].text);
    if (!isBare && LINE[likeness] < LINE.codelike) return lines;

    const column = this.#columns[start] ?? this.#columns.at(-1) ?? columnOf(pieces, [start]);
    const [texts, seams] = [[pieces[start].text], ['']];
    let [breaks, failures] = [0, 0];
    for (let last = lines[0]; lines.length < MOST_ROWS && failures < MOST_FAILURES; last = lines[lines.length - 1]) {
      const above = last.parts[last.parts.length - 1];
      const next = this.#nextOf(above);
      if (next === undefined) break;
      const { text, seam, after } = pieces[next];
      const goesOn = isContinued(pieces[above].text) && !(column.isHard && isFull(pieces[above].text, text, column));
      breaks +=
        seam === undefined
          ? this.#breakGain(last, next, column) + (goesOn ? BREAK.backslash : 0)
          : this.#seamGain(last, next);
      if (breaks < BREAK.hopeless || (isBare && !this.#mayFollowNumber(texts[1] ?? text.trimStart()))) break;
      texts.push(seam === undefined && !goesOn ? withoutIndent(text, column) : text);
      seams.push(
        seam ?? (goesOn ? '\n' : isBare && texts.length === 2 ? ' ' : lostAt(pieces[above].text, text, column)),
      );
      const whole = this.#bestJoin(texts, seams, seam === undefined);
      failures = isAccepted(whole.likeness)
        ? 0
        : failures + Number(!column.isHard && seam === undefined && openAtEnd(whole.text) === null);
      const mending = Number(isAccepted(whole.likeness)) - Number(isAccepted(likeness));
      const isBlind = openAtEnd(last.text) !== null && !column.isHard && !goesOn && after !== 'spaces';
      const gain = LINE[whole.likeness] + BREAK.mends * mending + breaks;
      lines.push({ ...whole, parts: [...last.parts, next], number, gain, isGuess: last.isGuess || isBlind });
    }
    return lines;
  }

  #mayFollowNumber(text: string): boolean {
    return this.#recogniser.startsStatement(text) || /^[A-Z]{1,8}\.[\w#"]/.test(text);
  }

  /** The indexes of each listing's statements, roughly: enough to measure its column. */
  #listings(): number[][] {
    const listings: number[][] = [];
    let since: Piece['after'] = 'fence';
    for (const [index, { after }] of this.#pieces.entries()) {
      if (after === 'fence' || (after === 'gap' && since !== 'fence')) since = after;
      if (!isStatement(this.#likeness[index] ?? 'other')) continue;
      const last = listings.at(-1)?.at(-1) ?? 0;
      const startsAgain = since === 'gap' && this.#numbers[index] <= this.#numbers[last];
      if (since === 'fence' || startsAgain || index - last > MOST_ROWS) listings.push([]);
      listings[listings.length - 1].push(index);
      since = 'row';
    }
    return listings;
  }

  /** The piece that may continue a line, passing over a page break. */
  #nextOf(above: number): number | undefined {
    const pieces = this.#pieces;
    let next = above + 1;
    while (next - above < 5 && pieces[next + 1] !== undefined && pieces[next].after !== 'spaces') {
      const isApart = pieces[next].after !== 'row' || next > above + 1 || pieces[next].text.startsWith('\f');
      if (!isApart || !isFurniture(pieces[next].text) || pieces[next].after === 'fence') break;
      next++;
    }
    return pieces[next] === undefined || pieces[next].after === 'fence' ? undefined : next;
  }

  /** Within a row a line simply goes on, but it does not swallow one sound line after another. */
  #seamGain(line: FoundLine, next: number): number {
    const isNextLine = isAccepted(this.#likeness[next] ?? 'other') && this.#numbers[next] > (line.number ?? 0);
    if (!isNextLine) return BREAK.withinRow;
    if (openAtEnd(line.text) === null && line.likeness === 'sound') return Number.NEGATIVE_INFINITY;
    return line.parts.length > 1 ? BREAK.short * 2 : BREAK.withinRow;
  }

  #breakGain(line: FoundLine, next: number, column: PrintedColumn): number {
    const last = line.parts[line.parts.length - 1];
    const [above, { text: below, after }] = [this.#pieces[last].text, this.#pieces[next]];
    const isLine = isStatement(this.#likeness[next] ?? 'other');
    const wasFull = isFull(above, below, column);
    const open = openAtEnd(line.text);
    const step = this.#numbers[next] - (line.number ?? 0);
    // A row whose number follows on is the next line, unless the edge of the column cut a number just there.
    const followsOn = step > 0 && step <= USUAL_STEP;
    const mayGoOn = followsOn
      ? wasFull && (column.isHard || (line.parts.length === 1 && !isAccepted(line.likeness)))
      : !isLine || wasFull || !isAccepted(line.likeness);
    const wantsValue = open === null && WANTS_VALUE.test(above.slice(-12));
    if (wantsValue && /^\s*\d+\s*(?:$|:)/.test(below)) return BREAK.goesOn;
    if (!mayGoOn || isCaption(below)) return Number.NEGATIVE_INFINITY;

    // A hard edge breaks anywhere, so the look of what follows it says little.
    if (wasFull && column.isHard && after === 'row' && !followsOn && (open !== null || !looksLikeProse(below)))
      return BREAK.atEdge + BREAK.full;
    let gain = wasFull ? (column.isHard ? BREAK.atEdge : BREAK.full) : BREAK.short;
    if (after === 'gap' && next === last + 1) gain += BREAK.gap;
    if (isLine && step > 0) gain += BREAK.ownStatement;
    if (
      looksLikeProse(below) ||
      (open === null && !wasFull && isAside(below)) ||
      (isFurniture(below) && /\D/.test(below.trim())) ||
      (this.#recogniser.isRemark(below) && !/^\s*#\d/.test(below))
    )
      gain += open === null && !/DATA/i.test(line.text) ? BREAK.prose : BREAK.proseInText;
    if (open === 'string') return gain + (below.includes('"') && !isLine ? BREAK.goesOn : 0);
    const isUnfinished = /(?:[:+*/=(<>]|THEN|DATA|DATA.*,|^\s*\d+)\s*$/i.test(line.text.slice(-2000));
    if (open === null && (isUnfinished || /^\s*(?:[:;,+*/=)]|(?:THEN|AND|OR|STEP) )/.test(below)))
      return gain + BREAK.goesOn;
    // Below a damaged line, only a whole statement is taken for one of its own, and only if the line had room left.
    const isOwn = isAccepted(line.likeness) || (!wasFull && this.#recogniser.likenessOf(`1 ${below}`) === 'sound');
    const isItem = /(?:PRINT|[;,])\s*$/.test(above) && this.#recogniser.parse(`1 ${below}`) === null;
    const hasLostNumber = isOwn && this.#recogniser.startsStatement(below.trimStart()) && !isItem;
    if (hasLostNumber && !(column.indent > 0 && /^ /.test(below))) return gain + BREAK.ownStatement;
    return gain + Number(open === null && looksLikeCode(below));
  }

  /** The join that the column suggests, unless only one with a space more or less is sound. */
  #bestJoin(texts: readonly string[], seams: readonly string[], isBreak: boolean): JoinedLine {
    const joins = isBreak ? [seams, seams.map((seam) => (seam === ' ' ? '' : seam))] : [seams];
    for (let at = Math.max(1, seams.length - 3); isBreak && at < seams.length; at++)
      if (seams[at] === '' || seams[at] === ' ') joins.push(seams.with(at, seams[at] === '' ? ' ' : ''));
    const refused: JoinedLine[] = [];
    for (const join of joins) {
      const text = texts.map((each, index) => join[index] + each).join('');
      const likeness = this.#recogniser.likenessOf(text) ?? 'other';
      if (isAccepted(likeness)) return { text, likeness };
      refused.push({ text, likeness });
      if (openAtEnd(text) === 'string') break;
    }
    return refused[0];
  }
}
