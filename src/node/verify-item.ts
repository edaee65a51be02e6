import { dirname, join, relative, resolve, sep } from 'node:path';
import { toBase64 } from '@exodus/bytes/base64.js';
import { unlessRefused } from '../model/errors.ts';
import type { Listing } from '../model/listing.ts';
import { parseScript } from '../play/parse.ts';
import type { SessionOptions } from '../session/session.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { decodeText } from '../text/decode.ts';
import { evidenceOf } from '../verify/baselines.ts';
import { type Inspection, inspect } from '../verify/inspect.ts';
import { type Extras, verifyJob } from '../verify/job.ts';
import { snapshotNames } from '../verify/outcome.ts';
import { isFailure, type Result, type Skipped, type SnapshotResult, unusableResult } from '../verify/result.ts';
import type { TakenSnapshot } from '../verify/taken.ts';
import { evidenceFiles, type PendingWrite } from './evidence.ts';
import { hostName } from './files.ts';
import { errataLabel, shelfWith } from './folders.ts';
import type { BatchItem, ScriptRef } from './items.ts';
import { type OpenedProgram, openItem, skipFor } from './open-item.ts';
import { overruled, type ReadOptions } from './read-options.ts';
import { StoredBaseline } from './stored-baselines.ts';
import { isInArchive, readAt } from './tree.ts';

/** Plain data, the same for every item of a batch. */
export interface VerifySettings extends Extras {
  /** The emulated time for a program that no script checks. */
  readonly seconds: number;
  /** The folder for the evidence of failures. */
  readonly out: string;
  /** Write the baselines that are missing or have changed. */
  readonly update?: boolean;
  readonly read?: ReadOptions;
  readonly session?: SessionOptions;
}

/** All that a worker needs before its first item. */
export interface BatchSetup extends VerifySettings {
  readonly errata: readonly BatchItem[];
  /** Hand back each program's listing. */
  readonly keepsListings?: boolean;
}

export interface VerifiedProgram {
  /** One for each script, or one. */
  readonly runs: readonly { readonly result: Result; readonly writes: readonly PendingWrite[] }[];
  readonly listing?: Listing;
}

export interface ItemReport {
  readonly programs: readonly VerifiedProgram[];
  readonly skipped?: Skipped;
}

type ScriptRun = VerifiedProgram['runs'][number];

export const refusedProgram = (result: Result): VerifiedProgram => ({ runs: [{ result, writes: [] }] });

/** Mirrors the item's path under `out`, so that no two share a folder and none leads out of it. */
function evidenceFolder(out: string, { kind, path }: BatchItem, { name }: Listing, script: ScriptRef | null): string {
  const parts = [
    ...relative('.', resolve(path)).split(sep),
    kind === 'file' ? name : '',
    ...dirname(script?.name ?? '').split('/'),
  ];
  return join(out, ...parts.map((part) => (part === '..' ? '_' : part.replace(':', ''))));
}

function picturesOf(taken: TakenSnapshot): SnapshotResult['pictures'] {
  const pictures = Object.entries(evidenceOf(taken)).filter(([kind]) => kind !== 'text');
  return Object.fromEntries(pictures.map(([kind, content]) => [kind, toBase64(content)]));
}

function whyNotUpdated({ isReadOnly, address }: ScriptRef): string | null {
  if (isReadOnly)
    return '-u leaves the baselines that come with backissue alone; "backissue import" gives you your own';
  return isInArchive(address) ? '-u writes nothing into an archive; unpack it first' : null;
}

function verifyScript(
  item: BatchItem,
  listing: Listing,
  inspection: Inspection,
  ref: ScriptRef | null,
  setup: BatchSetup,
): ScriptRun {
  const script = ref && parseScript(decodeText({ name: ref.name, bytes: readAt(ref.address).bytes }), ref.name);
  const refusal = ref && setup.update ? whyNotUpdated(ref) : null;
  const update = setup.update === true && refusal === null;
  const names = script ? snapshotNames(script) : [];
  const stored = ref ? names.map((name) => new StoredBaseline(item, ref, name, update)) : [];
  const baselines = new Map(
    stored.flatMap(({ baseline }, index) => (baseline ? [[names[index], baseline] as const] : [])),
  );
  const job = { ...setup, path: item.path, listing, inspection, script, baselines, options: setup.session, update };
  const { result, snapshots: allTaken } = verifyJob(job);

  const folder = evidenceFolder(setup.out, item, listing, ref);
  const writes: PendingWrite[] = [];
  const snapshots = stored.flatMap((place, index) => {
    const taken: TakenSnapshot | undefined = allTaken[index];
    const evidence = evidenceFiles(join(folder, place.key), taken);
    writes.push(...(taken?.outcome === 'written' ? place.writes(taken.actual) : []), ...evidence.writes);
    if (taken === undefined) return [];
    const pictures = evidence.files && setup.illustrate ? picturesOf(taken) : undefined;
    return { ...result.snapshots[index], files: evidence.files, pictures };
  });
  const findings = result.findings?.map((finding) => {
    const file = join(folder, hostName(`report-${finding.report.code}-line-${finding.report.line}.play`));
    writes.push({ path: file, content: finding.script });
    return { ...finding, file };
  });
  const notes = refusal !== null && result.verdict === 'changed' ? [...result.notes, refusal] : result.notes;
  return { result: { ...result, snapshots, findings, notes }, writes };
}

