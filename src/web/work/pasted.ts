// Tells what is pasted or dropped: a listing, text to be typed, or a saved page's belongings.
import { parseRows } from '../../dialects/rows.ts';
import type { Dialect } from '../../model/dialect.ts';
import { stemOf } from '../../model/file.ts';
import { systems } from '../../systems.ts';
import { lineNumberOf } from '../../text/draft.ts';

const SAMPLE_ROWS = 40;
const ARTICLE_CHARACTERS = 2000;
/** So many rows that are no lines make a text a page, rather than some lines to add. */
const PROSE_ROWS = 3;
const NUMBERED = /^\s*\d+\s*[a-z?]/i;
/** A number and then code, in any BASIC and however it is misread. A mail may have quoted it. */
const LOOKS_LIKE_LINE = /^[\s>]*(\d+)\s*(?=[a-zA-Z?])(?:[A-Z]\w*[A-Z]\b|.*["“=(:])/;
const MARKUP = /^\s*```|<(pre|code|html)\b/im;

export const isShareLink = (text: string): boolean => /^\s*\S*#listing=/.test(text);

const isWholeFile = (text: string): boolean => isShareLink(text) || text.startsWith('#! backissue');

const filledRows = (text: string): string[] => text.split(/\r\n?|\n/).filter((row) => row.trim() !== '');

/** A word by itself may be an answer, and in some BASICs any word is a call. */
function isStatement(row: string, dialect: Dialect): boolean {
  const { fault, spans } = dialect.parseLine(row.replace(/[“”]/g, '"'));
  const hasKeyword = spans.some(({ kind }) => kind === 'keyword') || row.includes('=');
  return fault === null && hasKeyword && spans.length > 1;
}

/** Whether text is a program or an article, and so no answer to a game and no command. */
export function isListing(text: string): boolean {
  const rows = filledRows(text).slice(0, SAMPLE_ROWS);
  if (isWholeFile(text) || (text.length > ARTICLE_CHARACTERS && rows.length > 1)) return true;
  if (MARKUP.test(text) || (text.match(/(?:^|\s)\d+ +[A-Z]{2}/g)?.length ?? 0) >= 3) return true;
  const numbers = rows.flatMap((row) => LOOKS_LIKE_LINE.exec(row)?.[1] ?? []).map(Number);
  if (numbers.some((number, at) => number > numbers[at - 1] + 1)) return true;
  const isLine = (row: string): boolean =>
    NUMBERED.test(row) && systems.some(({ dialect }) => isStatement(row, dialect));
  const lines = rows.filter(isLine).length;
  if (lines >= 2 || (lines === 1 && rows.length <= 2)) return true;
  const statements = (dialect: Dialect): number => rows.filter((row) => isStatement(row, dialect)).length;
  return systems.some(
    ({ dialect }) => !dialect.needsLineNumbers && statements(dialect) >= Math.max(2, rows.length / 2),
  );
}

/** Whether text that lands among the lines of a listing is a file or a page of its own. */
export function isPage(text: string, dialect: Dialect): boolean {
  const isProse = (row: string): boolean => lineNumberOf(row) === null && dialect.parseLine(row).fault !== null;
  return isWholeFile(text) || (filledRows(text).filter(isProse).length >= PROSE_ROWS && isListing(text));
}

/** Whether text is a listing that a BASIC does not take as it stands: damaged, or in another. */
export const isFaultyListing = (text: string, dialect: Dialect, notation: string): boolean =>
  isListing(text) &&
  parseRows(filledRows(text).join('\n'), dialect, notation).some(({ parsed }) => parsed.fault !== null);

/** "Web page, complete" puts a page's pictures, styles and frames in a folder that is named after it. */
export const isPageFolder = (folder: string, neighbours: readonly string[]): boolean =>
  neighbours.some(
    (name) =>
      /\.[sx]?html?$/i.test(name) &&
      /^[-_. ]\p{L}+$/u.test(folder.replace(stemOf(name), '')) &&
      folder.startsWith(stemOf(name)),
  );
