// INPUT, LINE INPUT and READ.
import { splitItems } from '../../../dialects/amiga/input-output.ts';
import type { DataItem, Instruction, Suffix, VariableUse } from '../../../dialects/amiga/syntax.ts';
import { channelOf, consume, runOut, takeKeys, unread } from './channels.ts';
import { BasicError, Blocked, fail } from './errors.ts';
import { integer, locate } from './evaluate.ts';
import { outputWindow, windowSink } from './output.ts';
import type { Channel, Context } from './task.ts';
import { converted, leadingNumber, type Value } from './values.ts';
import { store, suffixOf } from './variables.ts';

type Input = Extract<Instruction, { kind: 'input' }>;

const LONGEST_LINE = 255;
const FILE_LINE = /^([^\n]*?)(?:\r?\n|$)/;
const FILE_STRING = /^[ \r\n]*(?:"([^"]*)"?[^,\n]*|([^,\n]*?) *\r?(?=[,\n]|$))[,\n]?/;
const FILE_NUMBER = /^\s*([^\s,]*) *\r?[,\n]?/;

/** Null if a number is wanted and the item is not one. */
function itemValue(suffix: Suffix, { text, quoted }: DataItem): Value | null {
  if (suffix === '$') return text;
  const { number, rest } = leadingNumber(text);
  return quoted || !/^(?:'|$)/.test(rest) ? null : converted(suffix, number);
}

export function read(context: Context, target: VariableUse): void {
  const { task, program } = context;
  const item = program.data[task.nextData] ?? fail('outOfData');
  const value = itemValue(suffixOf(task, target), item) ?? fail('syntax', `the DATA item "${item.text}" is no number`);
  task.nextData++;
  store(task, locate(context, target), value);
}

/** Prompts, and blocks until RETURN. The task's `progress` says whether the prompt is out. */
export function typedLine(context: Context, prompt: string, staysOnRow: boolean): string {
  const { task } = context;
  const sink = windowSink(context);
  const window = outputWindow(context);
  if (task.progress === 0) {
    sink.write(prompt);
    task.typed = '';
    task.progress = 1;
  }
  if (window) window.showsCursor = true;
  while (task.keys !== '') {
    const key = takeKeys(task, 1);
    if (key === '\r') {
      if (window) window.showsCursor = false;
      if (!staysOnRow) sink.write('\n');
      task.progress = 0;
      return task.typed;
    }
    const isErasing = key === '\b' && task.typed !== '';
    if (!isErasing && (!/[ -~¡-ÿ]/.test(key) || task.typed.length === LONGEST_LINE)) continue;
    task.typed = isErasing ? task.typed.slice(0, -1) : task.typed + key;
    sink.write(key);
  }
  throw new Blocked('line');
}

/** Null if the line has too few or too many items, or a wrong one. */
function typedValues({ task }: Context, line: string, targets: readonly VariableUse[]): Value[] | null {
  const items = splitItems(line);
  if (items.length !== targets.length) return null;
  try {
    const values = targets.flatMap((target, at) => itemValue(suffixOf(task, target), items[at]) ?? []);
    return values.length === targets.length ? values : null;
  } catch (error) {
    if (error instanceof BasicError) return null;
    throw error;
  }
}

function fromFile(context: Context, channel: Channel, target: VariableUse, wholeLine: boolean): Value {
  const text = unread(context, channel);
  const isString = wholeLine || suffixOf(context.task, target) === '$';
  if (isString ? text === '' : !/\S/.test(text)) runOut(channel);
  const [taken = '', first, second = ''] =
    (wholeLine ? FILE_LINE : isString ? FILE_STRING : FILE_NUMBER).exec(text) ?? [];
  consume(context, channel, taken.length);
  // What was never written in a record is zeros, which are no part of an item.
  const item = channel.mode === 'random' ? (first ?? second).replace(/\0+$/, '') : (first ?? second);
  return isString ? item : leadingNumber(item).number;
}

export function input(context: Context, { file, wholeLine, prompt, staysOnRow, targets }: Input): void {
  const channel = file && channelOf(context, integer(context, file));
  if (channel && channel.device !== 'keyboard') {
    for (const target of targets)
      store(context.task, locate(context, target), fromFile(context, channel, target, wholeLine));
    return;
  }
  for (;;) {
    const line = typedLine(context, channel ? '' : prompt, staysOnRow);
    const values = wholeLine ? [line] : typedValues(context, line, targets);
    if (values !== null) {
      for (const [at, target] of targets.entries()) store(context.task, locate(context, target), values[at]);
      return;
    }
    windowSink(context).write('?Redo from start\n');
  }
}
