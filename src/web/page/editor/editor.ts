import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands';
import { setDiagnostics, type Diagnostic as Underline } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Compartment, type Extension, type Text, Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from '@codemirror/view';
import type { Diagnostic, Fix } from '../../../model/diagnostic.ts';
import type { Dialect } from '../../../model/dialect.ts';
import type { NotatedText } from '../../work/memory-lines.ts';
import { completion } from './complete.ts';
import { grammar, readIn } from './grammar.ts';
import { drawsGraphics, highlighting } from './highlight.ts';
import { jumping, putCursor } from './jump.ts';
import { marks, type RowMarks, rowMarks } from './marks.ts';

export interface EditorOptions {
  readonly dialect: Dialect;
  typed(text: string): void;
  toggleBreakpoint(row: number): void;
}

type TextPlace = Pick<Diagnostic, 'row' | 'column' | 'endColumn'>;

function rangeOf(doc: Text, { row, column, endColumn = column }: TextPlace): { from: number; to: number } {
  const { from, to } = doc.line(Math.max(1, Math.min(row, doc.lines)));
  const offset = (at: number): number => Math.min(from + Math.max(at, 1) - 1, to);
  return { from: offset(column), to: offset(Math.max(column, endColumn)) };
}

/** Only the stretch that differs, so that the cursor elsewhere stays. */
function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** CodeMirror, spoken to in rows and diagnostics. It keeps nothing of its own but the cursor and the undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly options: EditorOptions;
  private readonly graphics = new Compartment();
  private readonly language = new Compartment();
  private readonly marked = new Compartment();
  private readonly resizing = new ResizeObserver(() => this.view.hasFocus || this.revealMark());
  private shown: NotatedText & RowMarks;

  constructor(source: NotatedText, options: EditorOptions) {
    const { dialect } = options;
    this.options = options;
    this.shown = { ...source, breakpoints: [], mark: null };
    const follow = ({ docChanged, state, transactions }: ViewUpdate): void => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      this.shown = { ...this.shown, text: state.doc.toString() };
      options.typed(this.shown.text);
    };
    this.view = new EditorView({
      doc: source.text,
      extensions: [
        this.language.of(readIn(dialect, source.notation)),
        this.marked.of(rowMarks.of(this.shown)),
        this.graphics.of(drawsGraphics.of(true)),
        highlighting,
        marks((position) => this.toggleBreakpoint(position)),
        dialect.needsLineNumbers ? keymap.of([{ key: 'Enter', run: insertNewline }]) : lineNumbers(),
        completion,
        jumping,
        history(),
        highlightActiveLine(),
        highlightSpecialChars(),
        highlightSelectionMatches(),
        placeholder(`Type ${dialect.title} here, or paste a listing. Then Run.`),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'The listing', tabindex: '0' }),
        EditorView.updateListener.of(follow),
      ],
    });
    this.resizing.observe(this.view.dom);
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get isAllSelected(): boolean {
    const { selection, doc } = this.view.state;
    return selection.main.from === 0 && selection.main.to === doc.length;
  }

  show(wanted: NotatedText & RowMarks): void {
    const { text, notation, breakpoints, mark } = wanted;
    const { shown, view } = this;
    const isMarkMoved = mark?.row !== shown.mark?.row || mark?.kind !== shown.mark?.kind;
    this.shown = wanted;
    if (text !== shown.text)
      view.dispatch({ changes: changeBetween(shown.text, text), annotations: Transaction.remote.of(true) });
    if (notation !== shown.notation) this.configure(this.language, readIn(this.options.dialect, notation));
    if (isMarkMoved || breakpoints.join() !== shown.breakpoints.join())
      this.configure(this.marked, rowMarks.of(wanted));
    if (isMarkMoved) this.revealMark();
  }

  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { userEvent: 'input' });
    this.focus();
  }

  apply({ edits }: Fix): void {
    const changes = edits.map((edit) => ({ ...rangeOf(this.view.state.doc, edit), insert: edit.text }));
    this.view.dispatch({ changes, selection: { anchor: Math.min(...changes.map(({ from }) => from)) } });
    this.reveal(this.view.state.selection.main.head);
  }

  /** Underlines each, with its fixes in its tooltip for as long as the text stays the same. */
  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    const underlines = diagnostics.map(({ severity, message, fixes = [], ...place }): Underline => {
      const actions = fixes.map((fix) => ({
        name: fix.title,
        apply: () => this.view.state.doc === state.doc && this.apply(fix),
      }));
      return { ...rangeOf(state.doc, place), severity, message, actions };
    });
    this.view.dispatch(setDiagnostics(state, underlines));
  }

  /** A row that is no line of the program can never be reached, and takes no breakpoint. */
  toggleBreakpoint(position: number = this.view.state.selection.main.head): void {
    const { state } = this.view;
    const row = state.doc.lineAt(position);
    const isSet = this.shown.breakpoints.includes(row.number);
    const isLine = !this.options.dialect.needsLineNumbers || state.facet(grammar).parse(row.text).number !== null;
    if (isSet || isLine) this.options.toggleBreakpoint(row.number);
  }

  drawGraphics(drawn: boolean): void {
    this.configure(this.graphics, drawsGraphics.of(drawn));
  }

  goTo(place: TextPlace): void {
    const { from, to } = rangeOf(this.view.state.doc, place);
    putCursor(this.view, from, to);
  }

  focus(): void {
    this.view.focus();
  }

  dispose(): void {
    this.resizing.disconnect();
    this.view.destroy();
  }

  private configure(part: Compartment, extension: Extension): void {
    this.view.dispatch({ effects: part.reconfigure(extension) });
  }

  private revealMark(): void {
    const { doc } = this.view.state;
    const row = this.shown.mark?.row;
    if (row !== undefined && row <= doc.lines) this.reveal(doc.line(row).from);
  }

  /** Scrolls the listing alone. CodeMirror's own way would scroll a phone's page too, and take the screen from sight. */
  private reveal(position: number): void {
    const { view } = this;
    const { scrollDOM: box } = view;
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write: ({ top, bottom }) => {
        if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight)
          box.scrollTop = top - box.clientHeight / 3;
      },
    });
  }
}
