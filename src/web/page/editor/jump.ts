import type { EditorState, Extension, Line } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { allRows, grammar } from './grammar.ts';

/** The row that the jump at a position leads to, or else the row's first jump from there on. */
function jumpTarget(state: EditorState, position: number): Line | undefined {
  const basic = state.facet(grammar);
  const row = state.doc.lineAt(position);
  const jumps = basic.parse(row.text).facts.filter((fact) => fact.kind === 'jump');
  const target = (jumps.find(({ end }) => row.from + end >= position) ?? jumps.at(-1))?.target ?? null;
  if (target === null) return undefined;
  const rows = allRows(state);
  const named = rows.find(({ text }) => {
    const { number, facts } = basic.parse(text);
    return number === target || facts.some((fact) => fact.kind === 'label' && fact.name === String(target));
  });
  const goesOn = typeof target === 'number' && basic.dialect.missingLine === 'next';
  return named ?? (goesOn ? rows.find(({ text }) => (basic.parse(text).number ?? -1) > target) : undefined);
}

export function putCursor(view: EditorView, anchor: number, head: number = anchor): void {
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}

function follow(view: EditorView, position: number | null): boolean {
  const row = position === null ? undefined : jumpTarget(view.state, position);
  if (row !== undefined) putCursor(view, row.from);
  return row !== undefined;
}

/** F12 and Ctrl+click follow a GO TO or GO SUB. */
export const jumping: Extension = [
  keymap.of([{ key: 'F12', run: (view) => follow(view, view.state.selection.main.head) }]),
  EditorView.domEventHandlers({
    mousedown: (event, view) => (event.ctrlKey || event.metaKey) && follow(view, view.posAtCoords(event)),
  }),
];
