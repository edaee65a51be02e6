import {
  expression,
  letterName,
  noteFlow,
  numberIn,
  subscripts,
  type Type,
  typed,
  type Value,
  type VariableUse,
  variable,
} from './expression.ts';
import { argumentsOf, FLOW, resultOf } from './flows.ts';
import type { Keyword } from './language.ts';
import { hiddenValue } from './number-literal.ts';
import { isLetter, type Scanner } from './scanner.ts';
import { comment } from './text-literal.ts';
import { isMeantAsKeyword } from './words.ts';

type SyntaxRule = (scanner: Scanner, keyword: Keyword, start: number) => void;
type Verb = 'goto' | 'gosub' | 'restore' | 'trap' | 'run';

const COLOURS: readonly string[] = ['INK', 'PAPER', 'FLASH', 'BRIGHT', 'INVERSE', 'OVER'];
const PRINT_WORDS: readonly string[] = ['AT', 'TAB', ...COLOURS];

function jump(scanner: Scanner, verb: Verb): void {
  const start = scanner.startOfNext();
  const value = typed(scanner, 'n');
  scanner.facts.push({ kind: 'jump', verb, target: value.label ?? numberIn(value), ...scanner.since(start) });
}

function target(scanner: Scanner): VariableUse {
  const start = scanner.startOfNext();
  const found = variable(scanner, true);
  scanner.facts.push({ kind: 'set', name: found.name, ...scanner.since(start) });
  return found;
}

function inputTarget(scanner: Scanner): Type {
  const start = scanner.startOfNext();
  const { name, type } = target(scanner);
  scanner.flows.push({ into: name, from: [FLOW.unknown] });
  scanner.facts.push({ kind: 'input', type: type === 's' ? 'string' : 'number', ...scanner.since(start) });
  return type;
}

function loopVariable(scanner: Scanner, kinds: readonly ('for' | 'next' | 'set')[]): void {
  const start = scanner.startOfNext();
  const { name } = letterName(scanner, "a loop's variable", false);
  for (const kind of kinds) scanner.facts.push({ kind, name, ...scanner.since(start) });
}

/** Takes one of `words` unless it is meant as a variable, and returns it. */
function acceptAmong(scanner: Scanner, words: readonly string[]): string | null {
  const start = scanner.startOfNext();
  const match = scanner.keywordAt(start);
  if (match === null || !words.includes(match.keyword.text) || !isMeantAsKeyword(scanner, match, true)) return null;
  scanner.takeKeyword(match);
  return match.keyword.text;
}

function numberPair(scanner: Scanner): void {
  typed(scanner, 'n');
  scanner.expect(',');
  typed(scanner, 'n');
}

function printItem(scanner: Scanner): void {
  const word = acceptAmong(scanner, PRINT_WORDS);
  if (word === 'AT') numberPair(scanner);
  else if (word !== null || (scanner.language.extended && scanner.accept('#'))) typed(scanner, 'n');
  else expression(scanner);
}

function inputItem(scanner: Scanner): void {
  const start = scanner.startOfNext();
  if (scanner.accept('(')) {
    items(scanner, printItem);
    scanner.expect(')');
  } else if (acceptAmong(scanner, ['LINE']) !== null) {
    if (inputTarget(scanner) !== 's') scanner.refuse(scanner.since(start), 'LINE takes a string variable');
  } else {
    const match = scanner.keywordAt(start);
    const startsItem =
      match !== null && (match.keyword.role === 'function' || PRINT_WORDS.includes(match.keyword.text));
    const isKeyword = startsItem && isMeantAsKeyword(scanner, match, match.keyword.syntax[0] !== '-');
    if (isLetter(scanner.peek()) && !isKeyword) inputTarget(scanner);
    else printItem(scanner);
  }
}

function items(scanner: Scanner, item: (scanner: Scanner) => void): void {
  let separated = true;
  while (!scanner.atStatementEnd() && scanner.peek() !== ')') {
    if (scanner.accept(';') || scanner.accept(',') || (scanner.language.extended && scanner.accept("'"))) {
      separated = true;
    } else {
      if (!separated) scanner.expected('";" or ","');
      item(scanner);
      separated = false;
    }
  }
}

