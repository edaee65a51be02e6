import type { Expression, VariableUse } from '../../../dialects/amiga/syntax.ts';
import { type Box, boxBetween, type Point } from '../desktop/surface.ts';
import { fail, ranged } from './errors.ts';
import { evaluate, locate, wholeArray } from './evaluate.ts';
import type { Context, Ref } from './task.ts';
import { asInteger, asNumber, asString, fitted, type Value } from './values.ts';
import { arrayFor } from './variables.ts';

/** A statement of the dialect's table of commands, whose pattern says which arguments it has. */
export type Command = (args: Arguments, context: Context) => void;
export type Commands = Readonly<Record<string, Command>>;

/** A command's arguments by position, each worked out when it is asked for. */
export class Arguments {
  private readonly context: Context;
  private readonly list: readonly (Expression | null)[];

  constructor(context: Context, list: readonly (Expression | null)[]) {
    this.context = context;
    this.list = list;
  }

  get length(): number {
    return this.list.length;
  }

  has(at: number): boolean {
    return Boolean(this.list[at]);
  }

  value(at: number): Value {
    return evaluate(this.context, this.list[at] ?? fail('syntax'));
  }

  values(from: number = 0): Value[] {
    return this.list.slice(from).map((_, at) => this.value(from + at));
  }

  number(at: number, usual?: number): number {
    return usual !== undefined && !this.has(at) ? usual : asNumber(this.value(at));
  }

  /** Rounded, and within the range. */
  integer(at: number, least: number, most: number, usual?: number): number {
    return usual !== undefined && !this.has(at) ? usual : ranged(asInteger(this.value(at)), least, most);
  }

  string(at: number, usual?: string): string {
    return usual !== undefined && !this.has(at) ? usual : asString(this.value(at));
  }

  /** Takes three places. With STEP, it is measured from `origin`. */
  point(at: number, origin: Point = { x: 0, y: 0 }): Point {
    const step = this.list[at];
    const from = step?.kind === 'number' && step.value === 1 ? origin : { x: 0, y: 0 };
    return { x: fitted('%', from.x + this.number(at + 1)), y: fitted('%', from.y + this.number(at + 2)) };
  }

  /** Takes two points; with STEP, the second is measured from the first. */
  box(at: number, origin?: Point): Box {
    const first = this.point(at, origin);
    return boxBetween(first, this.point(at + 3, first));
  }

  isVariable(at: number): boolean {
    return this.list[at]?.kind === 'variable';
  }

  variable(at: number): VariableUse {
    const found = this.list[at];
    return found?.kind === 'variable' ? found : fail('syntax');
  }

  variables(): VariableUse[] {
    return this.list.map((_, at) => this.variable(at));
  }

  ref(at: number): Ref {
    return locate(this.context, this.variable(at));
  }

  /** An array, and the index of the element that is named or else of its first. */
  array(at: number): { readonly ref: Ref; readonly values: (number | string)[]; readonly start: number } {
    const { task } = this.context;
    const variable = this.variable(at);
    const ref = variable.subscripts?.length ? locate(this.context, variable) : wholeArray(task, variable);
    return { ref, values: arrayFor(task, ref, 1).values, start: Math.max(0, ref.index) };
  }

  numbers(at: number): number[] {
    const { values, start } = this.array(at);
    return values.slice(start).map((value) => (typeof value === 'number' ? value : fail('typeMismatch')));
  }
}
