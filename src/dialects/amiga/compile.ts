// Lays a program out as one list of steps joined by jumps, so that a place in it is a number and needs no host stack.

import type { Diagnostic, DiagnosticCode } from '../../model/diagnostic.ts';
import type { Range } from '../../model/dialect.ts';
import { diagnosticIn } from '../rows.ts';
import { parseRow } from './line.ts';
import { SYNTAX_ERROR } from './statements.ts';
import type { DataItem, Expression, Instruction, Label, Name, Statement } from './syntax.ts';

export type Operation =
  | Exclude<Instruction, { readonly kind: 'if' }>
  /** Goes to the step's `target`: always, or unless the condition holds. */
  | { readonly kind: 'jump' }
  | { readonly kind: 'unless'; readonly condition: Expression };

export interface CompiledStep {
  operation: Operation;
  /** Where a jump leads; for FOR, the step after its NEXT. -1 if there is none. */
  target: number;
  readonly row: number;
  /** The statement's place in its row. */
  readonly range: Range;
  startsRow: boolean;
}

export interface LabelTarget {
  readonly step: number;
  /** The index of the first DATA item from here on. */
  readonly data: number;
  readonly row: number;
}

export interface Program {
  readonly rows: readonly string[];
  readonly steps: readonly CompiledStep[];
  readonly labels: ReadonlyMap<string, LabelTarget>;
  /** The index of each subprogram's `sub` step. */
  readonly subs: ReadonlyMap<string, number>;
  /** What DECLARE FUNCTION has named, by the name without its suffix. */
  readonly declared: ReadonlyMap<string, Name>;
  readonly data: readonly DataItem[];
  readonly syntaxFaults: readonly Diagnostic[];
  /** Faults that no single line shows. */
  readonly structureFaults: readonly Diagnostic[];
}

const WHILE_WITHOUT_WEND = 29;
const WEND_WITHOUT_WHILE = 30;

interface OpenIf {
  readonly first: CompiledStep;
  /** The test that leads to the next ELSEIF, ELSE or END IF; null after ELSE. */
  test: CompiledStep | null;
  readonly exits: CompiledStep[];
}

export const compile = (text: string): Program => new Compiler(text.split('\n')).finish();

class Compiler {
  private readonly rows: readonly string[];
  private readonly steps: CompiledStep[] = [];
  private readonly labels = new Map<string, LabelTarget>();
  private readonly subs = new Map<string, number>();
  private readonly declared = new Map<string, Name>();
  private readonly data: DataItem[] = [];
  private readonly syntaxFaults: Diagnostic[] = [];
  private readonly structureFaults: Diagnostic[] = [];
  private readonly numbers: (number | null)[] = [];
  private readonly ifs: OpenIf[] = [];
  private readonly whiles: number[] = [];
  private readonly fors: CompiledStep[] = [];
  /** The jump over the subprogram that is being read. */
  private overSub: CompiledStep | null = null;
  private row = 0;
  private rowHasStarted = false;
  private range: Range = { start: 0, end: 0 };

  constructor(rows: readonly string[]) {
    this.rows = rows;
    for (const text of rows) {
      const { number, labels, statements, fault } = parseRow(text);
      this.row++;
      this.rowHasStarted = false;
      this.numbers[this.row] = number;
      if (fault)
        this.syntaxFaults.push(diagnosticIn({ row: this.row, number }, 'error', 'syntax', fault.message, fault));
      for (const label of labels) this.define(label);
      for (const statement of statements) this.add(statement);
    }
  }

  finish(): Program {
    this.closeBlocks();
    if (this.overSub) this.spoil(this.overSub, SYNTAX_ERROR, 'this SUB has no END SUB');
    const usesLibrary = this.steps.some(
      ({ operation }) => operation.kind === 'declare' || (operation.kind === 'command' && operation.name === 'LIBRARY'),
    );
    for (const step of this.steps) this.checkNames(step, usesLibrary);
    const { rows, steps, labels, subs, declared, data, syntaxFaults, structureFaults } = this;
    return {
      rows,
      steps,
      labels,
      subs,
      declared,
      data,
      syntaxFaults,
      structureFaults: structureFaults.sort((a, b) => a.row - b.row),
    };
  }

  private report(
    code: DiagnosticCode,
    message: string,
    row: number,
    range: Range,
    severity: Diagnostic['severity'] = 'error',
  ): void {
    const place = { row, number: this.numbers[row] };
    this.structureFaults.push(diagnosticIn(place, severity, code, message, range));
  }

  private define(label: Label): void {
    const earlier = this.labels.get(label.name);
    if (earlier === undefined) {
      this.labels.set(label.name, { step: this.steps.length, data: this.data.length, row: this.row });
    } else {
      this.report('duplicate-label', `row ${earlier.row} has this label too`, this.row, label);
    }
  }

  /** A jump that only passes over other code does not count as running its row. */
  private emit(operation: Operation, counts: boolean = true): CompiledStep {
    const step = { operation, target: -1, row: this.row, range: this.range, startsRow: counts && !this.rowHasStarted };
    this.rowHasStarted ||= counts;
    this.steps.push(step);
    return step;
  }

  private landHere(jump: CompiledStep | null): void {
    if (jump) jump.target = this.steps.length;
  }

  /** Reports a step, and makes it stop the program if it is ever reached. */
  private spoil(step: CompiledStep, error: number, message: string): void {
    step.operation = { kind: 'fault', error, message };
    this.report('unmatched-block', message, step.row, step.range);
  }

