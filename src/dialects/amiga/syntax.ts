// What the parser makes of Amiga BASIC. Names and labels are in upper case.
import type { Range } from '../../model/dialect.ts';

/** Short and long integers, single and double precision. */
export type NumberType = '%' | '&' | '!' | '#';
export type Suffix = NumberType | '$';

export interface Name {
  readonly name: string;
  /** Empty where DEFINT and its kin decide, which they do only as the program runs. */
  readonly suffix: Suffix | '';
}

export interface VariableUse extends Name {
  readonly kind: 'variable';
  /** Null for a scalar, and empty for a whole array. */
  readonly subscripts: readonly Expression[] | null;
}

export type Expression =
  | VariableUse
  | { readonly kind: 'number'; readonly type: NumberType; readonly value: number }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'builtin'; readonly name: string; readonly args: readonly Expression[] }
  | (Name & { readonly kind: 'fn'; readonly args: readonly Expression[] })
  | { readonly kind: 'negate' | 'not' | 'group'; readonly operand: Expression }
  | { readonly kind: 'binary'; readonly operator: string; readonly left: Expression; readonly right: Expression };

/** A label, or a line number in digits. */
export interface Label extends Range {
  readonly name: string;
}

export type PrintItem =
  | { readonly kind: 'value' | 'TAB' | 'SPC' | 'PTAB' | 'USING'; readonly value: Expression }
  | { readonly kind: ',' | ';' };

export type TrapName = 'MOUSE' | 'MENU' | 'TIMER' | 'BREAK' | 'COLLISION';

export interface DataItem {
  readonly text: string;
  readonly quoted: boolean;
}

export type Instruction =
  /** A statement of the table in commands.ts, which says what its arguments are. */
  | { readonly kind: 'command'; readonly name: string; readonly args: readonly (Expression | null)[] }
  | { readonly kind: 'let'; readonly target: VariableUse; readonly value: Expression }
  | {
      readonly kind: 'print';
      readonly to: Expression | 'window' | 'printer';
      readonly items: readonly PrintItem[];
      /** The index of the USING item, whose format takes all that follow; without one, the number of items. */
      readonly usingFrom: number;
    }
  | {
      readonly kind: 'input';
      readonly file: Expression | null;
      readonly wholeLine: boolean;
      readonly prompt: string;
      readonly staysOnRow: boolean;
      readonly targets: readonly VariableUse[];
    }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly whenTrue: readonly Statement[];
      readonly whenFalse: readonly Statement[];
    }
  | { readonly kind: 'blockIf' | 'elseIf' | 'while'; readonly condition: Expression }
  | { readonly kind: 'else' | 'endIf' | 'wend' | 'endSub' | 'exitSub' | 'remark' | 'resumeNext' }
  | {
      readonly kind: 'for';
      readonly counter: VariableUse;
      readonly first: Expression;
      readonly last: Expression;
      readonly step: Expression | null;
    }
  | { readonly kind: 'next'; readonly counter: VariableUse | null }
  | {
      readonly kind: 'goto' | 'gosub' | 'return' | 'resume' | 'restore' | 'run' | 'onError';
      readonly label: Label | null;
    }
  | { readonly kind: 'onGoto' | 'onGosub'; readonly selector: Expression; readonly labels: readonly Label[] }
  | {
      readonly kind: 'onEvent';
      readonly trap: TrapName;
      readonly seconds: Expression | null;
      readonly label: Label | null;
    }
  | { readonly kind: 'sub'; readonly name: string; readonly parameters: readonly VariableUse[] }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | (Name & { readonly kind: 'defFn'; readonly parameters: readonly VariableUse[]; readonly body: Expression })
  /** A library routine that is used as a function. */
  | (Name & { readonly kind: 'declare' })
  | { readonly kind: 'defType'; readonly suffix: Suffix; readonly letters: string }
  | { readonly kind: 'data'; readonly items: readonly DataItem[] }
  /** Stops the program when it is reached, with the error of this number. */
  | { readonly kind: 'fault'; readonly error: number; readonly message: string };

export type Statement = Instruction & Range;
