// Expressions. One is always worked out whole, so none is ever part of a saved state.
import type { Expression, Name, Suffix, VariableUse } from '../../../dialects/amiga/syntax.ts';
import { callLibrary } from '../library/index.ts';
import { fail } from './errors.ts';
import { FUNCTIONS } from './functions.ts';
import { addressOfString, addressOfVariable } from './heap.ts';
import { PACE } from './pace.ts';
import { type Context, type Ref, spend, type Task } from './task.ts';
import * as values from './values.ts';
import { arrayAt, elementOf, fetch, keyOf, refOf, suffixOf } from './variables.ts';

const MAX_FN_DEPTH = 12;

export function evaluate(context: Context, expression: Expression): values.Value {
  spend(context, PACE.term);
  switch (expression.kind) {
    case 'number':
      return values.numeric(expression.type, expression.value);
    case 'string':
      return expression.value;
    case 'variable': {
      const { task, parameters } = context;
      if (isLibraryFunction(context, expression)) {
        const value = callLibrary(context, expression.name, expression.subscripts ?? []);
        return values.converted(suffixOf(task, expression), { type: '&', value });
      }
      const parameter = expression.subscripts === null ? parameters?.get(keyOf(task, expression)) : undefined;
      return parameter ?? fetch(task, locate(context, expression));
    }
    case 'group':
      return evaluate(context, expression.operand);
    case 'negate': {
      const { type, value } = values.asNumeric(evaluate(context, expression.operand));
      return values.arithmetic(type, -value);
    }
    case 'not':
      return values.whole(~integer(context, expression.operand));
    case 'binary':
      if (expression.operator === '^') spend(context, PACE.transcendental);
      return values.operate(
        expression.operator,
        evaluate(context, expression.left),
        evaluate(context, expression.right),
      );
    case 'fn':
      return userFunction(context, expression, expression.args);
    case 'builtin':
      return builtin(context, expression.name, expression.args);
  }
}

export const number = (context: Context, expression: Expression): number =>
  values.asNumber(evaluate(context, expression));

export const integer = (context: Context, expression: Expression): number =>
  values.asInteger(evaluate(context, expression));

export const wholeArray = (task: Task, name: Name): Ref => refOf(task, `${keyOf(task, name)}(`);

export function locate(context: Context, variable: VariableUse): Ref {
  const { task } = context;
  if (variable.subscripts === null) return refOf(task, keyOf(task, variable));
  if (variable.subscripts.length === 0) fail('syntax');
  spend(context, PACE.subscript * variable.subscripts.length);
  const subscripts = variable.subscripts.map((subscript) => integer(context, subscript));
  return elementOf(task, wholeArray(task, variable), subscripts);
}

export function isLibraryFunction({ program, task }: Context, name: Name): boolean {
  const declared = program.declared.get(name.name);
  return declared !== undefined && suffixOf(task, declared) === suffixOf(task, name);
}

function addressOf(context: Context, name: 'VARPTR' | 'SADD', argument: Expression): number {
  const { task, world } = context;
  const ref = argument.kind === 'variable' ? locate(context, argument) : null;
  if (name === 'VARPTR') return addressOfVariable(world.heap, task, ref ?? fail('illegalCall'));
  const text = values.asString(ref ? fetch(task, ref) : evaluate(context, argument));
  return addressOfString(world, task.id, text, ref);
}

function builtin(context: Context, name: string, args: readonly Expression[]): values.Value {
  const [first, second] = args;
  if ((name === 'LBOUND' || name === 'UBOUND') && first.kind === 'variable') {
    const { base, bounds } = arrayAt(context.task, wholeArray(context.task, first)) ?? fail('subscript');
    const bound = bounds[second === undefined ? 0 : integer(context, second) - 1] ?? fail('subscript');
    return values.whole(name === 'LBOUND' ? base : bound);
  }
  if (name === 'VARPTR' || name === 'SADD') return values.whole(addressOf(context, name, first));
  const result = FUNCTIONS[name](context, ...args.map((arg) => evaluate(context, arg)));
  spend(context, PACE.term + (typeof result === 'string' ? result.length * PACE.stringByte : 0));
  return result;
}

/** An FN's type goes by the letter after those two. */
export const functionKey = (task: Task, { name, suffix }: Name): string => keyOf(task, { name: name.slice(2), suffix });

function userFunction(context: Context, name: Name, args: readonly Expression[]): values.Value {
  const { task, program, parameters: outer } = context;
  const key = functionKey(task, name);
  const definition = program.steps[task.functions[key]]?.operation;
  if (definition?.kind !== 'defFn') fail('undefinedFunction');
  if (definition.parameters.length !== args.length) fail('syntax');
  if (context.depth === MAX_FN_DEPTH) fail('outOfMemory');
  const typed = (to: string, value: values.Value): values.Value => values.converted(to.at(-1) as Suffix, value);
  const parameters = definition.parameters.map((parameter, at) => {
    const parameterKey = keyOf(task, parameter);
    return [parameterKey, typed(parameterKey, evaluate(context, args[at]))] as const;
  });
  spend(context, PACE.call);
  context.parameters = new Map(parameters);
  context.depth++;
  try {
    return typed(key, evaluate(context, definition.body));
  } finally {
    context.parameters = outer;
    context.depth--;
  }
}
