import type { Range } from '../../model/dialect.ts';
import { type Cursor, NAME, NUMBER, STRING } from './cursor.ts';

/** `any` is what USR may give. */
export type Type = 'number' | 'string' | 'any';

export interface Value {
  readonly type: Type;
  /** Set where the expression is a lone literal. */
  readonly literal?: number | string;
}

export interface VariableUse extends Range {
  /** Only two letters count. An array's ends in '('. */
  readonly name: string;
  readonly type: Type;
}

/** What the machine keeps by itself. */
export const BUILT_IN: readonly string[] = ['TI', 'TI$', 'ST'];

const TYPES: Readonly<Record<string, Type>> = { n: 'number', s: 'string', a: 'any' };
/** The arguments, of which those in capitals may be left out, and after the colon the result. */
const FUNCTIONS = new Map(
  Object.entries({
    'n:n': 'SGN INT ABS SQR RND LOG EXP COS SIN TAN ATN PEEK',
    'a:n': 'FRE POS',
    'a:a': 'USR',
    's:n': 'LEN VAL ASC',
    'n:s': 'STR$ CHR$',
    'sn:s': 'LEFT$ RIGHT$',
    'snN:s': 'MID$',
  }).flatMap(([signature, names]) => names.split(' ').map((name): [string, string[]] => [name, signature.split(':')])),
);

/** The loosest first. */
const OPERATORS: readonly (readonly string[])[] = [['OR'], ['AND'], ['<', '=', '>'], ['+', '-'], ['*', '/'], ['^']];
const COMPARING = 2;
const ADDING = 3;
const RAISING = 5;

/** Where programs read the key that is down, the keys waiting and the joysticks, on either machine. */
const POLLED: Readonly<Record<number, 'keyboard' | 'stick' | 'paddle'>> = {
  197: 'keyboard',
  198: 'keyboard',
  203: 'keyboard',
  653: 'keyboard',
  56320: 'stick',
  56321: 'stick',
  37137: 'stick',
  37151: 'stick',
  37152: 'stick',
  54297: 'paddle',
  54298: 'paddle',
  36872: 'paddle',
  36873: 'paddle',
};

/** Notes an address that may be a control's. Programs often keep it in a variable, so its mention counts. */
export function notePoll(cursor: Cursor, { literal }: Value, first: number): void {
  const device = typeof literal === 'number' ? POLLED[literal] : undefined;
  if (device !== undefined) cursor.facts.push({ kind: 'poll', device, ...cursor.since(first) });
}

function requireType(cursor: Cursor, first: number, found: Type, wanted: Type): void {
  if (found !== wanted && found !== 'any' && wanted !== 'any') {
    cursor.refuse(cursor.since(first), `expected a ${wanted}, found a ${found}`);
  }
}

export function expression(cursor: Cursor, wanted: Type = 'any', level: number = 0): Value {
  const first = cursor.mark();
  const value = cursor.nested(() => operation(cursor, level));
  requireType(cursor, first, value.type, wanted);
  return value;
}

export const number = (cursor: Cursor): Value => expression(cursor, 'number');

function operation(cursor: Cursor, loosest: number): Value {
  const first = cursor.mark();
  let left = operand(cursor);
  for (;;) {
    const sign = cursor.peek();
    const level = OPERATORS.findIndex((signs) => signs.includes(sign));
    if (level < loosest) return left;
    const takesStrings = level === COMPARING || sign === '+';
    if (!takesStrings) requireType(cursor, first, left.type, 'number');
    cursor.expect(sign);
    // A comparison has any of its three signs, in any order, once each.
    for (const seen = [sign]; level === COMPARING; ) {
      const next = OPERATORS[COMPARING].find((each) => !seen.includes(each) && cursor.accept(each));
      if (next === undefined) break;
      seen.push(next);
    }
    const right = expression(cursor, takesStrings ? left.type : 'number', level + 1);
    left = { type: level === ADDING ? right.type : 'number' };
  }
}

function operand(cursor: Cursor): Value {
  while (cursor.accept('+'));
  const first = cursor.mark();
  const digits = cursor.take(NUMBER).replaceAll(' ', '');
  if (digits !== '') {
    const value: Value = { type: 'number', literal: /^[\d.]+$/.test(digits) ? Number(digits) : undefined };
    if (Number(digits) > 0xff) notePoll(cursor, value, first);
    return value;
  }
  const string = cursor.take(STRING);
  if (string !== '') return { type: 'string', literal: string.replaceAll('"', '') };
  if (cursor.accept('-')) return { type: expression(cursor, 'number', RAISING).type };
  if (cursor.accept('NOT')) return { type: expression(cursor, 'number', COMPARING).type };
  if (cursor.peek() === '(') return { type: bracketed(cursor, 'any').type };
  if (cursor.accept('FN')) {
    functionName(cursor, 'read');
    return { type: bracketed(cursor, 'number').type };
  }
  if (FUNCTIONS.has(cursor.peek())) return call(cursor);
  return { type: variable(cursor, 'read', 'a value').type };
}

function bracketed(cursor: Cursor, wanted: Type): Value {
  cursor.expect('(');
  const value = expression(cursor, wanted);
  cursor.expect(')');
  return value;
}

function call(cursor: Cursor): Value {
  const first = cursor.mark();
  const name = cursor.peek();
  const [parameters, result] = FUNCTIONS.get(name) ?? [];
  cursor.expect(name);
  cursor.expect('(');
  const value = expression(cursor, TYPES[parameters[0]]);
  for (const letter of parameters.slice(1)) {
    if (letter < 'a' && cursor.peek() !== ',') break;
    cursor.expect(',');
    number(cursor);
  }
  cursor.expect(')');
  if (name === 'PEEK' && Number(value.literal) <= 0xff) notePoll(cursor, value, first);
  if (name === 'USR') cursor.facts.push({ kind: 'usr', address: null, ...cursor.since(first) });
  return { type: TYPES[result] };
}

function simpleName(cursor: Cursor, what: string): VariableUse {
  const first = cursor.mark();
  const spelt = cursor.take(NAME).replaceAll(' ', '');
  if (spelt === '') cursor.expected(what);
  const name = spelt.replace(/^(\w\w)\w+/, '$1');
  return { name, type: name.endsWith('$') ? 'string' : 'number', ...cursor.since(first) };
}

export function functionName(cursor: Cursor, use: 'set' | 'read'): void {
  const { name, type, start, end } = simpleName(cursor, "a function's name");
  if (type === 'string') cursor.refuse({ start, end }, 'a function can give only a number');
  cursor.facts.push({ kind: use, name: `FN${name}`, start, end });
}

export function variable(cursor: Cursor, use: 'set' | 'read', what: string = 'a variable'): VariableUse {
  let found = simpleName(cursor, what);
  if (cursor.accept('(')) {
    cursor.list(',', () => number(cursor));
    cursor.expect(')');
    found = { ...found, name: `${found.name}(` };
  }
  const { name, start, end } = found;
  if (!BUILT_IN.includes(name)) cursor.facts.push({ kind: use, name, start, end });
  else if (use === 'set' && name !== 'TI$') cursor.refuse(found, `${name} is the machine's own, and cannot be set`);
  return found;
}
