// The statements of input and output whose grammar no pattern gives.
import { command, oneOf } from './arguments.ts';
import type { Cursor } from './cursor.ts';
import { expression, variable } from './expression.ts';
import type { DataItem, Expression, Instruction, PrintItem } from './syntax.ts';

function fileNumber(cursor: Cursor): Expression | null {
  if (!cursor.accept('#')) return null;
  const file = expression(cursor);
  if (!cursor.atStatementEnd) cursor.expect(',');
  return file;
}

export function print(cursor: Cursor): Instruction {
  const to = cursor.advance().text === 'LPRINT' ? 'printer' : (fileNumber(cursor) ?? 'window');
  const items: PrintItem[] = [];
  while (!cursor.atStatementEnd && !cursor.sees('USING')) items.push(printItem(cursor));
  const usingFrom = items.length;
  if (cursor.accept('USING')) {
    items.push({ kind: 'USING', value: expression(cursor) });
    if (!cursor.accept(',')) cursor.expect(';');
    if (cursor.atStatementEnd) cursor.expected('a value');
    while (!cursor.atStatementEnd) items.push(printItem(cursor));
  }
  return { kind: 'print', to, items, usingFrom };
}

function printItem(cursor: Cursor): PrintItem {
  for (const kind of [',', ';'] as const) if (cursor.accept(kind)) return { kind };
  for (const kind of ['TAB', 'SPC', 'PTAB'] as const) {
    if (!cursor.accept(kind)) continue;
    cursor.expect('(');
    const value = expression(cursor);
    cursor.expect(')');
    return { kind, value };
  }
  return { kind: 'value', value: expression(cursor) };
}

export function input(cursor: Cursor): Instruction {
  const first = cursor.token;
  const wholeLine = cursor.accept('LINE');
  cursor.expect('INPUT');
  const file = fileNumber(cursor);
  const staysOnRow = file === null && cursor.accept(';');
  let prompt = wholeLine ? '' : '? ';
  if (file === null && cursor.token.kind === 'string') {
    const { text } = cursor.advance();
    const asks = !cursor.accept(',');
    if (asks) cursor.expect(';');
    prompt = text + (asks ? prompt : '');
  }
  const targets = wholeLine ? [variable(cursor, 'set')] : cursor.list(',', () => variable(cursor, 'set'));
  if (file === null) {
    cursor.facts.push({ kind: 'input', type: targets[0].suffix === '$' ? 'string' : 'number', ...cursor.since(first) });
  }
  return { kind: 'input', file, wholeLine, prompt, staysOnRow, targets };
}

/** `OPEN name [FOR mode] AS file [LEN=n]` becomes the older `OPEN "mode",file,name,n`. */
export function open(cursor: Cursor): Instruction | null {
  const { index } = cursor;
  const factCount = cursor.facts.length;
  cursor.advance();
  const name = expression(cursor);
  if (cursor.sees(',')) {
    cursor.index = index;
    cursor.facts.length = factCount;
    return command(cursor);
  }
  const mode = cursor.accept('FOR') ? oneOf(cursor, ['INPUT', 'OUTPUT', 'APPEND']).value : 'RANDOM';
  cursor.expect('AS');
  cursor.accept('#');
  const args: Expression[] = [{ kind: 'string', value: mode }, expression(cursor), name];
  if (cursor.accept('LEN')) {
    cursor.expect('=');
    args.push(expression(cursor));
  }
  return { kind: 'command', name: 'OPEN', args };
}

/** The items of a DATA statement, or of a line typed at INPUT. */
export function splitItems(text: string): DataItem[] {
  return [...`${text},`.matchAll(/\s*"([^"]*)(?:"[^,]*,|,$)|([^,]*),/gy)].map(([, quoted, bare]) =>
    quoted === undefined ? { text: bare.trim(), quoted: false } : { text: quoted, quoted: true },
  );
}
