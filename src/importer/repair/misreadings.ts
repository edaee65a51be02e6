// What OCR has misread or a typist has slipped on, and errata have not mended.
import { bridgesGap } from '../../dialects/check/fixes.ts';
import { eatenRows } from '../../dialects/check/index.ts';
import { type CodeCheck, ocrRepairs, seemsScanned } from '../../dialects/ocr/index.ts';
import { diagnosticIn } from '../../dialects/rows.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { LineChecksum } from '../../model/dialect.ts';
import { type Draft, faultsOf, type Grammar, lineNumberOf, textOf } from '../../text/draft.ts';
import { eachLine } from '../../text/line-edits.ts';

const REASONS = {
  certain: 'It was misread: only this reading fits the grammar and the rest of the program.',
  likely: 'It cannot have been meant as it stands, and this is the likeliest reading.',
};

/** The lines that differ from the codes printed beside them. */
export function checksumFaults(
  { lines }: Draft,
  { notation }: Grammar,
  checksum: LineChecksum | undefined,
): Diagnostic[] {
  return lines.flatMap(({ text, printedCode }, index) => {
    const code = printedCode === undefined ? null : (checksum?.of(text, notation) ?? null);
    if (code === null || code === printedCode) return [];
    const message = `its code is ${code}, but ${printedCode} is printed`;
    return diagnosticIn({ row: index + 1, number: lineNumberOf(text) }, 'error', 'checksum', message);
  });
}

/** Applies the certain repairs, and with `guesses` the likely ones. Any other becomes a note. */
export function repairMisreadings(
  draft: Draft,
  grammar: Grammar,
  checksum: LineChecksum | undefined,
  guesses: boolean,
): Draft {
  const { dialect, notation } = grammar;
  const text = textOf(draft);
  const isFaulty = faultsOf(text, grammar).length + checksumFaults(draft, grammar, checksum).length > 0;
  if (!isFaulty && !seemsScanned(text)) return draft;

  const agrees: CodeCheck = (row, line) => {
    const { printedCode } = draft.lines[row - 1];
    return printedCode === undefined ? undefined : checksum && checksum.of(line, notation) === printedCode;
  };
  const eaten = eatenRows(text, dialect, notation);
  const repairs = new Map(ocrRepairs(text, dialect, notation, agrees).map((repair) => [repair.row, repair]));
  return eachLine(draft, grammar, (_text, _grammar, row) => {
    const repair = repairs.get(row);
    if (repair === undefined || (eaten.has(row) && bridgesGap(repair))) return [];
    const { after, certain, likely } = repair;
    if (certain || (likely && guesses))
      return [{ kind: 'repair', after, certain, reason: REASONS[certain ? 'certain' : 'likely'] }];
    const reason = `It was left as it is, but may be a misreading of: ${after.trim()}`;
    return likely || isFaulty ? [{ kind: 'note', after, certain, reason }] : [];
  });
}
