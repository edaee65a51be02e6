import { argumentsOf, comparedWith, FLOW, isLiteral, joined, resultOf } from './flows.ts';
import type { Keyword } from './language.ts';
import { binaryLiteral, labelReference, numberLiteral, startsNumber } from './number-literal.ts';
import { isLetter, type KeywordMatch, type Scanner } from './scanner.ts';
import { literalAt, type Purpose, stringLiteral } from './text-literal.ts';
import { anyCase, endOfName, isMeantAsKeyword, nameBetween } from './words.ts';

/** Number or string. */
export type Type = 'n' | 's';

export interface Value {
  readonly type: Type;
  /** Set where the text alone gives the value. */
  readonly constant?: number | string;
  readonly label?: string;
  /** Where a string's text comes from, as a `Flow` names it. */
  readonly from?: readonly string[];
}

export interface VariableUse {
  /** A numeric array's ends in '('. A string's does not: its subscripts cannot be told from a slice. */
  readonly name: string;
  readonly type: Type;
}

const UNKNOWN: Readonly<Record<Type, Value>> = { n: { type: 'n' }, s: { type: 's', from: [FLOW.unknown] } };
const TYPE_NAMES: Readonly<Record<string, string>> = { n: 'a number', s: 'a string' };
const MOST_SOURCES = 32;
const PRIORITY = { not: 4, minus: 9, function: 16 };
const KEYBOARD_PORT = 0xfe;
const KEMPSTON_PORT = 31;

/** Reads an expression that must have the given type. */
export function typed(scanner: Scanner, type: Type, priority = 0, purpose: Purpose = 'text'): Value {
  const start = scanner.startOfNext();
  const value = expression(scanner, priority, purpose);
  if (value.type === type) return value;
  scanner.refuse(scanner.since(start), `expected ${TYPE_NAMES[type]} but found ${TYPE_NAMES[value.type]}`);
  return UNKNOWN[type];
}

/** Reads an expression, as far as its operators bind more tightly than `priority`. */
export function expression(scanner: Scanner, priority = 0, purpose: Purpose = 'text'): Value {
  return scanner.nested(() => operation(scanner, priority, purpose));
}

function operation(scanner: Scanner, priority: number, purpose: Purpose): Value {
  let left = operand(scanner, purpose);
  for (;;) {
    const start = scanner.startOfNext();
    const match = scanner.keywordAt(start, 'infix');
    if (match === null || Number(match.keyword.syntax[0]) <= priority) break;
    const { text, syntax } = match.keyword;
    scanner.takeKeyword(match);
    const right = expression(scanner, Number(syntax[0]), text === '+' && purpose === 'VAL' ? purpose : 'text');
    const types = left.type + right.type;
    const result = syntax.find((signature) => signature.startsWith(types))?.[2] as Type | undefined;
    if (result === undefined) {
      const operands = types === 'ss' ? 'two strings' : `${TYPE_NAMES[left.type]} and ${TYPE_NAMES[right.type]}`;
      scanner.refuse(scanner.range(start, match.end), `"${text}" cannot stand between ${operands}`);
    }
    if (types === 'ss' && result === 'n') noteComparison(scanner, left, right);
    left = result === 's' ? combined(left, right) : UNKNOWN[result ?? left.type];
  }
  return left;
}

/** The string that `+` or AND makes. */
function combined(left: Value, right: Value): Value {
  const from = left.from ?? [];
  return {
    type: 's',
    from: right.from === undefined ? from : [...from, ...right.from].slice(-MOST_SOURCES).map(joined),
  };
}

function noteComparison(scanner: Scanner, ...sides: readonly Value[]): void {
  const sources = sides.flatMap(({ from }) => from ?? []);
  const literal = sources.find(isLiteral);
  const other = sources.find((source) => !isLiteral(source));
  if (literal !== undefined && other !== undefined) scanner.flows.push({ into: comparedWith(other), from: [literal] });
}

export function noteFlow(scanner: Scanner, into: string, { from }: Value): void {
  if (from !== undefined) scanner.flows.push({ into, from });
}

