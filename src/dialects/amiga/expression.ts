import type { Cursor } from './cursor.ts';
import { FUNCTIONS } from './keywords.ts';
import { literalAt, type Token } from './lexer.ts';
import type { Expression, Name, Suffix, VariableUse } from './syntax.ts';

/** Loosest first. NOT and the minus sign stand alone before their operand. */
const LEVELS = ['IMP', 'EQV', 'OR XOR', 'AND', 'NOT', '= <> < > <= >=', '+ -', 'MOD', '\\', '* /', 'sign', '^'];
const NOT_LEVEL = LEVELS.indexOf('NOT');
const SIGN_LEVEL = LEVELS.indexOf('sign');
const BINARY_LEVELS = new Map(
  LEVELS.flatMap((level, index) => (index === NOT_LEVEL ? [] : level.split(' ').map((sign) => [sign, index] as const))),
);
const MAX_OPERATORS = 500;
const POLLED_DEVICES = { INKEY$: 'keyboard', MOUSE: 'pointer', STICK: 'stick', STRIG: 'stick' } as const;

export function expression(cursor: Cursor, loosest: number = 0): Expression {
  let left = cursor.nested(() => operand(cursor));
  for (let count = 0; ; count++) {
    const operator = cursor.token.text;
    const level = cursor.sees(operator) ? (BINARY_LEVELS.get(operator) ?? -1) : -1;
    if (level < loosest) return left;
    if (count === MAX_OPERATORS) cursor.abandon(cursor.token, 'this expression is too long');
    cursor.advance();
    left = { kind: 'binary', operator, left, right: expression(cursor, level + 1) };
  }
}

export const constant = (value: number): Expression => ({ kind: 'number', type: '%', value });

function operand(cursor: Cursor): Expression {
  const { token } = cursor;
  if (cursor.accept('NOT')) return { kind: 'not', operand: expression(cursor, NOT_LEVEL) };
  if (cursor.accept('-')) return { kind: 'negate', operand: expression(cursor, SIGN_LEVEL) };
  if (cursor.accept('+')) return { kind: 'group', operand: expression(cursor, SIGN_LEVEL) };
  if (cursor.accept('(')) {
    const inner = expression(cursor);
    cursor.expect(')');
    return { kind: 'group', operand: inner };
  }
  if (token.kind === 'string') return { kind: 'string', value: cursor.advance().text };
  if (token.kind === 'number') {
    const { type = '%', value = 0 } = literalAt(cursor.advance().text) ?? {};
    return { kind: 'number', type, value };
  }
  if (seesFunctionName(cursor)) {
    const name = functionName(cursor, 'read');
    return { kind: 'fn', ...name, args: bracketed(cursor) ?? [] };
  }
  if (token.kind === 'name') return variable(cursor, 'read');
  return token.kind === 'keyword' && FUNCTIONS.has(token.text) ? builtin(cursor) : cursor.expected('a value');
}

function builtin(cursor: Cursor): Expression {
  const token = cursor.advance();
  const name = token.text;
  const { fewest = 0, most = 0 } = FUNCTIONS.get(name) ?? {};
  let args: Expression[] = [];
  if (fewest > 0 || (most > 0 && cursor.sees('('))) {
    cursor.expect('(');
    const first = cursor.index;
    args = cursor.list(',', () => {
      if (name.endsWith('BOUND') && cursor.index === first) return arrayName(cursor, 'read');
      if (/^(INPUT\$|EOF|LO[CF])$/.test(name)) cursor.accept('#');
      return expression(cursor);
    });
    cursor.expect(')');
  }
  if (args.length < fewest || args.length > most) {
    const count = fewest === most ? `${most}` : `${fewest} or ${most}`;
    cursor.abandon(cursor.since(token), `${name} takes ${count} argument${most === 1 ? '' : 's'}`);
  }
  if (Object.hasOwn(POLLED_DEVICES, name)) {
    const device = POLLED_DEVICES[name as keyof typeof POLLED_DEVICES];
    cursor.facts.push({ kind: 'poll', device, ...cursor.since(token) });
  }
  return { kind: 'builtin', name, args };
}

/** Null if no bracket follows. */
export function bracketed(cursor: Cursor): Expression[] | null {
  if (!cursor.accept('(')) return null;
  const args = cursor.sees(')') ? [] : cursor.list(',', () => expression(cursor));
  cursor.expect(')');
  return args;
}

function nameOf({ text }: Token): Name {
  const suffix = /[$%&!#]$/.exec(text)?.[0] as Suffix | undefined;
  return suffix === undefined ? { name: text, suffix: '' } : { name: text.slice(0, -1), suffix };
}

export function takeName(cursor: Cursor, wanted: string): Token {
  return cursor.token.kind === 'name' ? cursor.advance() : cursor.expected(wanted);
}

/** Every name that starts with FN is a function's. */
const seesFunctionName = (cursor: Cursor): boolean =>
  cursor.sees('FN') || (cursor.token.kind === 'name' && /^FN[A-Z]/.test(cursor.token.text));

export function functionName(cursor: Cursor, kind: 'read' | 'set'): Name {
  if (!seesFunctionName(cursor)) cursor.expected('a name that starts with FN');
  const first = cursor.token;
  const prefix = cursor.accept('FN') ? 'FN' : '';
  const { name, suffix } = nameOf(takeName(cursor, "the function's name"));
  cursor.facts.push({ kind, name: prefix + name + suffix, ...cursor.since(first) });
  return { name: prefix + name, suffix };
}

export function variable(cursor: Cursor, kind: 'read' | 'set'): VariableUse {
  if (seesFunctionName(cursor)) cursor.expected('a variable');
  const token = takeName(cursor, 'a variable');
  cursor.facts.push({ kind, name: token.text + (cursor.sees('(') ? '(' : ''), start: token.start, end: token.end });
  return { kind: 'variable', ...nameOf(token), subscripts: bracketed(cursor) };
}

/** A name that is an array's even without brackets. */
export function arrayName(cursor: Cursor, kind: 'read' | 'set'): VariableUse {
  const token = takeName(cursor, 'an array');
  cursor.facts.push({ kind, name: `${token.text}(`, start: token.start, end: token.end });
  return { kind: 'variable', ...nameOf(token), subscripts: bracketed(cursor) ?? [] };
}
