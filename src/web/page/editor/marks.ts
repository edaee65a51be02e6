// Draws the breakpoints, and the line at which the program is paused or has failed. The workbench says where they are.
import { type Extension, Facet, RangeSet } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter } from '@codemirror/view';

/** Rows count from 1. */
export interface RowMarks {
  readonly breakpoints: readonly number[];
  readonly mark: { readonly row: number; readonly kind: 'paused' | 'failed' } | null;
}

class BreakpointDot extends GutterMarker {
  override elementClass = 'breakpoint';
}

const dot = new BreakpointDot();

export const rowMarks: Facet<RowMarks, RowMarks> = Facet.define({ combine: ([only]) => only });

export const marks = (toggleBreakpointAt: (position: number) => void): Extension => [
  EditorView.decorations.compute([rowMarks, 'doc'], (state) => {
    const { mark } = state.facet(rowMarks);
    if (mark === null || mark.row > state.doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: mark.kind }).range(state.doc.line(mark.row).from));
  }),
  gutter({
    class: 'breakpoints',
    markers: ({ state }) => {
      const rows = state.facet(rowMarks).breakpoints.filter((row) => row <= state.doc.lines);
      const dots = rows.map((row) => dot.range(state.doc.line(row).from));
      return RangeSet.of(dots, true);
    },
    renderEmptyElements: true,
    domEventHandlers: {
      mousedown: (_view, { from }) => {
        toggleBreakpointAt(from);
        return true;
      },
    },
  }),
];
