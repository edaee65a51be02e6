// Reads a command's arguments by its pattern in commands.ts.
import type { Fault } from '../line-cursor.ts';
import { COMMANDS } from './commands.ts';
import type { Cursor } from './cursor.ts';
import { arrayName, constant, expression, variable } from './expression.ts';
import type { Expression, Instruction } from './syntax.ts';

type ParsedArguments = (Expression | null)[];

/** Null if no command starts here. */
export function command(cursor: Cursor): Instruction | null {
  const first = cursor.token;
  const twoWords = `${first.text} ${cursor.peek(1).text}`;
  const isTwoWords = Object.hasOwn(COMMANDS, twoWords) && cursor.sees(cursor.peek(1).text, 1);
  const name = isTwoWords ? twoWords : first.text;
  if (!Object.hasOwn(COMMANDS, name)) return null;
  cursor.index += isTwoWords ? 2 : 1;
  const args = firstFitting(cursor, COMMANDS[name].split(' / '));
  if (name.startsWith('POKE')) {
    cursor.facts.push({
      kind: 'poke',
      address: args[0]?.kind === 'number' ? args[0].value : null,
      ...cursor.since(first),
    });
  }
  return { kind: 'command', name, args };
}

/** Where no pattern fits, the one that got furthest is blamed. */
function firstFitting(cursor: Cursor, patterns: readonly string[]): ParsedArguments {
  const { index } = cursor;
  const factCount = cursor.facts.length;
  const faults: Fault[] = [];
  let args: ParsedArguments = [];
  for (const pattern of patterns) {
    cursor.index = index;
    cursor.facts.length = factCount;
    const fault = cursor.attempt(() => {
      args = readPattern(cursor, pattern === '' ? [] : pattern.split(' '));
    });
    if (fault === null) return args;
    faults.push(fault);
  }
  const [furthest] = faults.sort((a, b) => b.start - a.start);
  cursor.abandon(furthest, furthest.message);
}

function readPattern(cursor: Cursor, parts: readonly string[]): ParsedArguments {
  const args: ParsedArguments = [];
  const repeatFrom = parts.indexOf('*');
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    if (part === '|' && cursor.atStatementEnd) break;
    if (part !== '|' && part !== '*') args.push(...readPart(cursor, part));
    if (at === parts.length - 1 && repeatFrom >= 0) at = repeatFrom;
  }
  return args;
}

function readPart(cursor: Cursor, part: string): ParsedArguments {
  switch (part) {
    case 'value':
      return [expression(cursor)];
    case 'value?':
      return [cursor.atStatementEnd || cursor.sees(',') ? null : expression(cursor)];
    case 'file':
      cursor.accept('#');
      return [expression(cursor)];
    case 'point':
      return point(cursor);
    case 'point?':
      return cursor.sees('-') ? [null, null, null] : point(cursor);
    case 'target':
      return [variable(cursor, 'set')];
    case 'array':
      return [arrayName(cursor, 'read')];
    default:
      if (part.startsWith('<')) return [oneOf(cursor, part.slice(1, -1).split('|'))];
      cursor.expect(part);
      return [];
  }
}

function point(cursor: Cursor): ParsedArguments {
  const relative = cursor.accept('STEP');
  cursor.expect('(');
  const x = expression(cursor);
  cursor.expect(',');
  const y = expression(cursor);
  cursor.expect(')');
  return [constant(relative ? 1 : 0), x, y];
}

export function oneOf(cursor: Cursor, words: readonly string[]): Expression & { readonly value: string } {
  const { kind, text } = cursor.token;
  if ((kind !== 'name' && kind !== 'keyword') || !words.includes(text)) cursor.expected(words.join(' or '));
  return { kind: 'string', value: cursor.advance().text };
}
