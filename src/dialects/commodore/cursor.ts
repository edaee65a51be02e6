import type { Range, Span } from '../../model/dialect.ts';
import { LineCursor, matchAt } from '../line-cursor.ts';
import type { CrunchedByte } from './crunch.ts';
import { DATA, keywordOf, PI, REM, SPACE } from './tokens.ts';

/** The interpreter passes over spaces even within a number or a name. After the E, a sign is a token. */
export const NUMBER = /[\d.](?: *\d)*(?: *\.)?(?: *\d)*(?: *E(?: *[\xaa\xab+-])?(?: *\d)*)?|\xff/y;
export const NAME = /[A-Z](?: *[A-Z\d])*(?: *[$%])?/y;
export const STRING = /"[^"]*"?/y;
const DATA_ITEMS = /(?:"[^"]*"?|[^":])*/y;
/** For colouring alone, where a space parts two words. */
const WORD = /[A-Z][A-Z\d]*[$%]?/y;

/** A place in a line's stored bytes, which are kept as a string of as many characters. */
export class Cursor extends LineCursor {
  at = 0;
  private readonly text: string;
  private readonly cells: readonly CrunchedByte[];
  private readonly codes: string;

  constructor(text: string, cells: readonly CrunchedByte[]) {
    super();
    this.text = text;
    this.cells = cells;
    this.codes = cells.map(({ code }) => String.fromCharCode(code)).join('');
  }

  /** Passes over spaces, and gives the keyword or character that comes next, or ''. */
  peek(): string {
    while (this.cells[this.at]?.code === SPACE) this.at++;
    return keywordOf(this.cells[this.at]?.code) ?? this.codes.charAt(this.at);
  }

  get atStatementEnd(): boolean {
    const next = this.peek();
    return next === '' || next === ':';
  }

  accept(symbol: string): boolean {
    if (this.peek() !== symbol || (/^[-+*/^<=>]$/.test(symbol) && this.codes[this.at] === symbol)) return false;
    this.at++;
    return true;
  }

  /** Takes what the pattern matches, and gives it; '' if it does not. */
  take(pattern: RegExp): string {
    this.peek();
    const found = matchAt(pattern, this.codes, this.at)?.[0] ?? '';
    this.at += found.length;
    return found;
  }

  skipStatement(): void {
    this.take(DATA_ITEMS);
  }

  skipLine(): void {
    this.at = this.cells.length;
  }

  /** Passes over spaces, and gives the place for `since`. */
  mark(): number {
    this.peek();
    return this.at;
  }

  since(first: number): Range {
    let last = Math.max(first, this.at - 1);
    while (last > first && this.cells[last]?.code === SPACE) last--;
    const { length } = this.text.trimEnd();
    return { start: this.cells[first]?.start ?? length, end: this.cells[last]?.end ?? length };
  }

  here(): Range {
    return this.since(this.mark());
  }

  expected(what: string): never {
    const first = this.mark();
    const keyword = keywordOf(this.cells[first]?.code);
    if (this.take(WORD) === '' && first < this.cells.length) this.at++;
    const range = this.since(first);
    const found = range.start === range.end ? 'the end of the line' : `"${this.text.slice(range.start, range.end)}"`;
    const isInName = /^[A-Z]/.test(keyword ?? '') && /[A-Z]/.test(this.codes.charAt(first - 1));
    this.abandon(range, `expected ${what}, found ${found}${isInName ? ', which is a keyword even within a name' : ''}`);
  }

  /** Gives the whole line its spans, which the tokens settle whatever the grammar says. */
  colour(): void {
    const add = (kind: Span['kind'], first: number): void => {
      if (this.at > first) this.spans.push({ kind, ...this.since(first) });
    };
    for (this.at = 0; this.peek() !== ''; ) {
      const first = this.at;
      const { code } = this.cells[first];
      if (this.take(STRING)) add('string', first);
      else if (code !== PI && this.take(WORD)) add('name', first);
      else if (this.take(NUMBER)) add('number', first);
      else {
        this.at++;
        add(/^[A-Z]/.test(keywordOf(code) ?? '') ? 'keyword' : 'operator', first);
        const rest = this.mark();
        if (code === REM) this.skipLine();
        else if (code === DATA) this.skipStatement();
        add(code === REM ? 'comment' : 'data', rest);
      }
    }
    this.at = 0;
  }
}
