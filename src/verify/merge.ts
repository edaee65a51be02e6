import * as z from 'zod/mini';
import { refuseNewer, UnusableError } from '../model/errors.ts';
import { ErrataUse } from './errata-use.ts';
import type { Illustration } from './illustration.ts';
import { type BatchReport, REPORT_VERSION, type Result, VERDICTS } from './result.ts';
import { subjectOf } from './wording.ts';

function reportSchema(): z.ZodMiniType {
  const strings = z.array(z.string());
  const snapshots = z.array(z.looseObject({ name: z.string() }));
  const result = z.looseObject({
    path: z.string(),
    verdict: z.enum(VERDICTS),
    problems: strings,
    notes: strings,
    snapshots,
  });
  return z.looseObject({
    version: z.literal([1, REPORT_VERSION]),
    results: z.array(result),
    skipped: z.array(z.looseObject({ path: z.string(), reason: z.string() })),
    shard: z.optional(z.object({ index: z.int(), count: z.int() })),
    batch: z.optional(z.string()),
  });
}

/** Version 1 knew errata only by the program's name, and had a row for one problem: the error that ended the run. */
function fromVersion1(result: Result, awaited: boolean): Result {
  const errata = awaited ? result.program : undefined;
  if (result.illustration === undefined) return { ...result, errata };
  const { failingRow = null, ...rest }: Illustration & { failingRow?: number | null } = result.illustration;
  const ended = result.problems.findIndex((problem) => / with report /.test(problem));
  const problemRows = result.problems.map((_, index) => (index === ended ? failingRow : null));
  return { ...result, errata, illustration: { ...rest, problemRows } };
}

/** Reads what `verify --reporter json` printed, in this release or an earlier one. */
export function parseReport(json: string, name: string): BatchReport {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(json);
  } catch {
    throw new UnusableError(`${name} is not JSON; give reports made by verify --reporter json`);
  }
  const version = value?.version;
  refuseNewer(name, version, REPORT_VERSION);
  const { error } = z.safeParse(reportSchema(), value);
  if (error !== undefined) {
    throw new UnusableError(`${name} is not a report of backissue verify: see its "${error.issues[0].path.join('.')}"`);
  }
  const report = value as BatchReport;
  if (version === REPORT_VERSION) return report;
  const results = report.results.map((result) => fromVersion1(result, report.shard !== undefined));
  return { ...report, version: REPORT_VERSION, results };
}

function requireOneWholeBatch(reports: readonly BatchReport[]): void {
  const shards = reports.flatMap(({ shard }) => shard ?? []);
  if (shards.length === 0) return;
  if (shards.length < reports.length || new Set(reports.map(({ batch }) => batch)).size > 1) {
    throw new UnusableError('the reports are of different batches: their files, flags or releases of backissue differ');
  }
  const given = shards.map(({ index, count }) => `${index}/${count}`);
  const [{ count }] = shards;
  if (given.length !== count || shards.some((_, at) => !given.includes(`${at + 1}/${count}`))) {
    throw new UnusableError(
      `the reports are of shards ${given.join(', ')}; each of 1/${count} to ${count}/${count} is needed once`,
    );
  }
}

function refuseOverlap(reports: readonly BatchReport[]): void {
  const owners = new Map<string, number>();
  for (const [index, { results }] of reports.entries()) {
    for (const subject of results.map(subjectOf)) {
      if ((owners.get(subject) ?? index) !== index) {
        throw new UnusableError(`the reports are of different batches: more than one has ${subject}`);
      }
      owners.set(subject, index);
    }
  }
}

/** One report from those of a batch's shards. Throws if one is missing, repeated or foreign: a gap must not pass as green. */
export function mergeReports(reports: readonly BatchReport[]): BatchReport {
  requireOneWholeBatch(reports);
  refuseOverlap(reports);
  const run = reports.flatMap(({ results }) => results);
  const interrupted = reports.some((report) => report.interrupted);
  const use = new ErrataUse();
  for (const result of run) use.add(result);
  const settled = use.settle(reports.flatMap(({ skipped }) => skipped));
  const results = [...run, ...(interrupted ? [] : settled.results)].sort((a, b) =>
    a.path < b.path ? -1 : Number(a.path > b.path),
  );
  return { version: REPORT_VERSION, results, skipped: settled.skipped, ...(interrupted && { interrupted }) };
}