  private add(statement: Statement): void {
    this.range = { start: statement.start, end: statement.end };
    switch (statement.kind) {
      case 'remark':
        break;
      case 'data':
        for (const item of statement.items) this.data.push(item);
        break;
      case 'if': {
        let open = this.emit({ kind: 'unless', condition: statement.condition });
        for (const inner of statement.whenTrue) this.add(inner);
        if (statement.whenFalse.length > 0) {
          const exit = this.emit({ kind: 'jump' }, false);
          this.landHere(open);
          open = exit;
          for (const inner of statement.whenFalse) this.add(inner);
        }
        this.landHere(open);
        break;
      }
      case 'blockIf': {
        const test = this.emit({ kind: 'unless', condition: statement.condition });
        this.ifs.push({ first: test, test, exits: [] });
        break;
      }
      case 'elseIf':
      case 'else':
      case 'endIf':
        this.continueIf(statement);
        break;
      case 'while':
        this.whiles.push(this.steps.length);
        this.emit(statement);
        break;
      case 'wend':
        this.closeWhile(this.emit({ kind: 'jump' }));
        break;
      case 'for':
        this.fors.push(this.emit(statement));
        break;
      case 'next':
        this.emit(statement);
        this.closeFor(statement.counter?.name);
        break;
      case 'declare':
        this.declared.set(statement.name, statement);
        this.emit(statement);
        break;
      case 'sub':
        this.openSub(statement);
        break;
      case 'endSub':
        this.closeSub(this.emit(statement));
        break;
      default:
        this.emit(statement);
    }
  }

  private continueIf(statement: Exclude<Instruction, { readonly kind: 'if' }>): void {
    const open = this.ifs.at(-1);
    const isEnd = statement.kind === 'endIf';
    if (open === undefined || (open.test === null && !isEnd)) {
      this.spoil(this.emit(statement), SYNTAX_ERROR, `this ${isEnd ? 'END IF' : 'ELSE'} belongs to no block IF`);
      return;
    }
    if (isEnd) for (const exit of this.ifs.pop()?.exits ?? []) this.landHere(exit);
    else open.exits.push(this.emit({ kind: 'jump' }, false));
    this.landHere(open.test);
    open.test = statement.kind === 'elseIf' ? this.emit({ kind: 'unless', condition: statement.condition }) : null;
    if (open.test === null) this.emit({ kind: 'remark' });
  }

  private closeWhile(wend: CompiledStep): void {
    const head = this.whiles.pop();
    if (head === undefined) {
      this.spoil(wend, WEND_WITHOUT_WHILE, 'this WEND has no WHILE');
    } else {
      wend.target = head;
      this.landHere(this.steps[head]);
    }
  }

  /** Loops pair up as they run; this only finds where a loop of no passes goes on. */
  private closeFor(name: string | undefined): void {
    const at = this.fors.findLastIndex(
      ({ operation }) => operation.kind === 'for' && (name === undefined || operation.counter.name === name),
    );
    if (at >= 0) this.landHere(this.fors.splice(at, 1)[0]);
  }

  private openSub(statement: Extract<Instruction, { readonly kind: 'sub' }>): void {
    this.closeBlocks();
    if (this.overSub) this.spoil(this.overSub, SYNTAX_ERROR, 'this SUB has no END SUB');
    this.overSub = this.emit({ kind: 'jump' }, false);
    const step = this.emit(statement);
    if (this.subs.has(statement.name)) this.spoil(step, SYNTAX_ERROR, 'another SUB has this name');
    else this.subs.set(statement.name, this.steps.length - 1);
  }

  private closeSub(end: CompiledStep): void {
    if (this.overSub === null) {
      this.spoil(end, SYNTAX_ERROR, 'this END SUB has no SUB');
      return;
    }
    this.closeBlocks();
    this.landHere(this.overSub);
    this.overSub = null;
  }

  private closeBlocks(): void {
    for (const { first } of this.ifs.splice(0)) this.spoil(first, SYNTAX_ERROR, 'this IF has no END IF');
    for (const head of this.whiles.splice(0))
      this.spoil(this.steps[head], WHILE_WITHOUT_WEND, 'this WHILE has no WEND');
    for (const { row, range } of this.fors.splice(0)) {
      this.report('unmatched-block', 'this FOR has no NEXT', row, range, 'warning');
    }
  }

  private checkNames(step: CompiledStep, usesLibrary: boolean): void {
    const { operation, row, range } = step;
    if (operation.kind === 'goto' && operation.label && !this.labels.has(operation.label.name)) {
      // After THEN, a name by itself may be a call after all.
      const { name, start } = operation.label;
      if (start === range.start && this.subs.has(name)) {
        step.operation = { kind: 'call', name, args: [] };
        return;
      }
    }
    const labels = 'labels' in operation ? operation.labels : 'label' in operation ? [operation.label] : [];
    for (const label of labels) {
      if (label === null || this.labels.has(label.name)) continue;
      const message = `there is no ${/^\d/.test(label.name) ? 'line' : 'label'} ${this.rows[row - 1].slice(label.start, label.end)}`;
      this.report('missing-line', message, row, label);
    }
    // A name with a suffix is a variable that holds the address of machine code.
    if (operation.kind !== 'call' || usesLibrary || /[%&!#]$/.test(operation.name)) return;
    const sub = this.steps[this.subs.get(operation.name) ?? -1]?.operation;
    if (sub?.kind !== 'sub') {
      const message = `${operation.name} is neither a statement nor a subprogram`;
      this.report('missing-subprogram', message, row, range);
    } else if (sub.parameters.length !== operation.args.length) {
      const message = `${operation.name} takes ${sub.parameters.length} argument${sub.parameters.length === 1 ? '' : 's'}, not ${operation.args.length}`;
      this.report('argument-count', message, row, range);
    }
  }
}