function operand(scanner: Scanner, purpose: Purpose): Value {
  if (scanner.accept('-')) {
    typed(scanner, 'n', PRIORITY.minus);
    return UNKNOWN.n;
  }
  if (scanner.language.extended && scanner.accept('+')) return expression(scanner, PRIORITY.function, purpose);
  const value = primary(scanner, purpose);
  return value.type === 's' && slices(scanner) ? { type: 's', from: value.from?.map(joined) } : value;
}

function primary(scanner: Scanner, purpose: Purpose): Value {
  const first = scanner.peek();
  const start = scanner.position;
  if (startsNumber(scanner)) return { type: 'n', constant: numberLiteral(scanner) };
  if (first === '"') return { type: 's', from: [literalAt(scanner)], constant: stringLiteral(scanner, purpose) };
  if (scanner.accept('(')) {
    const value = expression(scanner, 0, purpose);
    scanner.expect(')');
    return value;
  }
  const label = first === '@' ? labelReference(scanner) : null;
  if (label !== null) return { type: 'n', label };
  const match = scanner.keywordAt(start, 'function');
  if (match !== null && isFunction(scanner, match)) {
    scanner.takeKeyword(match);
    return call(scanner, match.keyword, start);
  }
  if (!isLetter(first) || isStrayKeyword(scanner)) scanner.expected('a value');
  const { name, type } = variable(scanner, false);
  scanner.facts.push({ kind: 'read', name, ...scanner.since(start) });
  return type === 's' ? { type, from: [name] } : UNKNOWN.n;
}

function isFunction(scanner: Scanner, match: KeywordMatch): boolean {
  const { code, syntax } = match.keyword;
  if (code === null) return scanner.at(scanner.nextFrom(match.end)) === '(';
  // BIN may go without digits.
  if (syntax[0] === 'binary' && isMeantAsKeyword(scanner, match, false)) return true;
  return isMeantAsKeyword(scanner, match, syntax[0] !== '-');
}

