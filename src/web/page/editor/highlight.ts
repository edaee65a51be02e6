import { type Extension, Facet, type Line, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Glyph } from '../../../model/dialect.ts';
import type { Grammar } from '../../../text/draft.ts';
import { DRAWN, GlyphWidget } from './glyph.ts';
import { grammar } from './grammar.ts';

export const drawsGraphics: Facet<boolean, boolean> = Facet.define({ combine: ([only]) => only });

function glyphsIn(text: string, { dialect, notation }: Grammar): Glyph[] {
  const escaped = dialect.glyphs(text, notation);
  const literal = [...text.matchAll(DRAWN)]
    .map(({ 0: looksLike, index: start }) => ({ start, end: start + looksLike.length, looksLike, inverse: false }))
    .filter(({ start }) => !escaped.some((glyph) => glyph.start <= start && start < glyph.end));
  return [...escaped, ...literal];
}

function decorate(view: EditorView, row: Line): Range<Decoration>[] {
  const { state } = view;
  const basic = state.facet(grammar);
  const colours = basic
    .parse(row.text)
    .spans.filter(({ start, end }) => start < end && end <= row.length)
    .map(({ kind, start, end }) =>
      Decoration.mark({ class: `basic-${kind.toLowerCase()}` }).range(row.from + start, row.from + end),
    );
  if (!state.facet(drawsGraphics)) return colours;
  const { head } = state.selection.main;
  // The glyph that the cursor touches shows its text, so that it can be edited.
  const isOpen = ({ start, end }: Glyph): boolean =>
    view.hasFocus && row.from + start <= head && head <= row.from + end;
  const pictures = glyphsIn(row.text, basic)
    .filter((glyph) => !isOpen(glyph))
    .map(({ start, end, looksLike, inverse }) => {
      const widget = new GlyphWidget(looksLike, inverse, row.text.slice(start, end));
      return Decoration.replace({ widget }).range(row.from + start, row.from + end);
    });
  return [...colours, ...pictures];
}

function decorateViewport(view: EditorView): DecorationSet {
  const { doc } = view.state;
  const [first, last] = [view.viewport.from, view.viewport.to].map((position) => doc.lineAt(position).number);
  const rows = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
  const ranges = rows.flatMap((row) => decorate(view, row));
  return Decoration.set(ranges, true);
}

/** Colours by the machine's own grammar, and graphics characters as they look. */
export const highlighting: Extension = EditorView.decorations.of(decorateViewport);
