import { sameBytes } from '../../formats/bytes.ts';
import { FLOAT_LENGTH } from '../../formats/float5.ts';
import { hexOf } from '../headers.ts';
import type { Keyword, Language } from './language.ts';
import type { HiddenValue } from './numbers.ts';
import { isDigit, isLetter } from './scanner.ts';

export interface Style {
  /** A character in the listed notation, or undefined if only a byte escape will do. */
  write(code: number, language: Language): string | undefined;
  /** Whether a token in a string is written `\{STOP}`, which zmakebas would misread, rather than by number. */
  readonly namesTokens: boolean;
}

/** The text for a run of stored bytes. */
export interface SpeltBytes {
  readonly start: number;
  readonly end: number;
  text: string;
}

export const escaped = (bytes: Uint8Array): string => Array.from(bytes, (code) => `\\{${code}}`).join('');

/** Cuts a line's bytes into pieces, each written in the most readable way that usually reads back. */
export class LineSpelling {
  readonly pieces: SpeltBytes[] = [];
  private readonly body: Uint8Array;
  private readonly language: Language;
  private readonly style: Style;
  private readonly hiddenValue: HiddenValue;
  /** How many hidden values had to be written out. */
  writtenValues = 0;
  private index = 0;
  private lastCharacter = ' ';

  constructor(body: Uint8Array, language: Language, style: Style, hiddenValue: HiddenValue) {
    this.body = body;
    this.language = language;
    this.style = style;
    this.hiddenValue = hiddenValue;
    let previous: Keyword | undefined;
    let digits = '';
    while (this.index < body.length) {
      const code = body[this.index];
      const keyword = language.tokens.get(code);
      const character = language.characterOf(code) ?? '';
      const skipped = language.passesOver(code);
      if (skipped > 0) {
        this.raw(skipped);
        digits = '?';
        continue;
      }
      if (keyword !== undefined) {
        this.keyword(keyword, false);
        if (keyword.text === 'REM') this.comment();
      } else if (character === '"') this.string(previous?.text.startsWith('VAL') ?? false);
      else if (code === language.numberMark) this.hidden(previous?.text === 'BIN' ? `0b0${digits}` : digits);
      else if (character === ':' && language.extended && this.index + 1 < body.length) this.add(': ');
      else this.character();
      const continuesNumber = /\d|\./.test(character) || /^[\d.]+E[+-]?$/i.test(digits + character);
      digits = continuesNumber && character !== '' && digits.length < 80 ? digits.replace('?', '') + character : '';
      if (digits === '' && character !== '(') previous = keyword;
    }
  }

  private add(text: string, length = 1): void {
    const end = Math.min(this.index + length, this.body.length);
    this.pieces.push({ start: this.index, end, text });
    this.index = end;
    this.lastCharacter = text.at(-1) ?? this.lastCharacter;
  }

  private raw(length: number): void {
    this.add(escaped(this.body.subarray(this.index, this.index + length)), length);
  }

  private character(): void {
    const text = this.style.write(this.body[this.index], this.language);
    if (text === undefined) this.raw(Math.max(1, this.language.passesOver(this.body[this.index])));
    else this.add(text);
  }

  private keyword({ text, role, syntax }: Keyword, inString: boolean): void {
    const before = this.lastCharacter;
    const following = this.language.characterOf(this.body[this.index + 1]) ?? '';
    const isWord = isLetter(text[0]);
    const isOperand = role === 'function' || text === 'AT' || text === 'TAB';
    const leads =
      isOperand || role === 'statement' ? /[\w$")]/.test(before) && !(inString && before === '"') : before !== ' ';
    const isLast = this.index + 1 === this.body.length || (following === ':' && text !== 'REM');
    const isBare = role === 'function' && (syntax[0] === '-' || syntax[0] === '#');
    const trails = isBare ? isLetter(following) || isDigit(following) : !isLast && !text.endsWith('#');
    this.add(`${isWord && leads ? ' ' : ''}${text}${isWord && trails ? ' ' : ''}`);
  }

  /** Writes a hidden value only where it is not the one that its digits, would be given, and no slot. */
  private hidden(digits: string): void {
    const value = this.body.subarray(this.index + 1, this.index + 1 + FLOAT_LENGTH);
    if (value.length < FLOAT_LENGTH) {
      this.raw(1 + value.length);
      return;
    }
    const number = Number(digits);
    const isSlot = digits === '' && /[A-Za-z$]/.test(this.lastCharacter);
    const isUsual =
      isSlot ||
      (number < 2 ** 127 && sameBytes(value, this.hiddenValue(digits.startsWith('0b') ? String(number) : digits)));
    if (!isUsual) this.writtenValues++;
    this.add(isUsual ? '' : `\\{NUMBER 0x${hexOf(value)}}`, 1 + FLOAT_LENGTH);
  }

  private textCharacter(namesTokens: boolean): void {
    const code = this.body[this.index];
    const keyword = this.language.tokens.get(code);
    if (keyword !== undefined && namesTokens) this.add(`\\{${keyword.text}}`);
    else this.character();
  }

  private string(forVal: boolean): void {
    const { body, language } = this;
    const { innerQuote } = language;
    this.add('"');
    while (this.index < body.length) {
      const code = body[this.index];
      const keyword = forVal ? language.tokens.get(code) : undefined;
      if (innerQuote.every((part, offset) => body[this.index + offset] === part)) this.add('""', innerQuote.length);
      else if (language.characterOf(code) === '"') {
        this.add('"');
        return;
      } else if (keyword !== undefined && keyword.role !== 'statement') this.keyword(keyword, true);
      else this.textCharacter(this.style.namesTokens);
    }
  }

  private comment(): void {
    const { body, language, style } = this;
    const isText = (code: number): boolean => language.tokens.has(code) || style.write(code, language) !== undefined;
    // Naming the tokens in machine code would only mislead.
    const namesTokens = style.namesTokens && body.subarray(this.index).every(isText);
    while (this.index < body.length) this.textCharacter(namesTokens);
    // Editors trim rows.
    const last = this.pieces[this.pieces.length - 1];
    if (last.text.endsWith(' ')) last.text = escaped(body.subarray(last.start));
  }
}
