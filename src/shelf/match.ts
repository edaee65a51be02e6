// Pairs the listings found in a file with the shelf's errata.

import type { Change } from '../model/repair.ts';
import { cutOf } from '../text/changes.ts';
import { type Draft, numbersOf, textOf } from '../text/draft.ts';
import { applyErrata, type Corrections, changedLinesAmong, convert, inRange, isConverted } from './errata.ts';
import type { Errata, Erratum } from './errata-file.ts';
import type { ErrataFolder } from './folder.ts';
import type { Shelf } from './shelf.ts';

export interface Matched<T> {
  /** What it was made from. */
  readonly source: T;
  readonly draft: Draft;
  readonly folder?: ErrataFolder;
}

export interface Matching<T> {
  /** In the order given, each followed by its conversions. */
  readonly programs: readonly Matched<T>[];
  /** For changed lines that no errata put to use. */
  readonly cuts: readonly Change[];
}

/** `sources` have the main one first. */
export function matchErrata<T extends { readonly draft: Draft }>(
  sources: readonly T[],
  shelf: Shelf | undefined,
  mend: boolean,
): Matching<T> {
  const waiting = sources.map(({ draft }) => draft);
  const [main] = waiting;
  const mainNumbers = new Set(numbersOf(main?.lines ?? []));
  const used = new Set<Draft | undefined>();
  const taken = new Set<ErrataFolder>();
  const programs: Matched<T>[] = [];
  const cuts: Change[] = [];

  for (const source of sources) {
    const { draft } = source;
    if (used.has(draft)) continue;
    used.add(draft);
    const folder = shelf && errataOf(draft, shelf);
    if (shelf === undefined || folder === undefined || taken.has(folder)) {
      if (draft !== main && onlyChanges(draft, mainNumbers)) cuts.push(cutOfChangedLines(draft));
      else programs.push({ source, draft });
      continue;
    }
    taken.add(folder);
    const repaired = applyErrata(draft, withInherited(folder.errata, shelf), mend);
    programs.push({ source, draft: repaired, folder });

    for (const other of shelf.folders()) {
      if (other.kind !== 'errata' || other.errata.conversion?.of !== folder.about.name) continue;
      const { conversion } = other.errata;
      const unused = waiting.filter((candidate) => !used.has(candidate));
      const printed = conversion.change.length > 0 ? changedLinesAmong(unused, conversion) : undefined;
      if (conversion.change.length > 0 && printed === undefined) continue;
      used.add(printed);
      taken.add(other);
      programs.push({
        source,
        draft: applyErrata(convert(repaired, printed, conversion), other.errata, mend),
        folder: other,
      });
    }
  }
  return { programs, cuts };
}

/** A listing and its conversion share most lines, so a fingerprint alone may take a worn copy of one for the other. */
function errataOf(draft: Draft, shelf: Shelf): ErrataFolder | undefined {
  const folder = shelf.errataFor(textOf(draft));
  const conversion = folder?.errata.conversion;
  if (conversion === undefined) return folder;
  const isOriginal = numbersOf(draft.lines).some((number) => conversion.delete.some((range) => inRange(number, range)));
  const base = shelf.named(conversion.of);
  return isOriginal && base?.kind === 'errata' ? base : folder;
}

/** A copy that is already converted still has the damage of the lines that it shares with the original. */
function withInherited(errata: Errata, shelf: Shelf): Corrections {
  const { conversion } = errata;
  const base = conversion && shelf.named(conversion.of);
  if (conversion === undefined || base?.kind !== 'errata') return errata;
  const isShared = ({ line }: Erratum): boolean => line === undefined || !isConverted(line.first, conversion);
  return {
    yields: errata.yields,
    edits: [...base.errata.edits.filter(isShared), ...errata.edits],
    mends: [...base.errata.mends.filter(isShared), ...errata.mends],
  };
}

/** Whether a draft only prints anew some lines from the middle of the main program. */
function onlyChanges(draft: Draft, mainNumbers: ReadonlySet<number>): boolean {
  const numbers = numbersOf(draft.lines);
  const [mainStart] = mainNumbers;
  // A few lines that loop among themselves are a small program, whatever their numbers.
  const targets = [...textOf(draft).matchAll(/GO ?(?:TO|SUB) *(\d+)/gi)].map(([, target]) => Number(target));
  if (targets.length > 0 && targets.every((target) => numbers.includes(target))) return false;
  return numbers.length > 0 && numbers.every((number) => number !== mainStart && mainNumbers.has(number));
}

function cutOfChangedLines({ lines }: Draft): Change {
  const reason = `The page prints these lines a second time, apart from the listing: ${numbersOf(lines).join(', ')}.`;
  return cutOf({ text: textOf({ lines }).trimEnd(), row: lines[0]?.row ?? null }, null, reason, true);
}
