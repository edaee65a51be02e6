import type { Dialect, Fact } from '../../model/dialect.ts';
import type { NamedFile } from '../../model/file.ts';
import { type NumberedRow, parseRows } from '../rows.ts';

/** The names that a line gives a first value: not by `LET S=S+1`, `IF S>H THEN LET H=S` or `LET A(1)=0`. */
function namesStartedBy({ text, parsed: { facts } }: NumberedRow): string[] {
  const needsOld = (set: Fact, read: Fact): boolean =>
    read.start < set.start || !/:|THEN/.test(text.slice(set.end, read.start));
  return facts.flatMap((set) => {
    if (set.kind !== 'set') return [];
    const isElement = text.slice(set.start, set.end).includes('(');
    const isUpdate = facts.some((read) => read.kind === 'read' && read.name === set.name && needsOld(set, read));
    return isElement || isUpdate ? [] : [set.name];
  });
}

const readsOther = ({ parsed }: NumberedRow, started: ReadonlySet<string>): boolean =>
  parsed.facts.some((fact) => fact.kind === 'read' && !started.has(fact.name));

/** Whether the lines that run first, up to a jump, read a variable before they start it. */
function readsTooSoon(rows: readonly NumberedRow[]): boolean {
  const started = new Set<string>();
  for (const row of rows) {
    if (row.parsed.facts.some(({ kind }) => kind === 'jump' || kind === 'load')) return false;
    for (const name of namesStartedBy(row)) started.add(name);
    // These work out their expressions only when they are used.
    if (!/DEF FN|DATA/.test(row.text) && readsOther(row, started)) return true;
  }
  return false;
}

/**
 * Whether a program reads a variable that it has not started. To save memory, those were typed in and saved with it, so
 * that RUN, which clears them, is the wrong way to start.
 */
export function needsSavedVariables(dialect: Dialect, file: NamedFile): boolean {
  const rows = parseRows(dialect.list(file), dialect);
  const started = new Set(rows.flatMap(namesStartedBy));
  return readsTooSoon(rows) || rows.some((row) => readsOther(row, started));
}
