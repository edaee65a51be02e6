// Refuses what cannot fit any machine from a sample of it, so that it need not be read first.
import { UnusableError } from '../../model/errors.ts';
import type { System } from '../../model/system.ts';
import { type DraftLine, type Grammar, lineNumberOf, sampleOf } from '../../text/draft.ts';
import type { TextBlock } from '../document/blocks.ts';
import type { Recogniser } from './recogniser.ts';

const MOST_BASIC = 2 * 1024 * 1024;
/** A text of more characters than this for each byte of RAM is measured. */
const CHARACTERS_A_BYTE = 2;
const MEASURED_CHARACTERS = 20_000;
const SAMPLE_ROWS = 200;

export const sizeOf = (lines: readonly DraftLine[]): number =>
  lines.reduce((sum, { text }) => sum + text.length + 1, 0);

export function checkAmount(name: string, blocks: readonly TextBlock[], recogniser: Recogniser): void {
  const rows = blocks.flatMap((block) => block.rows);
  if (sizeOf(rows) <= MOST_BASIC) return;
  const sample = sampleOf(rows, SAMPLE_ROWS);
  const code = sample.filter(({ text }) => recogniser.startsStatement(text.slice(0, 400).replace(/^[\s\d]+/, '')));
  if ((sizeOf(rows) * sizeOf(code)) / sizeOf(sample) <= MOST_BASIC) return;
  throw new UnusableError(
    `${name} holds over 2 MiB of BASIC, far more than any machine's RAM; if it is several programs, split it`,
  );
}

/** No machine stores a keyword, an escape or a character of text in less than a byte. */
function leastBytes(text: string, { parse, dialect }: Grammar): number {
  if (!dialect.needsLineNumbers) return text.trim().length;
  return parse(text).spans.reduce((sum, { kind, start, end }) => {
    if (kind !== 'string' && kind !== 'comment' && kind !== 'data') return sum + 1;
    return sum + text.slice(start, end).replace(/\\?\{[^{}]{0,40}\}|\[[^[\]]{0,40}\]|\\..?|%./g, '.').length;
  }, 0);
}

export function checkFitsRam(name: string, system: System, grammar: Grammar, lines: readonly DraftLine[]): void {
  const ramKb = Math.max(...system.ramSizes);
  const { needsLineNumbers } = grammar.dialect;
  if (sizeOf(lines) <= ramKb * 1024 * (needsLineNumbers ? CHARACTERS_A_BYTE : 1)) return;
  const code = lines.filter(({ text }) => !text.startsWith('#'));
  const stored = needsLineNumbers
    ? [...new Map(code.map((line) => [lineNumberOf(line.text) ?? line, line])).values()]
    : code;
  const size = sizeOf(stored);
  const sample = sampleOf(stored, Math.ceil((stored.length * MEASURED_CHARACTERS) / (size + 1)));
  const texts = sample.map(({ text }) => text.slice(0, MEASURED_CHARACTERS));
  const total = (measure: (text: string) => number): number => texts.reduce((sum, text) => sum + measure(text), 0);
  const needed = Math.round(
    (size * total((text) => leastBytes(text, grammar))) / total(({ length }) => length + 1) / 1024,
  );
  if (needed > ramKb)
    throw new UnusableError(`${name} needs at least ${needed}K, and the ${system.title} has ${ramKb}K of RAM`);
}
