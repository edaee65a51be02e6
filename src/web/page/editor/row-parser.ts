// The editor's whole knowledge of BASIC: the listing's `Dialect`, asked a row at a time.
import { type EditorState, Facet, type Line } from '@codemirror/state';
import type { Dialect, ParsedLine } from '../../../model/dialect.ts';

const MOST_REMEMBERED = 20_000;

/** A dialect in one notation, which parses each distinct row only once. */
export class RowParser {
  readonly dialect: Dialect;
  readonly notation: string;
  private readonly parsed = new Map<string, ParsedLine>();

  constructor(dialect: Dialect, notation: string) {
    this.dialect = dialect;
    this.notation = notation;
  }

  parse(text: string): ParsedLine {
    if (this.parsed.size > MOST_REMEMBERED) this.parsed.clear();
    const parsed = this.parsed.get(text) ?? this.dialect.parseLine(text, this.notation);
    this.parsed.set(text, parsed);
    return parsed;
  }
}

export const rowParser: Facet<RowParser, RowParser> = Facet.define({ combine: ([only]) => only });

export function allRows({ doc }: EditorState): Line[] {
  return Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
}
