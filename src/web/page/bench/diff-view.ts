import { diffLines, diffWordsWithSpace } from 'diff';
import { type Children, element } from '../../dom.ts';

/** Beyond this many differences, two texts are not compared, since that would hold the page up. */
const MOST_DIFFERENCES = 600;
const MOST_CHARACTERS = 2000;

const shortened = (text: string): string =>
  text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;

/** A row for what was there and a row for what is, with the words that differ marked. */
export function diffView(wholeBefore: string, wholeAfter: string): HTMLElement {
  const [before, after] = [wholeBefore, wholeAfter].map(shortened);
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_DIFFERENCES }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const side = (tag: 'del' | 'ins', text: string): Children => {
    const own = parts.filter(({ added, removed }) => (tag === 'del' ? !added : !removed));
    const pieces = own.map(({ value, added, removed }) => (added || removed ? element(tag, {}, value) : value));
    return text !== '' && element('div', { class: tag }, pieces);
  };
  return element('div', { class: 'diff' }, side('del', before), side('ins', after));
}

/** Each stretch of rows in which two texts differ. */
export function hunkViews(before: string, after: string): HTMLElement[] {
  const parts = diffLines(before, after, { maxEditLength: MOST_DIFFERENCES, ignoreNewlineAtEof: true });
  if (parts === undefined) return [element('p', {}, 'The differences are too many to list.')];
  const rows = (whole: string): string => whole.replace(/\n$/, '');
  return parts.flatMap(({ value, added, removed }, index) => {
    if (removed) return [diffView(rows(value), parts[index + 1]?.added ? rows(parts[index + 1].value) : '')];
    return added && !parts[index - 1]?.removed ? [diffView('', rows(value))] : [];
  });
}
