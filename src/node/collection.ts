// The programs in some paths, for the commands that read many without running them.
import { attempt, UnusableError } from '../model/errors.ts';
import type { Listing } from '../model/listing.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { slugOf } from '../text/slug.ts';
import type { Skipped } from '../verify/result.ts';
import { errataIn, openFolder, shelfWith } from './folders.ts';
import type { BatchItem, Survey } from './items.ts';
import { type OpenedProgram, openItem, skipFor } from './open-item.ts';
import { errataPathsOf, type ReadOptions } from './read-options.ts';
import { type SurveyOptions, surveyPaths } from './survey.ts';

export interface Collection extends Survey {
  /** The errata that apply: those among the paths, and those of the options. */
  readonly allErrata: readonly BatchItem[];
}

/** A survey in which errata that cannot be read are failures. */
export function collect(paths: readonly string[], read: ReadOptions, options: SurveyOptions): Collection {
  const survey = surveyPaths(paths, options);
  const unreadable = [...survey.unreadable];
  const errata = survey.errata.filter((item) => {
    const opened = attempt(() => openFolder(item));
    if (opened instanceof UnusableError) unreadable.push({ path: item.path, message: opened.message });
    return !(opened instanceof UnusableError);
  });
  return { ...survey, errata, unreadable, allErrata: [...errata, ...errataIn(errataPathsOf(read))] };
}

/** Whether `--program` means this listing. */
export const isCalled = ({ name }: Pick<Listing, 'name'>, wanted: string): boolean => slugOf(name) === slugOf(wanted);

export interface CollectionReader {
  /** Has its chance at each item before that is opened. */
  before?(item: BatchItem, shelf: Shelf): void;
  /** `count`: how many programs the item gives. */
  take(program: OpenedProgram, item: BatchItem, count: number): void;
  refuse(path: string, message: string): void;
}

/** Opens each item in turn, and accounts for whatever gives no program. Returns what was passed over. */
export function readCollection(paths: readonly string[], read: ReadOptions, reader: CollectionReader): Skipped[] {
  const { items, errata, allErrata, unreadable, skipped } = collect(paths, read, { scripts: false });
  const shelf = shelfWith(allErrata);
  const lacking: Skipped[] = [];
  for (const item of items.length > 0 ? items : errata) {
    const programs = attempt(() => {
      reader.before?.(item, shelf);
      return openItem(item, read, shelf);
    });
    if (programs instanceof UnusableError) {
      const skip = skipFor(item, programs);
      if (skip) lacking.push(skip);
      else reader.refuse(item.path, programs.message);
      continue;
    }
    const count = programs.filter(({ refusal }) => refusal === undefined).length;
    for (const program of programs) {
      if (program.refusal === undefined) reader.take(program, item, count);
      else reader.refuse(item.path, program.refusal.message);
    }
  }
  for (const { path, message } of unreadable) reader.refuse(path, message);
  return [...lacking, ...skipped];
}
