import type { Change } from '../../model/repair.ts';

export interface SourceRow {
  readonly text: string;
  /** The row of the file that it starts in, from 1. */
  readonly row: number;
  /** What was done to it before it was known to be part of a program. */
  readonly history?: readonly Change[];
  /** The proofreading code that was printed beside it. */
  readonly printedCode?: string;
}

export interface TextBlock {
  /** `plain` is a file with no markup. `code` is set apart as such, and keeps its spaces and line breaks. */
  readonly kind: 'plain' | 'code' | 'paragraph' | 'heading';
  /** What the page calls the language of a block of code, in lower case. */
  readonly language?: string;
  readonly rows: readonly SourceRow[];
}

export function reshaped(original: SourceRow, text: string, change: Change): SourceRow {
  return { ...original, text, history: [...(original.history ?? []), change] };
}
