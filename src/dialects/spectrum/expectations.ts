// Which Spectrum a program was written on, where it would go wrong on another.
import { firstProgram, readTape } from '../../formats/sinclair/tape.ts';
import type { Dialect } from '../../model/dialect.ts';
import type { NamedFile } from '../../model/file.ts';

const PORT = String.raw`IN (?:VAL )?(?:"\d+"|\([^()]*(?:\([^()]*\)[^()]*)*\)|\w+(?:\([^()]*\))?)`;
const BRACKETS = String.raw`(?:\([^()]*\))?`;
const NUMBER = String.raw`(?:VAL ")?(BIN [01]+|\d+)"?`;
const RELATION = String.raw`\)?(?:<>|<=|>=|[-=<>])\(?`;
const GRAPHICS_IN_16K = { first: 32600, last: 32767 };
const KEY_BITS = 0x1f;
const IDLE = { issue2: 255, issue3: 191 };

/** A listing with the number in place of each variable that is only ever given that one. */
function withConstants(text: string): string {
  const numbers = new Map<string, string | undefined>();
  for (const [, name, number] of text.matchAll(/\b(?:LET|FOR|READ|INPUT) (\w+)(?:=(\d+)(?=:|$))?/gm)) {
    numbers.set(name, numbers.has(name) ? undefined : number);
  }
  return text.replace(/(?<!LET )\b[a-z]\w*\b(?![$(])/gi, (name) => numbers.get(name) ?? name);
}

/** A pattern for a reading of a port: IN itself, or a variable, array or function that is given one or a copy of one. */
function readingIn(text: string): string {
  const withNamesFor = (reading: string): string => {
    const setting = new RegExp(String.raw`(?:LET |DEF (?=FN))((?:FN )?\w+)${BRACKETS}=${reading}(?=:|$)`, 'gm');
    const names = new Set([...text.matchAll(setting)].map(([, name]) => `${name}${BRACKETS}`));
    return `(?:${[PORT, ...names].join('|')})`;
  };
  return `\\b${withNamesFor(withNamesFor(PORT))}`;
}

/** The numbers that a listing compares with, or takes from, what it reads by IN. */
function comparedNumbers(text: string): number[] {
  const reading = readingIn(text);
  const comparison = new RegExp(`${reading}${RELATION}${NUMBER}|\\b${NUMBER}${RELATION}${reading}(?!\\w)`, 'gi');
  return [...text.replace(new RegExp(`LET \\w+${BRACKETS}=`, 'g'), '').matchAll(comparison)].map(
    ([, after, before]) => {
      const digits = after ?? before;
      return Number(digits.replace('BIN ', '0b'));
    },
  );
}

/** A program's lines, if its stored bytes match: most do not, and listing takes time. */
function linesIf(stored: RegExp, dialect: Dialect, file: NamedFile): string {
  const { program } = firstProgram(file.name, readTape(file));
  if (!stored.test(Array.from(program, (byte) => String.fromCharCode(byte)).join(''))) return '';
  return dialect.list(file).replace(/^#.*/gm, '');
}

/** Whether a program pokes its graphics where a 16K Spectrum keeps them, and needs no more memory than that has. */
export function expects16K(dialect: Dialect, file: NamedFile): boolean {
  const text = linesIf(/32[5-7]\d\d/, dialect, file);
  const addresses = [...text.matchAll(/(?:POKE|PEEK|USR|CLEAR|CODE|=|TO) ?\(?(?:VAL ")?(\d{5})\b/g)].map(([, digits]) =>
    Number(digits),
  );
  const printsGraphics = /\\[a-u]|CHR\$ \(?1(?:4[3-9]|5\d|6[0-4])/.test(text);
  const findsThem = /USR \(?(?:"|CHR\$|[a-z]\$)|2367[56]/i.test(text);
  const highest = Math.max(...addresses);
  return printsGraphics && !findsThem && highest >= GRAPHICS_IN_16K.first - 1 && highest <= GRAPHICS_IN_16K.last;
}

/**
 * With no key down, the keyboard's port reads 255 on an Issue 2 and 191 on an Issue 3, and listings compare the whole
 * byte. This says whether more of a program's tests suit an Issue 3.
 */
export function expectsIssue3(dialect: Dialect, file: NamedFile): boolean {
  const numbers = comparedNumbers(withConstants(linesIf(/\xbf[\x28\xb0\w]/, dialect, file)));
  const votesFor = (idle: number): number => numbers.filter((number) => (number | KEY_BITS) === idle).length;
  return votesFor(IDLE.issue3) > votesFor(IDLE.issue2);
}