/** Whether a keyword stands at the cursor that cannot be a variable of the same name. */
function isStrayKeyword(scanner: Scanner): boolean {
  const match = scanner.keywordAt(scanner.position);
  if (match === null || match.keyword.code === null || /[A-Za-z0-9]/.test(scanner.at(match.end))) return false;
  const word = nameBetween(scanner, scanner.position, endOfName(scanner, false));
  if (scanner.surroundings !== null) return !scanner.surroundings.names.has(anyCase(word));
  const next = scanner.nextFrom(match.end);
  return /[0-9."(]/.test(scanner.at(next)) || scanner.keywordAt(next, 'statement') !== null;
}

/** Reads a function's argument, in the form that its row of the table gives. */
function call(scanner: Scanner, { text, syntax: [form, result] }: Keyword, start: number): Value {
  let argument: Value | undefined;
  const purpose = text.startsWith('VAL') ? 'VAL' : text === 'CODE' ? text : 'text';
  switch (form) {
    case '-':
      break;
    case 'n':
    case 's':
      argument = typed(scanner, form, PRIORITY.function, purpose);
      if (purpose === 'VAL') noteFlow(scanner, FLOW.val, argument);
      break;
    case 'any':
      argument = expression(scanner, PRIORITY.function);
      break;
    case 'condition':
      typed(scanner, 'n', PRIORITY.not);
      break;
    case '(n)':
    case '(s)':
    case '(n,n)':
      scanner.expect('(');
      argument = typed(scanner, form[1] as Type, 0, purpose);
      if (form === '(n,n)') {
        scanner.expect(',');
        typed(scanner, 'n');
      }
      scanner.expect(')');
      break;
    case '#':
      if (scanner.accept('#')) typed(scanner, 'n', PRIORITY.function);
      break;
    case 'binary':
      return { type: 'n', constant: binaryLiteral(scanner) };
    case 'user':
      return userFunction(scanner);
  }
  noteCall(scanner, text, argument, start);
  const digits = text === 'VAL' ? argument?.constant : undefined;
  if (typeof digits === 'string' && /^\d+(E\d+)?$/i.test(digits)) return { type: 'n', constant: Number(digits) };
  return text === FLOW.key ? { type: 's', from: [text] } : UNKNOWN[result as Type];
}

export function numberIn(value: Value | undefined): number | null {
  return typeof value?.constant === 'number' ? Math.round(value.constant) : null;
}

function noteCall(scanner: Scanner, name: string, argument: Value | undefined, start: number): void {
  const number = numberIn(argument);
  const port = name === 'IN' && number !== null ? number & 0xff : null;
  if (name === 'USR' && argument?.type === 'n') {
    scanner.facts.push({ kind: 'usr', address: number, ...scanner.since(start) });
  } else if (name === 'INKEY$' || port === KEYBOARD_PORT) {
    scanner.facts.push({ kind: 'poll', device: 'keyboard', ...scanner.since(start) });
  } else if (name === 'STICK' || port === KEMPSTON_PORT) {
    scanner.facts.push({ kind: 'poll', device: 'stick', ...scanner.since(start) });
  }
}

/** Reads a name of one letter, with its `$` if it may have one. */
export function letterName(scanner: Scanner, what: string, mayBeString: boolean): VariableUse {
  const letter = scanner.peek();
  if (!isLetter(letter)) scanner.expected(what);
  const start = scanner.position;
  const next = scanner.nextFrom(start + 1);
  if (/[A-Za-z0-9]/.test(scanner.at(start + 1))) scanner.abandon(scanner.here(), `${what} must be a single letter`);
  const isString = mayBeString && scanner.at(next) === '$';
  scanner.take(isString ? next + 1 : start + 1, 'name');
  return { name: canonical(scanner, letter) + (isString ? '$' : ''), type: isString ? 's' : 'n' };
}

function userFunction(scanner: Scanner): Value {
  const { name, type } = letterName(scanner, "a function's name", true);
  scanner.expect('(');
  if (!scanner.accept(')')) {
    scanner.list(',', () => noteFlow(scanner, argumentsOf(name), expression(scanner)));
    scanner.expect(')');
  }
  return type === 's' ? { type, from: [resultOf(name)] } : UNKNOWN.n;
}

function canonical(scanner: Scanner, name: string): string {
  return scanner.language.extended ? name.toLowerCase() : name.toUpperCase();
}

/** Reads a variable with its subscripts. */
export function variable(scanner: Scanner, isTarget: boolean): VariableUse {
  if (!isLetter(scanner.peek())) scanner.expected('a variable');
  const start = scanner.position;
  const end = endOfName(scanner, isTarget);
  const name = canonical(scanner, nameBetween(scanner, start, end));
  const next = scanner.nextFrom(end);
  const suffix = scanner.at(next);
  scanner.take(suffix === '$' ? next + 1 : end, 'name');
  if (name.length > 1) {
    if (!isTarget && scanner.surroundings?.names.has(anyCase(name)) === false) scanner.strangers++;
    const range = scanner.since(start);
    if (suffix === '$' || suffix === '(') {
      const kind = suffix === '$' ? "a string's" : "an array's";
      const notFunction = isTarget
        ? ''
        : `the ${scanner.language.machine} has no function ${scanner.quoted(range)}, and `;
      scanner.refuse(range, `${notFunction}${kind} name must be a single letter`);
    }
  }
  if (suffix === '$') {
    slices(scanner);
    return { name: `${name}$`, type: 's' };
  }
  if (suffix !== '(') return { name, type: 'n' };
  subscripts(scanner);
  return { name: `${name}(`, type: 'n' };
}

export function subscripts(scanner: Scanner): void {
  scanner.expect('(');
  do typed(scanner, 'n');
  while (scanner.language.numberMark !== null && scanner.accept(','));
  scanner.expect(')');
}

/** Reads any subscripts and slices after a string, and says whether there were some. */
function slices(scanner: Scanner): boolean {
  let found = false;
  while (scanner.language.numberMark !== null && scanner.accept('(')) {
    found = true;
    let isRange: boolean;
    do {
      if (scanner.peek() === ')') break;
      if (!startsWithTo(scanner)) typed(scanner, 'n');
      isRange = scanner.acceptKeyword('TO');
      if (isRange && scanner.peek() !== ')') typed(scanner, 'n');
    } while (!isRange && scanner.accept(','));
    scanner.expect(')');
  }
  return found;
}

function startsWithTo(scanner: Scanner): boolean {
  const match = scanner.keywordAt(scanner.startOfNext(), 'word');
  if (match?.keyword.text !== 'TO') return false;
  return isMeantAsKeyword(scanner, match, scanner.at(scanner.nextFrom(match.end)) !== ')');
}
