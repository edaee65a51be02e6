import type { KeywordRow, Role } from './language.ts';

type KeywordEntry = readonly [role: Role, syntax?: string, otherSpellings?: string];

const NUMERIC: KeywordEntry = ['function', 'n n'];
const COMPARISON = '5 nnn ssn';

/** What the ZX81, Spectrum and TS2068 have in common. A machine's table gives the codes, and what is its own. */
const COMMON: Readonly<Record<string, KeywordEntry>> = {
  RND: ['function', '- n'],
  PI: ['function', '- n', 'π'],
  INKEY$: ['function', '- s'],
  ...Object.fromEntries(
    'SIN COS TAN ASN ACS ATN LN EXP INT SQR SGN ABS PEEK USR'.split(' ').map((name) => [name, NUMERIC]),
  ),
  CODE: ['function', 's n'],
  VAL: ['function', 's n'],
  LEN: ['function', 's n'],
  STR$: ['function', 'n s'],
  CHR$: ['function', 'n s'],
  NOT: ['function', 'condition n'],
  OR: ['infix', '2 nnn'],
  AND: ['infix', '3 nnn sns'],
  '=': ['infix', COMPARISON],
  '<': ['infix', COMPARISON],
  '>': ['infix', COMPARISON],
  '<=': ['infix', COMPARISON, '< ='],
  '>=': ['infix', COMPARISON, '> ='],
  '<>': ['infix', COMPARISON, '< >'],
  '+': ['infix', '6 nnn sss'],
  '-': ['infix', '6 nnn'],
  '*': ['infix', '8 nnn'],
  '/': ['infix', '8 nnn'],
  AT: ['word'],
  TAB: ['word'],
  THEN: ['word'],
  TO: ['word'],
  STEP: ['word'],
  PRINT: ['statement', 'print'],
  LPRINT: ['statement', 'print'],
  STOP: ['statement'],
  NEW: ['statement'],
  CLS: ['statement'],
  RETURN: ['statement'],
  COPY: ['statement'],
  DIM: ['statement', 'array'],
  REM: ['statement', 'comment'],
  FOR: ['statement', 'for = n TO n [ STEP n'],
  NEXT: ['statement', 'next'],
  LET: ['statement', 'assignment'],
  IF: ['statement', 'n THEN'],
  PAUSE: ['statement', 'n'],
  POKE: ['statement', 'address , n'],
  RUN: ['statement', '[ run'],
  LOAD: ['statement', 'file'],
  SAVE: ['statement', 'file'],
};

export type Entries = Readonly<Record<string, KeywordEntry>>;

/** Rows for keywords with consecutive codes. Names have spaces between them, and `_` for a space within. */
export function keywordRun(firstCode: number, names: string, own: Entries): KeywordRow[] {
  return names.split(' ').map((name, index) => {
    const text = name.replace('_', ' ');
    const [role, syntax, others] = own[text] ?? COMMON[text];
    return [firstCode + index, role, others === undefined ? text : `${text}|${others}`, syntax];
  });
}
