// The one search: it labels each piece "starts a line", "continues one" or "is no part of it", by the best path.
import type { Piece } from './pieces.ts';
import type { Likeness } from './recogniser.ts';

/** One way to read some pieces as a line. */
export interface FoundLine {
  /** Indexes of its pieces. Any that it passes over are a page's furniture. */
  readonly parts: readonly number[];
  readonly text: string;
  readonly number: number | null;
  readonly likeness: Likeness;
  /** What it earns over leaving those pieces to the prose. */
  readonly gain: number;
  /** Whether the spaces at one of its breaks are a guess. */
  readonly isGuess?: boolean;
}

export type JoinedLine = Pick<FoundLine, 'text' | 'likeness'>;

/** How the lines of some kind of listing are set. */
export interface ListingLayout {
  linesFrom(index: number): readonly FoundLine[];
  /** What a line earns by directly following another, or with none, by starting where it does. */
  link(previous: FoundLine | undefined, line: FoundLine): number;
}

interface Path {
  readonly score: number;
  readonly line?: FoundLine;
  readonly previous?: Path;
}

const ENDS_WITHIN_ROW = -4;

export const endOf = ({ parts }: FoundLine): number => parts[parts.length - 1] + 1;

export function bestLines(pieces: readonly Piece[], layout: ListingLayout): FoundLine[] {
  /** By the index that their last line ends before. */
  const endingAt = new Map<number, Path[]>();
  /** The best path that leaves out the piece before this one. */
  let apart: Path = { score: 0 };
  for (let index = 0; index <= pieces.length; index++) {
    const adjacent = endingAt.get(index) ?? [];
    endingAt.delete(index);
    for (const line of index < pieces.length ? layout.linesFrom(index) : []) {
      const [best] = [apart, ...adjacent]
        .map((previous) => {
          const link = layout.link(previous === apart ? undefined : previous.line, line);
          return { score: previous.score + link + line.gain, line, previous };
        })
        .sort((a, b) => b.score - a.score);
      endingAt.set(endOf(line), [...(endingAt.get(endOf(line)) ?? []), best]);
    }
    for (const path of adjacent) {
      const score = path.score + (pieces[index]?.after === 'spaces' ? ENDS_WITHIN_ROW : 0);
      if (score > apart.score) apart = { ...path, score };
    }
  }
  const lines: FoundLine[] = [];
  for (let path: Path | undefined = apart; path?.line !== undefined; path = path.previous) lines.push(path.line);
  return lines.reverse();
}
