// The second stage: from blocks to the stretches of them that may be programs.
import { isContinued } from '../../dialects/rows.ts';
import { type Draft, faultsOf, type Grammar, isBlank, lineNumberOf, sampleOf, textOf } from '../../text/draft.ts';
import type { SourceRow, TextBlock } from '../document/blocks.ts';
import { leadOfBasic } from '../score/not-basic.ts';
import { NumberedLayout } from './numbered.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { type FoundProgram, Gatherer, type Stretch } from './programs.ts';
import type { Recogniser } from './recogniser.ts';
import { isAside, looksLikeProse } from './row-kinds.ts';
import { bestLines } from './search.ts';
import { sizeOf } from './size.ts';
import { UnnumberedLayout } from './unnumbered.ts';

const SAMPLE_ROWS = 40;
/** A listing's own file may have this much text that is no code, such as a title. With more, it is a page. */
const PAGE_CHARACTERS = 200;
/** Among numbered lines, fewer statements without a number than this share have only lost theirs. */
const UNNUMBERED_SHARE = 0.2;

export interface Segmented {
  readonly pieces: readonly Piece[];
  /** In the order of the text. One without numbers may span numbered ones, which stand if it does not. */
  readonly found: readonly FoundProgram[];
  /** Whether the text is a page, rather than a listing's own file. */
  readonly isPrinted: boolean;
}

/** Whether the whole text is a listing without a fault. A sample spares a page from being tokenized. */
function isValid(rows: readonly SourceRow[], grammar: Grammar): boolean {
  const whole = rows.filter(
    ({ text }, index) => !isBlank(text) && !isContinued(text) && !isContinued(rows[index - 1]?.text),
  );
  const sample = sampleOf(whole, SAMPLE_ROWS);
  const isCode = ({ text }: SourceRow): boolean => text.length < 20_000 && grammar.accepts(text);
  if (sample.filter(isCode).length < sample.length * 0.75 - 1) return false;
  return faultsOf(textOf({ lines: rows }), grammar).length === 0;
}

/** With `isTrusted`, a text of numbered rows is a listing however wrong they are, so that each gets its message. */
export function segment(blocks: readonly TextBlock[], recogniser: Recogniser, isTrusted: boolean): Segmented {
  const pieces = piecesOf(blocks, recogniser);
  const lines = bestLines(pieces, new NumberedLayout(pieces, recogniser));
  const inLines = new Set(lines.flatMap(({ parts }) => parts));
  const others = pieces.filter(({ text }, index) => !inLines.has(index) && !recogniser.isRemark(text));
  const isPlain = blocks.length === 1 && blocks[0].kind === 'plain';
  const isProse = (text: string): boolean => looksLikeProse(text) || !recogniser.startsStatement(text.trimStart());
  const prose = others.filter(({ text }) => !isAside(text) && isProse(text));
  const isPrinted = !isPlain || prose.reduce((sum, { text }) => sum + text.length, 0) > PAGE_CHARACTERS;

  const gatherer = new Gatherer(pieces, recogniser);
  const isBasic = (stretch: Stretch): boolean => leadOfBasic(stretch, pieces) > 0;
  const numbered = gatherer.numbered(lines, !isPrinted).filter(isBasic);
  const asItStands = (isNumbered: boolean): Segmented => {
    const changes = [...new Set(blocks[0].rows.flatMap(({ history = [] }) => history))];
    const draft: Draft = { lines: blocks[0].rows, changes, hasGaps: false };
    const whole = { draft, size: sizeOf(draft.lines), start: 0, end: pieces.length, isNumbered };
    return { pieces, found: [whole], isPrinted: false };
  };

  const { grammars } = recogniser;
  const isUncut = isPlain && pieces.length === blocks[0].rows.filter(({ text }) => !isBlank(text)).length;
  if (isUncut) {
    const isAllLines = others.length === 0 && lines.every(({ parts }) => parts.length === 1);
    const isAllNumbered = others.every(({ text }) => lineNumberOf(text) !== null);
    const isOnlyDamaged = isTrusted && isAllNumbered && numbered.length === 0 && lines.length > 0;
    // Labels, header rows and the like are beyond the search, and a grammar that takes every row knows better.
    const isOne = numbered.length <= 1 || others.length > 0 || pieces.some(({ text }) => text.startsWith('#!'));
    const hasCode = pieces.some(({ text }) => !recogniser.isRemark(text) && /[a-z]/i.test(text));
    const takesAll = (grammar: Grammar): boolean =>
      grammar.dialect.needsLineNumbers && isValid(blocks[0].rows, grammar);
    if ((isAllLines && numbered.length === 1) || isOnlyDamaged || (isOne && hasCode && grammars.some(takesAll)))
      return asItStands(true);
  }

  const lenient = grammars.find(({ dialect }) => !dialect.needsLineNumbers);
  if (lenient === undefined || others.length === 0) return { pieces, found: numbered, isPrinted };
  const layout = new UnnumberedLayout(pieces, lenient);
  const free = bestLines(pieces, layout);
  const hasOwnCode = (own: Stretch['lines']): boolean => {
    const code = own.filter(
      ({ text, likeness }) => lineNumberOf(text) === null && (likeness === 'sound' || /^\s*\w+:\s*$/.test(text)),
    );
    const count = own.filter(({ text }) => lineNumberOf(text) !== null).length;
    return code.length > (count === 0 || grammars.length === 1 ? 0 : Math.max(2, count * UNNUMBERED_SHARE));
  };
  const isRemarks = lines.length === 0 && pieces.some(({ text }) => /^\s*(?:'|REM )/i.test(text));
  if (isUncut && (hasOwnCode(free) || isRemarks) && isValid(blocks[0].rows, lenient)) return asItStands(false);
  const unnumbered = gatherer
    .unnumbered(free, !isPrinted && layout.width === 0)
    .filter((stretch) => hasOwnCode(stretch.lines) && isBasic(stretch));
  if (isUncut && layout.width === 0 && unnumbered.length === 1 && unnumbered[0].lines.length === pieces.length)
    return asItStands(false);
  return { pieces, found: [...unnumbered, ...numbered].sort((a, b) => a.start - b.start), isPrinted };
}
