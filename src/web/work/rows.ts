// Follows the rows of a text through its changes.
import { diffArrays } from 'diff';
import { lineNumberOf } from '../../text/draft.ts';

/** Texts that differ in more rows than this are compared by their line numbers alone. */
const MOST_DIFFERENCES = 1000;
const MOST_COMPARISONS = 400;

export const rowsOf = (text: string): string[] => text.split('\n');

/** The share of the shorter row that both begin or end with. */
function likeness(one: string, other: string): number {
  const shorter = Math.min(one.length, other.length);
  let same = 0;
  while (same < shorter && one[same] === other[same]) same++;
  for (let back = 1; same < shorter && one.at(-back) === other.at(-back); back++) same++;
  return shorter === 0 ? 0 : same / shorter;
}

/** For each of some removed rows, which of the rows that took their place is the same line, or -1. */
function pairUp(removed: readonly string[], added: readonly string[]): number[] {
  const numbered = new Map(added.map((row, index) => [lineNumberOf(row), index]));
  numbered.delete(null);
  const pairs = removed.map((row) => numbered.get(lineNumberOf(row)) ?? -1);
  if (removed.length * added.length > MOST_COMPARISONS) return pairs;
  // A line that has another number is another line, unless that number is what is being typed.
  const isAlike = (row: string, other: string): boolean =>
    lineNumberOf(row) !== null && lineNumberOf(other) !== null
      ? row.replace(/^\s*\d+/, '') === other.replace(/^\s*\d+/, '') && removed.length === 1
      : likeness(row, other) >= 0.5 || (removed.length === added.length && other !== '');
  for (const [index, row] of removed.entries()) {
    if (pairs[index] < 0) pairs[index] = added.findIndex((other, at) => !pairs.includes(at) && isAlike(row, other));
  }
  return pairs;
}

/** For each row of `before`, its index in `after`, changed or not; -1 if it is gone. */
export function followRows(before: readonly string[], after: readonly string[]): number[] {
  const parts = diffArrays([...before], [...after], { maxEditLength: MOST_DIFFERENCES });
  if (parts === undefined) return pairUp(before, after);
  const places: number[] = [];
  let at = 0;
  for (const [index, { value, added, removed }] of parts.entries()) {
    const replacement = removed && parts[index + 1]?.added ? parts[index + 1].value : [];
    const pairs = added ? [] : removed ? pairUp(value, replacement) : [...value.keys()];
    for (const pair of pairs) places.push(pair < 0 ? -1 : at + pair);
    if (!removed) at += value.length;
  }
  return places;
}

/** What one side made of each row of the base (null if it dropped it), and the rows that it put before each. */
function sideOf(base: readonly string[], side: readonly string[]): { kept: (string | null)[]; inserted: string[][] } {
  const places = followRows(base, side);
  const origins = new Map(places.map((place, index) => [place, index]));
  const inserted: string[][] = Array.from({ length: base.length + 1 }, () => []);
  let next = 0;
  for (const [place, row] of side.entries()) {
    const origin = origins.get(place);
    if (origin === undefined) inserted[next].push(row);
    else next = origin + 1;
  }
  return { kept: places.map((place) => side[place] ?? null), inserted };
}

/** Makes both sets of changes to `base`. Where both changed a row, the user's stands. */
export function mergeTexts(base: string, users: string, others: string): string {
  const rows = rowsOf(base);
  const [user, other] = [users, others].map((text) => sideOf(rows, rowsOf(text)));
  const usersLines = new Set(user.inserted.flat().map(lineNumberOf));
  const isUsers = (row: string, at: number): boolean =>
    lineNumberOf(row) === null ? user.inserted[at].includes(row) : usersLines.has(lineNumberOf(row));
  return [...rows, null]
    .flatMap((row, at) => [
      ...other.inserted[at].filter((added) => !isUsers(added, at)),
      ...user.inserted[at],
      row === null ? null : user.kept[at] === row ? other.kept[at] : user.kept[at],
    ])
    .filter((row) => row !== null)
    .join('\n');
}
