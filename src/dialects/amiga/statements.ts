import { command } from './arguments.ts';
import type { Cursor } from './cursor.ts';
import { bracketed, expression, functionName, takeName, variable } from './expression.ts';
import { input, open, print, splitItems } from './input-output.ts';
import type { Expression, Instruction, Label, Statement, Suffix, TrapName, VariableUse } from './syntax.ts';

export const SYNTAX_ERROR = 2;
const TRAPS: readonly TrapName[] = ['MOUSE', 'MENU', 'TIMER', 'BREAK', 'COLLISION'];
const DEF_TYPES: Readonly<Record<string, Suffix>> = { DEFINT: '%', DEFLNG: '&', DEFSNG: '!', DEFDBL: '#', DEFSTR: '$' };
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * The statements up to the end of the row or, within a one-line IF, up to its ELSE.
 * One that the grammar refuses becomes a `fault` and ends the row, since those before it still run.
 */
export function statements(cursor: Cursor, withinIf: boolean = false): Statement[] {
  const found: Statement[] = [];
  for (;;) {
    while (cursor.accept(':'));
    if (cursor.atRowEnd || (withinIf && cursor.sees('ELSE'))) return found;
    const first = cursor.token;
    const fault = cursor.read(() => {
      const actions = cursor.nested(() => [statement(cursor)].flat());
      const mayRunOn = actions[0].kind === 'else' || actions[0].kind === 'elseIf';
      if (!cursor.atStatementEnd && !mayRunOn) cursor.expected('the end of the statement');
      if (cursor.sees('ELSE') && !withinIf) cursor.abandon(cursor.token, 'this ELSE follows no THEN');
      for (const action of actions) found.push({ ...action, ...cursor.since(first) });
    });
    if (fault !== null) {
      cursor.index = cursor.tokens.length - 1;
      found.push({ kind: 'fault', error: SYNTAX_ERROR, message: fault.message, ...cursor.since(first) });
    }
  }
}

function statement(cursor: Cursor): Instruction | Instruction[] {
  const { kind, text } = cursor.token;
  if (kind === 'name') return isAssignment(cursor) ? assignment(cursor) : call(cursor, false);
  if (kind !== 'keyword') cursor.expected('a statement');
  if (text === 'PRINT' || text === 'LPRINT') return print(cursor);
  if (text === 'INPUT' || (text === 'LINE' && cursor.sees('INPUT', 1))) return input(cursor);
  const opened = text === 'OPEN' ? open(cursor) : null;
  if (opened !== null) return opened;
  const { index } = cursor;
  cursor.advance();
  const action = flow(cursor, text) ?? declaration(cursor, text);
  if (action !== null) return action;
  cursor.index = index;
  return command(cursor) ?? cursor.expected('a statement');
}

/** Tells `cell(x,y)=1` from the call `Show (x+1)*3,y`. */
function isAssignment(cursor: Cursor): boolean {
  let ahead = 1;
  for (
    let depth = 0;
    (depth > 0 || (ahead === 1 && cursor.sees('(', 1))) && cursor.peek(ahead).kind !== 'end';
    ahead++
  ) {
    if (cursor.sees('(', ahead)) depth++;
    if (cursor.sees(')', ahead)) depth--;
  }
  return cursor.sees('=', ahead) || cursor.token.text.endsWith('$');
}

function assignment(cursor: Cursor): Instruction {
  const target = variable(cursor, 'set');
  cursor.expect('=');
  return { kind: 'let', target, value: expression(cursor) };
}

function call(cursor: Cursor, afterCall: boolean): Instruction {
  const { text: name } = takeName(cursor, "a subprogram's name");
  const factCount = cursor.facts.length;
  let args: readonly Expression[] = [];
  if (afterCall) args = bracketed(cursor) ?? [];
  else if (!cursor.atStatementEnd) args = cursor.list(',', () => expression(cursor));
  // The subprogram may give a value to any variable that is passed as it stands.
  const passed = args.flatMap((arg) =>
    arg.kind === 'variable' ? arg.name + arg.suffix + (arg.subscripts ? '(' : '') : [],
  );
  for (const fact of cursor.facts.slice(factCount)) {
    if (fact.kind === 'read' && passed.includes(fact.name)) cursor.facts.push({ ...fact, kind: 'set' });
  }
  return { kind: 'call', name, args };
}