function defineFunction(scanner: Scanner): void {
  const { name, type } = letterName(scanner, "a function's name", true);
  const parameters: string[] = [];
  scanner.expect('(');
  if (scanner.peek() !== ')') {
    scanner.list(',', () => {
      parameters.push(letterName(scanner, 'a parameter', true).name);
      hiddenValue(scanner, null);
    });
  }
  scanner.expect(')');
  scanner.expect('=');
  const before = scanner.facts.length;
  noteFlow(scanner, resultOf(name), typed(scanner, type));
  for (const into of parameters) scanner.flows.push({ into, from: [argumentsOf(name)] });
  const isParameter = new Set(parameters);
  for (const fact of scanner.facts.splice(before)) {
    if (fact.kind !== 'read' || !isParameter.has(fact.name)) scanner.facts.push(fact);
  }
}

/** The arguments of commands for drives, whose syntax is up to the interface that is plugged in. */
function device(scanner: Scanner): void {
  while (!scanner.atStatementEnd()) {
    if ([...',;#*!/'].some((symbol) => scanner.accept(symbol))) continue;
    if (acceptAmong(scanner, ['TO']) === null) expression(scanner);
  }
}

function fileName(scanner: Scanner): Value {
  // Microdrives and disk interfaces mark their files with one of these.
  let isOnDrive = false;
  while (scanner.language.extended && [...'*/!'].some((mark) => scanner.accept(mark))) isOnDrive = true;
  if (!isOnDrive) return typed(scanner, 's');
  let name = typed(scanner, 's');
  while (scanner.accept(';') || scanner.accept(',')) name = expression(scanner);
  return name;
}

function fileContents(scanner: Scanner, command: string): 'program' | 'code' | 'data' {
  const isSave = command === 'SAVE';
  if (!scanner.language.extended || command === 'MERGE') return 'program';
  if (scanner.acceptKeyword('SCREEN$')) return 'code';
  if (scanner.acceptKeyword('CODE')) {
    if (isSave) numberPair(scanner);
    else if (!scanner.atStatementEnd()) {
      typed(scanner, 'n');
      if (scanner.accept(',')) typed(scanner, 'n');
    }
    return 'code';
  }
  if (scanner.acceptKeyword('DATA')) {
    const start = scanner.startOfNext();
    const array = letterName(scanner, "an array's name", true);
    const name = array.type === 's' ? array.name : `${array.name}(`;
    scanner.facts.push({ kind: command === 'LOAD' ? 'set' : 'read', name, ...scanner.since(start) });
    scanner.expect('(');
    scanner.expect(')');
    return 'data';
  }
  if (isSave && scanner.acceptKeyword('LINE')) typed(scanner, 'n');
  return 'program';
}

