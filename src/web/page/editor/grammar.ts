// The editor's whole knowledge of BASIC: the listing's `Dialect`, asked a row at a time.
import { type EditorState, type Extension, Facet, type Line } from '@codemirror/state';
import type { Dialect, ParsedLine } from '../../../model/dialect.ts';
import { type Grammar, grammarOf } from '../../../text/draft.ts';

const MOST_REMEMBERED = 20_000;

export const grammar: Facet<Grammar, Grammar> = Facet.define({ combine: ([only]) => only });

/** Gives the editor a grammar that parses each distinct row only once. */
export function readIn(dialect: Dialect, notation: string): Extension {
  const known = new Map<string, ParsedLine>();
  const parse = (text: string): ParsedLine => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const parsed = known.get(text) ?? dialect.parseLine(text, notation);
    known.set(text, parsed);
    return parsed;
  };
  return grammar.of({ ...grammarOf(dialect, notation), parse });
}

export function allRows({ doc }: EditorState): Line[] {
  return Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
}
