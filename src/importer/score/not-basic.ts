// Prose and other languages are hypotheses too: they fit the lines that BASIC refuses, and pay for those that it takes.
import { isAssembly, isForth } from '../../dialects/lacking.ts';
import type { Piece } from '../segment/pieces.ts';
import type { Stretch } from '../segment/programs.ts';
import { isAccepted, isStatement } from '../segment/recogniser.ts';
import { isCaption, looksLikeProse } from '../segment/row-kinds.ts';
import type { FoundLine } from '../segment/search.ts';

/**
 * What a line says for BASIC against them, with a number and without: a grammar that needs none takes so much that it
 * earns little. Most languages have a bare `assignment`.
 */
const EARNINGS = {
  sound: [6, 2],
  wordy: [3, 0],
  assignment: [1.5, 0.1],
  damaged: [1.5, -2],
  codelike: [-0.5, -3],
  other: [-2, -4],
  prose: [-3, -4],
  foreign: [-6, -4],
  onPage: [-4, -3.5],
} as const;
const BARE_ASSIGNMENT = /^[\s\d]*[A-Z][\w.]* *(?:\(\w+\) *)?=[^:"]*$/i;
const MAY_BE_BASIC = /bas|^(?:vb|vba|vbnet|text|txt|plain|plaintext|none|nohighlight|lst|code)$/;
const LABELLED_OTHERWISE = -2;
/** A table, a list of steps or a Forth screen counts up by one, or falls back at each column. */
const TABLE_ROW = -5;
const CODE_AND_WORD = /^\s*\d{2,3}\s+(?!REM)[A-Z$ ]{2,12}(?:\s[\dA-F]{2,3})?\s*$/;
const TABLE_CELLS = /^[^"|]* \| [^"|]* \| /;
const LISTED_MESSAGE = /^\s*\d+: +'/;

/** A few lines that pass for BASIC amid other rows of their kind are in the language of those. */
const NEIGHBOUR = -3;

/** By how much BASIC beats them. */
export function leadOfBasic({ lines, isNumbered, start, end }: Stretch, pieces: readonly Piece[]): number {
  const isAlone = end - start === pieces.length;
  const isOfItsKind = (other: Piece | undefined, later: Piece | undefined): boolean =>
    !isNumbered
      ? other?.block === pieces[start].block &&
        !isCaption(other.text) &&
        (other.block.kind === 'code' || (later?.after === 'row' && !looksLikeProse(other.text)))
      : later?.after === 'row' && /^\s*\d+(?:\s|$)/.test(other?.text ?? '');
  const amid =
    NEIGHBOUR * (Number(isOfItsKind(pieces[start - 1], pieces[start])) + Number(isOfItsKind(pieces[end], pieces[end])));
  const earnings = (kind: keyof typeof EARNINGS): number => EARNINGS[kind][Number(!isNumbered)];
  const kindOf = ({ text, likeness }: FoundLine): keyof typeof EARNINGS => {
    const opening = text.slice(0, 200);
    if (isAssembly(opening) || (likeness !== 'sound' && isForth(opening))) return 'foreign';
    if (LISTED_MESSAGE.test(opening) || (likeness !== 'sound' && TABLE_CELLS.test(opening))) return 'prose';
    return likeness === 'sound' && BARE_ASSIGNMENT.test(opening) ? 'assignment' : likeness;
  };
  const label = MAY_BE_BASIC.test(pieces[start].block.language ?? 'text') ? 0 : LABELLED_OTHERWISE;
  const inTable = ({ number, text, likeness, parts }: FoundLine, index: number): number => {
    const step = (number ?? 0) - (lines[index - 1]?.number ?? -2);
    const isLine = pieces[parts[0]].after === 'spaces' ? isAccepted(likeness) : isStatement(likeness);
    const isCounted = CODE_AND_WORD.test(text)
      ? step === 1 || (number ?? 0) % 5 !== 0
      : step === 1 && !isLine && !/^[\s\d]+['.]/.test(text);
    const isRowZero = number === 0 && lines.length === 1 && !isAlone && !/REM/i.test(text);
    return number !== null && (step <= 0 || isCounted || isRowZero) ? TABLE_ROW : 0;
  };
  return lines.reduce(
    (sum, line, index) => sum + earnings(kindOf(line)) + label + inTable(line, index),
    isAlone ? 0 : earnings('onPage') + amid,
  );
}
