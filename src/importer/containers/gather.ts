// Makes one list of the programs that the parts of a medium or an archive gave.
import type { Diagnostic } from '../../model/diagnostic.ts';
import { UnsupportedError, UnusableError } from '../../model/errors.ts';
import type { Change, ImportReport } from '../../model/repair.ts';
import type { ListingWithChecks } from '../../shelf/folder.ts';
import { noteOf } from '../../text/changes.ts';
import { slugOf } from '../../text/slug.ts';
import type { ImportedProgram } from '../imported.ts';

const SHOWN_REFUSALS = 5;

/** A program that was taken as it is. */
export function untouched(
  program: Pick<ListingWithChecks, 'listing'> & Partial<ListingWithChecks>,
  report: Partial<ImportReport> = {},
): ImportedProgram {
  const { listing, scripts = [], snapshots = [] } = program;
  const state = report.faults?.length ? 'incomplete' : 'whole';
  const whole: ImportReport = { state, changes: [], faults: [], errata: null };
  return { listing, scripts, snapshots, report: { ...whole, ...report }, sourceRows: [], isPrinted: false };
}

/** The fault of a program file that cannot be used. */
export function faultOfRefusal(refusal: UnusableError): Diagnostic {
  const code = refusal instanceof UnsupportedError ? 'unsupported' : 'damaged';
  return { severity: 'error', code, message: refusal.message, row: 1, column: 1 };
}

/** Why a program from a tape or disk can be neither listed nor run: it is damaged, or in a BASIC that we lack. */
export function refusalOf({
  listing,
  report,
}: ListingWithChecks & { report?: ImportReport }): UnusableError | undefined {
  const fault = report?.faults.find(({ code }) => code === 'damaged' || code === 'unsupported');
  if (fault === undefined || listing.program.kind !== 'file') return undefined;
  return fault.code === 'unsupported' ? new UnsupportedError(fault.message) : new UnusableError(fault.message);
}

function some(messages: readonly string[]): string[] {
  const more = messages.length - SHOWN_REFUSALS;
  return more > 1 ? [...messages.slice(0, SHOWN_REFUSALS), `and ${more} more like these`] : [...messages];
}

function together(refusals: readonly UnusableError[]): UnusableError {
  if (refusals.length === 1) return refusals[0];
  const message = some(refusals.map((refusal) => refusal.message)).join('\n');
  const isOurs = refusals.every((refusal) => refusal instanceof UnsupportedError);
  return isOurs ? new UnsupportedError(message) : new UnusableError(message);
}

const damageNote = (reason: string): Change => ({ ...noteOf({ text: '', row: null }, reason, true), medium: true });

/**
 * The usable programs, then the refused ones, each under a name of its own. `lost` is what gave no program at all.
 * Each usable program carries the rest as notes. Throws all the refusals if none is usable, and `none` if there are none.
 */
export function gather(
  programs: readonly ImportedProgram[],
  lost: readonly UnusableError[],
  none: UnusableError,
): ImportedProgram[] {
  const usable = programs.filter((program) => refusalOf(program) === undefined);
  const refused = programs.filter((program) => refusalOf(program) !== undefined);
  const refusals = refused.flatMap((program) => refusalOf(program) ?? []);
  if (usable.length === 0) throw refusals.length + lost.length === 0 ? none : together([...refusals, ...lost]);

  // A program in a BASIC that we lack has its own verdict, and harms no other.
  const damage = [...refusals.filter((each) => !(each instanceof UnsupportedError)), ...lost];
  const messages = damage.map(({ message }) => message);
  const copies = new Map<string, number>();
  return [...usable, ...refused].map((program, index) => {
    const { listing, report } = program;
    let { name } = listing;
    while (copies.has(name)) {
      const copy = (copies.get(listing.name) ?? 0) + 1;
      copies.set(listing.name, copy);
      name = `${listing.name}-${copy}`;
    }
    copies.set(name, 1);
    const mine = (index === 0 ? messages : index < usable.length ? some(messages) : []).map(damageNote);
    return { ...program, listing: { ...listing, name }, report: { ...report, changes: [...report.changes, ...mine] } };
  });
}

/** The program that `--program` names, or else the main one. Throws the refusal of one that cannot be used. */
export function pickProgram<T extends ListingWithChecks & Pick<ImportedProgram, 'storedNames'>>(
  programs: readonly T[],
  name?: string,
): T {
  const named = (wanted: string): T | undefined => programs.find(({ listing }) => listing.name === wanted);
  const stored = (slug: string): T | undefined =>
    programs.find(({ storedNames }) => storedNames?.some((each) => slugOf(each) === slug));
  const found =
    name === undefined
      ? programs[0]
      : (named(name) ?? named(name.toLowerCase()) ?? named(slugOf(name)) ?? stored(slugOf(name)));
  if (found === undefined) {
    const names = programs.map(({ listing }) => listing.name).join(', ');
    throw new UnusableError(`there is no program "${name}" here; choose from ${names}`);
  }
  const refusal = refusalOf(found);
  if (refusal !== undefined) throw refusal;
  return found;
}
