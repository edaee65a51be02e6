// Jumps, loops, subprograms and error handlers, all on the task's own stack.
import type { LabelTarget } from '../../../dialects/amiga/compile.ts';
import type { Expression, Instruction, Label, Suffix, TrapName, VariableUse } from '../../../dialects/amiga/syntax.ts';
import { callLibrary, isRoutine } from '../library/index.ts';
import { fail } from './errors.ts';
import { evaluate, isLibraryFunction, locate, number, wholeArray } from './evaluate.ts';
import { PACE } from './pace.ts';
import { type CallFrame, type Context, type LoopFrame, newScope, type Ref, spend, type Task } from './task.ts';
import { asNumber, converted, numeric, type Value } from './values.ts';
import { fetch, keyOf, store, suffixOf, typeOf } from './variables.ts';

const MAX_FRAMES = 4000;

export const placeOf = ({ program }: Context, { name }: Label): LabelTarget =>
  program.labels.get(name) ?? fail('undefinedLabel');

export function push(task: Task, frame: LoopFrame | CallFrame): void {
  if (task.stack.length === MAX_FRAMES) fail('outOfMemory');
  task.stack.push(frame);
}

export function gosub(context: Context, label: Label): void {
  const { step } = placeOf(context, label);
  push(context.task, { kind: 'gosub', back: context.next, scope: context.task.scope, name: '' });
  context.next = step;
}

/** Takes a call and all above it off the stack. */
function unwind(context: Context, index: number): void {
  const { task } = context;
  for (const frame of task.stack.splice(index).reverse()) {
    if (frame.kind === 'for') continue;
    if (frame.kind === 'gosub' && frame.name !== '') task.traps[frame.name as TrapName].isRunning = false;
    task.scope = frame.scope;
    context.next = frame.back;
  }
}

function leaveAllSubs(context: Context): void {
  const outermost = context.task.stack.findIndex(({ kind }) => kind === 'sub');
  if (outermost >= 0) unwind(context, outermost);
}

export function returnFromGosub(context: Context, label: Label | null): void {
  const { task } = context;
  const index = task.stack.findLastIndex(({ kind }) => kind !== 'for');
  if (task.stack[index]?.kind !== 'gosub') fail('returnWithoutGosub');
  const { scope } = task;
  unwind(context, index);
  if (label === null) return;
  // The label is the handler's, so a subprogram that the trap interrupted is given up.
  if (task.scope !== scope) leaveAllSubs(context);
  context.next = placeOf(context, label).step;
}

/** The open loop with that counter, or the innermost, within the current call; -1 if there is none. */
function loopIndex({ stack }: Task, counter: Ref | null): number {
  for (let index = stack.length - 1; index >= 0; index--) {
    const frame = stack[index];
    if (frame.kind !== 'for') break;
    if (counter === null || (frame.counter.key === counter.key && frame.counter.scope === counter.scope)) return index;
  }
  return -1;
}

const isPast = (value: number, { last, step }: LoopFrame): boolean => (step < 0 ? value < last : value > last);

export function startLoop(context: Context, loop: Extract<Instruction, { kind: 'for' }>, afterNext: number): void {
  const { task } = context;
  const counter = locate(context, loop.counter);
  const typed = (expression: Expression): Value => converted(typeOf(counter), evaluate(context, expression));
  const first = typed(loop.first);
  const last = asNumber(typed(loop.last));
  const frame: LoopFrame = {
    kind: 'for',
    counter,
    last,
    step: loop.step ? asNumber(typed(loop.step)) : 1,
    body: context.next,
  };
  store(task, counter, first);
  const open = loopIndex(task, counter);
  if (open >= 0) task.stack.length = open;
  if (!isPast(asNumber(first), frame)) push(task, frame);
  else context.next = afterNext < 0 ? fail('forWithoutNext') : afterNext;
}

