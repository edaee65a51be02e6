import type { Instruction, PrintItem } from '../../../dialects/amiga/syntax.ts';
import { ranged } from './errors.ts';
import { evaluate, integer } from './evaluate.ts';
import { Format, numberText } from './format.ts';
import { fileSink, outputWindow, printerSink, type Sink, windowSink } from './output.ts';
import type { Context } from './task.ts';
import { asString, MAX_STRING, type Value } from './values.ts';

/** An item may have to wait for a key, so the task's `progress` counts those that are done. */
export function print(context: Context, { to, items, usingFrom }: Extract<Instruction, { kind: 'print' }>): void {
  const { task } = context;
  const sink =
    to === 'window'
      ? windowSink(context)
      : to === 'printer'
        ? printerSink(context)
        : fileSink(context, integer(context, to));
  for (; task.progress < usingFrom; task.progress++) printItem(context, sink, items[task.progress]);
  const [using, ...rest] = items.slice(usingFrom);
  if (using?.kind === 'USING') {
    const format = new Format(asString(evaluate(context, using.value)));
    for (const item of rest) {
      if (item.kind === 'value') sink.write(format.next(evaluate(context, item.value)));
      else if ('value' in item) printItem(context, sink, item);
    }
    sink.write(format.rest());
  }
  if ((items.at(-1)?.kind ?? 'value') === 'value') sink.write('\n');
}

function printItem(context: Context, sink: Sink, item: PrintItem): void {
  if (!('value' in item)) {
    const { zone } = context.task;
    const gap = zone - (sink.column() % zone);
    if (item.kind === ',') sink.write(sink.column() + gap + zone > sink.width ? '\n' : ' '.repeat(gap));
  } else if (item.kind === 'value') {
    const value = evaluate(context, item.value);
    const text = typeof value === 'string' ? value : `${numberText(value)} `;
    // A number is never broken over two lines.
    if (typeof value !== 'string' && sink.column() > 0 && sink.column() + text.length > sink.width) sink.write('\n');
    sink.write(text);
  } else {
    moveTo(context, sink, item.kind, Math.max(0, ranged(integer(context, item.value), -MAX_STRING, MAX_STRING)));
  }
}

function moveTo(context: Context, sink: Sink, kind: string, amount: number): void {
  if (kind === 'PTAB') {
    const window = outputWindow(context);
    if (window) window.cursor = { x: amount, y: window.cursor.y };
  } else if (kind === 'SPC') {
    sink.write(' '.repeat(amount % sink.width));
  } else {
    const column = Math.max(0, amount - 1) % sink.width;
    if (sink.column() > column) sink.write('\n');
    sink.skip(column - sink.column());
  }
}

/** WRITE: as INPUT# reads it back. */
export function writeValues(sink: Sink, values: readonly Value[]): void {
  sink.write(
    `${values.map((value) => (typeof value === 'string' ? `"${value}"` : numberText(value).trim())).join(',')}\n`,
  );
}