const isLineNumber = ({ kind, text }: Cursor['token']): boolean => kind === 'number' && /^\d+$/.test(text);

function label(cursor: Cursor, verb: 'goto' | 'gosub' | 'restore' | 'trap' | 'run'): Label {
  const { token } = cursor;
  if (token.kind !== 'name' && !isLineNumber(token)) cursor.expected('a label or a line number');
  cursor.labels.add(cursor.advance());
  const target = token.kind === 'name' ? token.text : Number(token.text);
  cursor.facts.push({ kind: 'jump', verb, target, start: token.start, end: token.end });
  return { name: String(target), start: token.start, end: token.end };
}

/** For handlers, where 0 stands for none. */
function labelOrZero(cursor: Cursor, verb: 'goto' | 'gosub' | 'trap'): Label | null {
  if (cursor.token.kind !== 'number' || cursor.token.text !== '0') return label(cursor, verb);
  cursor.advance();
  return null;
}

/** After the keyword. Null if it is not one of these. */
function flow(cursor: Cursor, keyword: string): Instruction | Instruction[] | null {
  switch (keyword) {
    case 'LET':
      return assignment(cursor);
    case 'CALL':
      return call(cursor, true);
    case 'IF':
      return ifStatement(cursor);
    case 'ELSEIF': {
      const condition = expression(cursor);
      cursor.expect('THEN');
      return { kind: 'elseIf', condition };
    }
    case 'ELSE':
      return { kind: 'else' };
    case 'END':
      if (cursor.accept('IF')) return { kind: 'endIf' };
      return cursor.accept('SUB') ? { kind: 'endSub' } : null;
    case 'EXIT':
      cursor.expect('SUB');
      return { kind: 'exitSub' };
    case 'WHILE':
      return { kind: 'while', condition: expression(cursor) };
    case 'WEND':
      return { kind: 'wend' };
    case 'FOR':
      return forStatement(cursor);
    case 'NEXT':
      if (cursor.atStatementEnd) return { kind: 'next', counter: null };
      return cursor.list(',', () => ({ kind: 'next', counter: counter(cursor, 'next') }));
    case 'GOTO':
      return { kind: 'goto', label: label(cursor, 'goto') };
    case 'GOSUB':
      return { kind: 'gosub', label: label(cursor, 'gosub') };
    case 'RETURN':
      return { kind: 'return', label: cursor.atStatementEnd ? null : label(cursor, 'goto') };
    case 'RESTORE':
      return { kind: 'restore', label: cursor.atStatementEnd ? null : label(cursor, 'restore') };
    case 'RESUME':
      if (cursor.accept('NEXT')) return { kind: 'resumeNext' };
      return { kind: 'resume', label: cursor.atStatementEnd ? null : labelOrZero(cursor, 'goto') };
    case 'RUN':
      return run(cursor);
    case 'ON':
      return onStatement(cursor);
    default:
      return null;
  }
}

function run(cursor: Cursor): Instruction {
  if (cursor.atStatementEnd) return { kind: 'run', label: null };
  if (cursor.token.kind !== 'string' && !cursor.token.text.endsWith('$')) {
    return { kind: 'run', label: label(cursor, 'run') };
  }
  const args = [expression(cursor)];
  if (cursor.accept(',')) takeName(cursor, 'R');
  return { kind: 'command', name: 'RUN', args };
}

function ifStatement(cursor: Cursor): Instruction {
  const condition = expression(cursor);
  if (!cursor.sees('GOTO')) cursor.expect('THEN');
  if (cursor.atRowEnd) return { kind: 'blockIf', condition };
  const whenTrue = branch(cursor);
  return { kind: 'if', condition, whenTrue, whenFalse: cursor.accept('ELSE') ? branch(cursor) : [] };
}

