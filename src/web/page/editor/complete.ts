import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { allRows, grammar } from './grammar.ts';

const WORD = /[a-z][\w$]*$/i;

/** The variables and labels of the listing, as it spells them. */
function namesIn(state: EditorState, exceptRow: number): string[] {
  const rows = allRows(state).filter(({ number }) => number !== exceptRow);
  const names = rows.flatMap(({ text }) =>
    state
      .facet(grammar)
      .parse(text)
      .spans.flatMap(({ kind, start, end }) =>
        kind === 'name' || kind === 'label' ? text.slice(start, end).replace(/:$/, '') : [],
      ),
  );
  return [...new Set(names)].filter((name) => name.length > 2);
}

/** The dialect's keywords and the listing's longer names, but nothing in a string, a remark or DATA. */
function completeBasic(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(WORD);
  // One letter is far more often a variable than the start of a keyword.
  if (!explicit && (word === null || word.text.length < 2)) return null;
  const basic = state.facet(grammar);
  const row = state.doc.lineAt(pos);
  const column = pos - row.from;
  const span = basic.parse(row.text).spans.find(({ start, end }) => start < column && column <= end);
  if (span?.kind === 'string' || span?.kind === 'comment' || span?.kind === 'data') return null;
  const keywords = basic.dialect.keywords.filter((keyword) => /^[a-z]/i.test(keyword));
  const options: Completion[] = [
    ...keywords.map((label) => ({ label, type: 'keyword' })),
    ...namesIn(state, row.number).map((label) => ({ label, type: 'variable' })),
  ];
  return { from: word?.from ?? pos, options, validFor: /^[a-z][\w$]*$/i };
}

function acceptFirst(view: EditorView): boolean {
  if (selectedCompletion(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Nothing is selected at first, so Enter still ends a line whose last word looks like the start of a keyword. */
export const completion: Extension = [
  autocompletion({ override: [completeBasic], selectOnOpen: false, icons: false, interactionDelay: 0 }),
  keymap.of([{ key: 'Tab', run: acceptFirst }]),
];
