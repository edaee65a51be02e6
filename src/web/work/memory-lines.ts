// The lines in a machine's memory, and how a change to them is made to a text.
import { isContinued, parseRows } from '../../dialects/rows.ts';
import type { Dialect } from '../../model/dialect.ts';
import { unlessRefused } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { lineNumberOf } from '../../text/draft.ts';
import { rowsOf } from './rows.ts';

/** Each line by its number, as the dialect lists it. */
export type MemoryLines = ReadonlyMap<number, string>;

/** The lines that are new or different, and with null those that are gone. */
export type LineChanges = ReadonlyMap<number, string | null>;

export interface NotatedText {
  readonly text: string;
  readonly notation: string;
}

/** Null if the memory holds nothing that can be listed. */
export function linesIn(program: NamedFile | null, dialect: Dialect): MemoryLines | null {
  const rows = program === null ? [] : unlessRefused(() => rowsOf(dialect.list(program)));
  const numbered = rows?.flatMap((row) => {
    const line = lineNumberOf(row);
    return line === null ? [] : [[line, row.trimStart()] as const];
  });
  return numbered ? new Map(numbered) : null;
}

/** The lines that a machine would have after loading a text. */
export function linesOf({ text, notation }: NotatedText, dialect: Dialect): MemoryLines | null {
  if (text.trim() === '') return new Map();
  return unlessRefused(() => linesIn(dialect.tokenize(text, { notation }).file, dialect));
}

export function changesBetween(before: MemoryLines, after: MemoryLines): LineChanges {
  const numbers = [...new Set([...before.keys(), ...after.keys()])].sort((a, b) => a - b);
  return new Map(
    numbers.flatMap((line) => (before.get(line) === after.get(line) ? [] : [[line, after.get(line) ?? null]])),
  );
}

/** Changes whole lines, and leaves every other row as the user wrote it. */
function spliced({ text, notation }: NotatedText, changes: LineChanges, dialect: Dialect): string {
  const pending = new Map(changes);
  const rows: string[] = [];
  const insert = (isDue: (line: number) => boolean): void => {
    for (const [line, row] of pending) {
      if (!isDue(line)) continue;
      if (row !== null) rows.push(row);
      pending.delete(line);
    }
  };
  const parsed = text.trim() === '' ? [] : parseRows(text, dialect, notation);
  const present = new Set(parsed.map(({ line }) => line));
  let isChanged = false;
  for (const [index, { text: row, line }] of parsed.entries()) {
    const goesOn = line === null && isContinued(parsed[index - 1]?.text);
    if (!goesOn) isChanged = line !== null && changes.has(line);
    if (line !== null) insert((number) => number === line || (number < line && !present.has(number)));
    if (!isChanged) rows.push(row);
  }
  insert(() => true);
  return rows.map((row) => `${row}\n`).join('');
}

/**
 * The text with those changes. Lines come from memory in the dialect's first notation; if they would read otherwise
 * in the text's own, or the text numbers its lines by labels, all of it is written afresh as the machine lists it.
 */
export function withLines(source: NotatedText, changes: LineChanges, dialect: Dialect): NotatedText {
  const plain = { text: spliced(source, changes, dialect), notation: source.notation };
  const before = linesOf(source, dialect);
  if (before === null) return plain;
  const wanted = new Map([...before, ...changes].flatMap(([line, row]) => (row === null ? [] : [[line, row]])));
  for (const [line, row] of changes) if (row === null) wanted.delete(line);
  const got = linesOf(plain, dialect);
  if (got !== null && changesBetween(wanted, got).size === 0) return plain;
  const rows = [...wanted].sort(([a], [b]) => a - b).map(([, row]) => `${row}\n`);
  const listed = { text: rows.join(''), notation: dialect.notations[0].id };
  // A line that no text gives back exactly is no reason to drop the user's own layout.
  const isBetter = changesBetween(wanted, linesOf(listed, dialect) ?? new Map()).size === 0;
  return isBetter ? listed : plain;
}