/** After THEN or ELSE, a name by itself is a label. */
function branch(cursor: Cursor): Statement[] {
  const first = cursor.advance();
  const isLabel = isLineNumber(first) || (first.kind === 'name' && cursor.atStatementEnd);
  if (first.kind !== 'end') cursor.index--;
  const jump: Statement[] = isLabel ? [{ kind: 'goto', label: label(cursor, 'goto'), ...cursor.since(first) }] : [];
  return [...jump, ...statements(cursor, true)];
}

function counter(cursor: Cursor, kind: 'for' | 'next'): VariableUse {
  const { token } = cursor;
  const found = variable(cursor, kind === 'for' ? 'set' : 'read');
  if (found.subscripts !== null || found.suffix === '$') {
    cursor.abandon(cursor.since(token), 'a loop counts in a simple number variable');
  }
  cursor.facts.push({ kind, name: token.text, ...cursor.since(token) });
  return found;
}

function forStatement(cursor: Cursor): Instruction {
  const counted = counter(cursor, 'for');
  cursor.expect('=');
  const first = expression(cursor);
  cursor.expect('TO');
  const last = expression(cursor);
  return { kind: 'for', counter: counted, first, last, step: cursor.accept('STEP') ? expression(cursor) : null };
}

function onStatement(cursor: Cursor): Instruction {
  if (cursor.accept('ERROR')) {
    cursor.expect('GOTO');
    return { kind: 'onError', label: labelOrZero(cursor, 'trap') };
  }
  // ON MENU(0) GOSUB chooses among labels; ON MENU GOSUB sets a trap.
  const trap = TRAPS.find((name) => cursor.sees(name) && cursor.sees(name === 'TIMER' ? '(' : 'GOSUB', 1));
  if (trap !== undefined) {
    cursor.advance();
    const seconds = trap === 'TIMER' ? expression(cursor) : null;
    cursor.expect('GOSUB');
    return { kind: 'onEvent', trap, seconds, label: labelOrZero(cursor, 'gosub') };
  }
  const selector = expression(cursor);
  const isCall = cursor.accept('GOSUB');
  if (!isCall && !cursor.accept('GOTO')) cursor.expected('GOTO or GOSUB');
  const labels = cursor.list(',', () => label(cursor, isCall ? 'gosub' : 'goto'));
  return { kind: isCall ? 'onGosub' : 'onGoto', selector, labels };
}

/** After the keyword. Null if it is not one of these. */
function declaration(cursor: Cursor, keyword: string): Instruction | null {
  switch (keyword) {
    case 'REM':
      return { kind: 'remark' };
    case 'DATA':
      return { kind: 'data', items: splitItems(cursor.advance().text) };
    case 'SUB': {
      const { text: name } = takeName(cursor, "the subprogram's name");
      const declared = parameters(cursor);
      cursor.expect('STATIC');
      return { kind: 'sub', name, parameters: declared };
    }
    case 'DEF': {
      const name = functionName(cursor, 'set');
      const declared = parameters(cursor);
      cursor.expect('=');
      return { kind: 'defFn', ...name, parameters: declared, body: expression(cursor) };
    }
    case 'DECLARE': {
      cursor.expect('FUNCTION');
      // Its parameters are for the reader alone. It may be used with brackets or without.
      const { token } = cursor;
      const { name, suffix } = variable(cursor, 'set');
      for (const used of [token.text, `${token.text}(`])
        cursor.facts.push({ kind: 'set', name: used, ...cursor.since(token) });
      cursor.expect('LIBRARY');
      return { kind: 'declare', name, suffix };
    }
    default:
      if (!Object.hasOwn(DEF_TYPES, keyword)) return null;
      return { kind: 'defType', suffix: DEF_TYPES[keyword], letters: cursor.list(',', () => letters(cursor)).join('') };
  }
}

function parameters(cursor: Cursor): VariableUse[] {
  if (!cursor.accept('(')) return [];
  const declared = cursor.list(',', () => variable(cursor, 'set'));
  cursor.expect(')');
  return declared;
}

function letters(cursor: Cursor): string {
  const letter = (): number => {
    if (cursor.token.kind !== 'name' || cursor.token.text.length > 1) cursor.expected('a letter');
    return LETTERS.indexOf(cursor.advance().text);
  };
  const first = letter();
  return LETTERS.slice(first, (cursor.accept('-') ? letter() : first) + 1);
}