function verifyProgram(
  item: BatchItem,
  program: OpenedProgram,
  setup: BatchSetup,
  unrepaired: () => OpenedProgram | undefined,
): VerifiedProgram {
  const { listing, imported, scriptRefs, refusal } = program;
  const subject = { path: item.path, program: listing.name };
  if (refusal !== undefined) return refusedProgram(unusableResult(subject, refusal));
  let inspection: Inspection | undefined;
  const runs = (scriptRefs.length > 0 ? scriptRefs : [null]).map((script) => {
    const home = setup.errata.find(({ scripts }) => scripts.some((each) => each === script));
    const errata = home ? errataLabel(home, setup.errata) : (imported?.report.errata ?? undefined);
    try {
      inspection ??= inspect(listing, imported, () => unrepaired()?.imported);
      return verifyScript(item, listing, { ...inspection, errata }, script, setup);
    } catch (error) {
      return { result: { ...unusableResult({ ...subject, script: script?.name }, error), errata }, writes: [] };
    }
  });
  return { runs, listing: setup.keepsListings ? listing : undefined };
}

const failsAsItRuns = ({ result: { verdict, status } }: ScriptRun): boolean =>
  status === 'error' && (verdict === 'error' || verdict === 'unsupported');

/** Where nothing tells which of two machines a program file is for, it is no fault of the file's that we guessed wrong. */
function onFittingMachine(
  program: OpenedProgram,
  verify: (program: OpenedProgram) => VerifiedProgram,
): VerifiedProgram {
  const first = verify(program);
  const { listing, imported } = program;
  const failed = first.runs.find(failsAsItRuns);
  if (failed === undefined || imported === undefined || listing.program.kind !== 'file') return first;
  const { detection, ...report } = imported.report;
  for (const machine of detection?.alternatives ?? []) {
    const moved = unlessRefused(() => overruled(listing, { machine }));
    if (moved === null) continue;
    const other = verify({ ...program, listing: moved, imported: { ...imported, listing: moved, report } });
    if (other.runs.some(({ result }) => isFailure(result.verdict))) continue;
    const note = `taken for ${machine}, since on ${listing.machine} ${failed.result.problems[0]}; give other commands --machine ${machine}`;
    const runs = other.runs.map(({ result, writes }) => ({
      result: { ...result, notes: [note, ...result.notes] },
      writes,
    }));
    return { ...other, runs };
  }
  return first;
}

/**
 * Makes the function that reads an item and verifies each of its programs under each of its scripts. That takes and
 * gives plain data, writes nothing and never throws, so it can run in a worker.
 */
export function itemVerifier(setup: BatchSetup): (item: BatchItem) => ItemReport {
  let shelf: Shelf | undefined;
  return (item) => {
    const open = (repairs?: boolean): OpenedProgram[] => {
      shelf ??= shelfWith(setup.errata);
      return openItem(item, { ...setup.read, repairs }, shelf);
    };
    try {
      let unrepaired: OpenedProgram[] | undefined;
      const unrepairedAt = (index: number): OpenedProgram | undefined => {
        unrepaired ??= open(false);
        return unrepaired[index];
      };
      return {
        programs: open().map((program, index) =>
          onFittingMachine(program, (each) => verifyProgram(item, each, setup, () => unrepairedAt(index))),
        ),
      };
    } catch (error) {
      const skipped = skipFor(item, error);
      return skipped
        ? { programs: [], skipped }
        : { programs: [refusedProgram(unusableResult({ path: item.path }, error))] };
    }
  };
}
