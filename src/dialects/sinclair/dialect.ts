import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Dialect, Glyph, ParsedLine, Tokenized, TokenizeOptions } from '../../model/dialect.ts';
import { UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import type { Traits } from '../../model/traits.ts';
import { type Header, HeaderFault, headerRow, numberUnder } from '../headers.ts';
import { isContinued } from '../rows.ts';
import { buildLanguage, type Language, type LanguageTable, spellingsOf } from './language.ts';
import { type Setting, scanLine } from './line.ts';
import { type Arithmetic, listLines } from './list.ts';
import { escapeAt, mayStartEscape, type SinclairNotation } from './notation.ts';
import { NO_VALUE } from './number-literal.ts';
import type { HiddenValue } from './numbers.ts';
import { inverseLetters, paletteFor } from './palette.ts';
import { HIGHEST_TYPED_LINE, splitLines } from './program.ts';
import { isCommentRow, readSource } from './source.ts';
import type { Style } from './spelling.ts';
import { tokenizeLines, unstorable } from './tokenize.ts';

/** Turns program areas into rows and back, for a `Container`. */
export interface Translator {
  readonly setting: Setting;
  list(program: Uint8Array): string[];
  /** `firstRow` is the row of the whole text at which `text` starts. */
  tokenize(text: string, firstRow: number): { program: Uint8Array; headers: readonly Header[] };
}

/** A machine's program files. */
export interface Container {
  readonly extensions: readonly string[];
  /** The keys of the headers that it reads. */
  readonly keys: readonly string[];
  recognises(file: NamedFile): boolean;
  list(file: NamedFile, translator: Translator): string[];
  /** May throw `HeaderFault`. */
  pack(
    program: Uint8Array,
    headers: readonly Header[],
    options: { readonly fileName: string; readonly autostart?: number },
    translator: Translator,
  ): Uint8Array;
}

export interface DialectTable {
  readonly id: string;
  readonly title: string;
  readonly language: LanguageTable;
  /** The first is the one that `style` writes. Of those that a text shows, the last is taken. */
  readonly notations: readonly SinclairNotation[];
  readonly style: Style;
  readonly container: Container;
  readonly traits: Traits;
  /** Ways to work out a number's hidden value, by the name that `#! numbers` gives; the machine's own first. */
  readonly arithmetics?: Readonly<Record<string, HiddenValue>>;
}

const HEADER_VERSION = 1;
const COMMON_KEYS: readonly string[] = [
  'version',
  'notation',
  'numbers',
  'verbatim',
  'bytes',
  'unchecked',
  'slots',
  'autoline',
  'Check',
  'Auto',
  'Var',
];

function checkHeaders(
  { title, notations, container }: DialectTable,
  headers: readonly Header[],
  diagnostics: Diagnostic[],
): void {
  for (const header of headers) {
    const { key, value, row } = header;
    if (key === 'version' && (numberUnder([header], key, 9999) ?? 0) > HEADER_VERSION) {
      throw new HeaderFault(header, `this listing's headers are of version ${value}, which needs a newer backissue`);
    }
    if (key === 'notation' && !notations.some(({ id }) => id === value)) {
      throw new HeaderFault(header, `"#! notation" takes one of ${notations.map(({ id }) => id).join(', ')}`);
    }
    if (COMMON_KEYS.includes(key) || container.keys.includes(key)) continue;
    const message = `"#! ${key}" means nothing in ${title}, and is ignored`;
    diagnostics.push({ severity: 'warning', code: 'header', message, row, column: 1 });
  }
}

function arithmeticFor(arithmetics: readonly Arithmetic[], headers: readonly Header[]): HiddenValue {
  const header = headers.findLast(({ key }) => key === 'numbers');
  if (header === undefined) return arithmetics[0][1];
  const named = arithmetics.find(([name]) => name === header.value);
  if (named !== undefined) return named[1];
  throw new HeaderFault(header, `"#! numbers" takes one of ${arithmetics.map(([name]) => name).join(', ')}`);
}

export function sinclairDialect(table: DialectTable): Dialect {
  const { title, notations, container } = table;
  const arithmetics = Object.entries(table.arithmetics ?? { integer: () => NO_VALUE });
  let built: Language | undefined;

  function settingFor(id: string): Setting {
    const notation = notations.find((candidate) => candidate.id === id);
    if (notation === undefined) {
      const choices = notations.map((known) => known.id).join(', ');
      throw new UnusableError(`${title} has no notation "${id}"; choose from ${choices}`);
    }
    built ??= buildLanguage(table.language);
    return { language: built, notation, surroundings: null };
  }

  function translatorFor(notation: string, diagnostics: Diagnostic[]): Translator {
    const setting = settingFor(notation);
    return {
      setting,
      list: (program) => listLines(splitLines(program, setting.language), setting, table.style, arithmetics),
      tokenize: (text, firstRow) => {
        const source = readSource(text, setting, firstRow);
        checkHeaders(table, source.headers, diagnostics);
        const tokenized = tokenizeLines(source, setting, arithmeticFor(arithmetics, source.headers));
        for (const diagnostic of tokenized.diagnostics) diagnostics.push(diagnostic);
        return { program: tokenized.program, headers: source.headers };
      },
    };
  }

  function detectNotation(text: string): string {
    const named = /^#! +notation +(\S+)/m.exec(text)?.[1];
    if (notations.some(({ id }) => id === named)) return named ?? '';
    const code = text.includes('#') ? text.replace(/^[ \t]*#.*/gm, '') : text;
    return (notations.findLast((notation) => notation.shows?.(code)) ?? notations[0]).id;
  }

  function parseLine(text: string, notation?: string): ParsedLine {
    if (isCommentRow(text)) {
      return { number: null, spans: [{ kind: 'comment', start: 0, end: text.length }], facts: [], fault: null };
    }
    const setting = settingFor(notations.find(({ id }) => id === notation)?.id ?? detectNotation(text));
    const continues = isContinued(text) && !setting.notation.plainBackslash;
    const line = continues ? text.slice(0, -1) : text;
    const { number, scanner } = scanLine(line, setting);
    const { spans, facts } = scanner;
    if (number !== null && number > HIGHEST_TYPED_LINE) {
      const { start, end } = spans[0];
      const fault = { start, end, message: `line numbers go up to ${HIGHEST_TYPED_LINE} only` };
      return { number, spans, facts, fault };
    }
    const awaitsRest = continues && scanner.fault !== null && scanner.fault.end === line.length;
    return { number, spans, facts, fault: awaitsRest ? null : scanner.fault };
  }

  function glyphs(text: string, notationId?: string): Glyph[] {
    const setting = settingFor(notationId ?? detectNotation(text));
    const { language, notation } = setting;
    const glyphs: Glyph[] = [];
    for (let start = 0; start < text.length; start++) {
      const found = mayStartEscape(text[start], notation) ? escapeAt(text, start, notation, language) : undefined;
      if (found === undefined) continue;
      const [code] = found.bytes;
      const looksLike = found.bytes.length === 1 ? language.charset.cell(code) : undefined;
      if (looksLike !== undefined) {
        const inverse = !language.extended && language.charset.code(looksLike) !== code;
        glyphs.push({ start, end: start + found.length, looksLike, inverse });
      }
      start += found.length - 1;
    }
    if (!notation.lowerCaseIsInverse || isCommentRow(text)) return glyphs;
    const texts = scanLine(text, setting).scanner.spans.filter(({ kind }) => kind === 'string' || kind === 'comment');
    const letters = texts.flatMap(({ start, end }) => inverseLetters(text, start, end, setting));
    return [...glyphs, ...letters].sort((a, b) => a.start - b.start);
  }

  function uncollapsed(line: string, notation: string): string {
    const emptyBlock = '\\  ';
    if (glyphs(emptyBlock, notation).length === 0) return line;
    return line.replace(/\\\\|\\ (?![ '.:])/g, (found) => (found === '\\ ' ? emptyBlock : found));
  }

  function tokenize(text: string, options: TokenizeOptions = {}): Tokenized {
    const fileName = options.fileName ?? `program${container.extensions[0]}`;
    if (!container.extensions.includes(extensionOf(fileName))) {
      throw new UnusableError(`${fileName}: a file of ${title} must end in ${container.extensions.join(', ')}`);
    }
    const diagnostics: Diagnostic[] = [];
    const translator = translatorFor(options.notation ?? detectNotation(text), diagnostics);
    try {
      const { program, headers } = translator.tokenize(text, 1);
      const bytes = container.pack(program, headers, { ...options, fileName }, translator);
      diagnostics.sort((a, b) => a.row - b.row || a.column - b.column);
      return { file: { name: fileName, bytes }, programBytes: program.length, diagnostics };
    } catch (error) {
      if (!(error instanceof HeaderFault)) throw error;
      throw unstorable([error.diagnostic]);
    }
  }

  function list(file: NamedFile): string {
    const { id } = notations[0];
    const rows = container.list(file, translatorFor(id, []));
    const text = rows.map((row) => `${row}\n`).join('');
    return detectNotation(text) === id ? text : `${headerRow('notation', id)}\n${text}`;
  }

  return {
    id: table.id,
    title,
    keywords: table.language.keywords.map((row) => spellingsOf(row)[0]).filter((text) => /^[A-Z]/.test(text)),
    notations,
    extensions: container.extensions,
    conditionKeywords: ['IF', 'AND', 'OR'],
    needsLineNumbers: true,
    missingLine: 'next',
    unsetVariable: 'error',
    romAddresses: [0, 0x3fff],
    traits: table.traits,
    recognises: container.recognises,
    detectNotation,
    parseLine,
    glyphs,
    uncollapsed,
    palette: (notation) => paletteFor(settingFor(notation)),
    tokenize,
    list,
  };
}