/** The rules that a statement's syntax may name, besides symbols, keywords, and `[` before a part that may be left out. */
const RULES: Readonly<Record<string, SyntaxRule>> = {
  n: (scanner) => void typed(scanner, 'n'),
  s: (scanner) => void typed(scanner, 's'),
  goto: (scanner) => jump(scanner, 'goto'),
  gosub: (scanner) => jump(scanner, 'gosub'),
  restore: (scanner) => jump(scanner, 'restore'),
  run: (scanner) => jump(scanner, 'run'),
  for: (scanner) => loopVariable(scanner, ['for', 'set']),
  next: (scanner) => loopVariable(scanner, ['next']),
  print: (scanner) => items(scanner, printItem),
  prompts: (scanner) => {
    if (scanner.atStatementEnd()) scanner.expected('something to ask for or print');
    items(scanner, inputItem);
  },
  input: (scanner) => void inputTarget(scanner),
  targets: (scanner) => scanner.list(',', () => scanner.flows.push({ into: target(scanner).name, from: [FLOW.data] })),
  values: (scanner) => scanner.list(',', () => noteFlow(scanner, FLOW.data, expression(scanner))),
  comment,
  device,
  drive: (scanner) => {
    if (!/[#*!/]/.test(scanner.peek())) typed(scanner, 's');
    device(scanner);
  },
  function: defineFunction,
  assignment: (scanner) => {
    const { name, type } = target(scanner);
    scanner.expect('=');
    noteFlow(scanner, name, typed(scanner, type));
  },
  array: (scanner) => {
    const start = scanner.startOfNext();
    const { name, type } = letterName(scanner, "an array's name", scanner.language.numberMark !== null);
    scanner.facts.push({ kind: 'set', name: type === 's' ? name : `${name}(`, ...scanner.since(start) });
    subscripts(scanner);
  },
  address: (scanner) => {
    const start = scanner.startOfNext();
    const address = numberIn(typed(scanner, 'n'));
    scanner.facts.push({ kind: 'poke', address, ...scanner.since(start) });
  },
  colours: (scanner) => {
    while (acceptAmong(scanner, COLOURS) !== null) {
      typed(scanner, 'n');
      if (!scanner.accept(',')) scanner.expect(';');
    }
  },
  stream: (scanner) => {
    if (!scanner.accept('#')) return;
    typed(scanner, 'n');
    if (!scanner.atStatementEnd() && !scanner.accept(';')) scanner.expect(',');
  },
  tape: (scanner, { text }, start) => {
    scanner.facts.push({
      kind: text === 'SAVE' ? 'save' : 'load',
      name: null,
      what: 'program',
      ...scanner.since(start),
    });
  },
  file: (scanner, { text }, start) => {
    const { constant } = fileName(scanner);
    const what = fileContents(scanner, text);
    if (text === 'VERIFY') return;
    const name = typeof constant === 'string' ? constant : null;
    scanner.facts.push({ kind: text === 'SAVE' ? 'save' : 'load', name, what, ...scanner.since(start) });
  },
  registers: (scanner) => scanner.list(';', () => numberPair(scanner)),
  bounds: (scanner) => {
    if (scanner.peek() !== ',') typed(scanner, 'n');
    scanner.expect(',');
    if (!scanner.atStatementEnd()) typed(scanner, 'n');
  },
  handler: (scanner) => {
    if (scanner.acceptKeyword('GO TO')) jump(scanner, 'trap');
    else if (!scanner.acceptKeyword('CONTINUE') && !scanner.acceptKeyword('RESET')) {
      scanner.expected('GO TO, CONTINUE or RESET');
    }
  },
};

function refuseCommand(scanner: Scanner): never {
  const range = scanner.here();
  const word = scanner.quoted(range);
  const rest = scanner.cells.slice(scanner.position, scanner.position + 80);
  if (/^[a-z][a-z0-9]*\$? *(\([^=]*\))? *=/i.test(rest)) scanner.abandon(range, 'an assignment needs LET');
  if (/^\d/.test(rest)) scanner.abandon(range, `expected a command but found ${word}; a jump needs GO TO`);
  if (isLetter(rest[0])) scanner.abandon(range, `the ${scanner.language.machine} has no command ${word}`);
  scanner.expected('a command');
}

/** Reads one statement, or an IF as far as its THEN. */
export function statement(scanner: Scanner): void {
  const start = scanner.startOfNext();
  const match = scanner.keywordAt(start, 'statement') ?? refuseCommand(scanner);
  const { keyword } = match;
  scanner.takeKeyword(match);
  for (const part of keyword.syntax) {
    if (part === '[') {
      if (scanner.atStatementEnd()) break;
    } else if (part in RULES) RULES[part](scanner, keyword, start);
    else if (!isLetter(part[0])) scanner.expect(part);
    else if (!scanner.acceptKeyword(part)) scanner.expected(part);
  }
  if (keyword.syntax.at(-1) === 'THEN' || scanner.atStatementEnd()) return;
  if (scanner.peek() === ':') {
    scanner.abandon(scanner.here(), `the ${scanner.language.machine} takes only one statement on a line`);
  }
  scanner.expected(`the end of the ${keyword.text} statement`);
}