export function repeatLoop(context: Context, counter: VariableUse | null): void {
  const { task } = context;
  const index = loopIndex(task, counter && locate(context, counter));
  const frame = task.stack[index];
  if (frame?.kind !== 'for') fail('nextWithoutFor');
  spend(context, PACE.next);
  store(task, frame.counter, numeric('#', asNumber(fetch(task, frame.counter)) + frame.step));
  const isDone = isPast(asNumber(fetch(task, frame.counter)), frame);
  task.stack.length = isDone ? index : index + 1;
  if (!isDone) context.next = frame.body;
}

export const holds = (context: Context, condition: Expression): boolean => number(context, condition) !== 0;

/** A variable that stands by itself is passed by reference; anything else, even in brackets, by value. */
function argumentFor(context: Context, parameter: VariableUse, argument: Expression): Ref | Value {
  const { task } = context;
  const isArray = argument.kind === 'variable' && argument.subscripts?.length === 0;
  if (isArray !== (parameter.subscripts !== null)) fail('typeMismatch');
  if (argument.kind !== 'variable' || isLibraryFunction(context, argument))
    return converted(suffixOf(task, parameter), evaluate(context, argument));
  if (suffixOf(task, argument) !== suffixOf(task, parameter)) fail('typeMismatch');
  return isArray ? wholeArray(task, argument) : locate(context, argument);
}

/** A name that is no subprogram's: a library's routine, or a variable that holds the address of machine code. */
function callOutside(context: Context, name: string, args: readonly Expression[]): void {
  const { task } = context;
  const [, bare, suffix] = /^(.*?)([%&!#]?)$/.exec(name) ?? [];
  const isSet = keyOf(task, { name: bare, suffix: suffix as Suffix }) in task.scopes[task.scope].scalars;
  const holdsAddress = isSet || (suffix !== '' && task.libraries.length === 0);
  if (holdsAddress && !isRoutine(bare)) fail('unsupported', 'machine code');
  callLibrary(context, bare, args);
}

export function callSub(context: Context, { name, args }: Extract<Instruction, { kind: 'call' }>): void {
  const { task, program } = context;
  const entry = program.subs.get(name) ?? -1;
  const sub = program.steps[entry]?.operation;
  if (sub?.kind !== 'sub') {
    callOutside(context, name, args);
    return;
  }
  if (sub.parameters.length !== args.length) fail('argumentCount');
  if (task.stack.some((frame) => frame.kind === 'sub' && frame.name === name)) fail('subInUse');
  const passed = sub.parameters.map((parameter, at) => argumentFor(context, parameter, args[at]));
  push(task, { kind: 'sub', back: context.next, scope: task.scope, name });
  spend(context, PACE.call);
  task.scopes[name] ??= newScope();
  const { aliases } = task.scopes[name];
  for (const [at, argument] of passed.entries()) {
    const key = keyOf(task, sub.parameters[at]) + (sub.parameters[at].subscripts === null ? '' : '(');
    if (typeof argument !== 'string' && 'key' in argument) {
      aliases[key] = argument;
    } else {
      aliases[key] = { scope: name, key, index: -1 };
      store(task, aliases[key], argument);
    }
  }
  task.scope = name;
  context.next = entry;
}

export function leaveSub(context: Context): void {
  const index = context.task.stack.findLastIndex(({ kind }) => kind === 'sub');
  unwind(context, index < 0 ? fail('syntax', 'no subprogram is running') : index);
}

export function resume(context: Context, to: Label | 'same' | 'next'): void {
  const { task, program } = context;
  const { error } = task;
  if (error === null || !task.isHandlingError) fail('resumeWithoutError');
  if (typeof to === 'string') {
    const { operation, target } = program.steps[error.step];
    const isTest = operation.kind === 'unless' || operation.kind === 'while';
    context.next = to === 'same' ? error.step : isTest ? target : error.step + 1;
    task.scope = error.scope;
  } else {
    const { step } = placeOf(context, to);
    leaveAllSubs(context);
    context.next = step;
  }
  task.isHandlingError = false;
  task.error = { ...error, code: 0 };
}
