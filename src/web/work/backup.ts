// All that a browser keeps, as one ZIP: exactly, in library.json, and each listing as text that anything can read.
import { strFromU8, strToU8, zipSync } from 'fflate';
import * as z from 'zod/mini';
import { parseWithBytes, stringifyWithBytes } from '../../formats/json.ts';
import { listingSchema } from '../../formats/listing-schema.ts';
import { isZip, readZipEntries, unzipEntry } from '../../formats/zip.ts';
import { refuseNewer, UnusableError } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import { newKey } from './copy.ts';
import type { KeptState } from './kept-state.ts';
import { type Dossier, ListingLibrary } from './library.ts';
import type { Tables } from './tables.ts';
import { WorkingCopy } from './working-copy.ts';

const ENTRY = 'backissue-library.json';
const VERSION = 1;
const MOST_MIB = 400;
const MOST_ENTRIES = 65_535;

interface Backup {
  readonly listings: readonly (readonly [string, Dossier])[];
  readonly roms: readonly (readonly [string, NamedFile])[];
  readonly firmware: readonly (readonly [string, string])[];
  readonly states: readonly KeptState[];
}

function backupSchema(): z.ZodMiniType {
  const [text, number] = [z.string(), z.number()];
  const file = z.object({ name: text, bytes: z.instanceof(Uint8Array) });
  const report = z.looseObject({ changes: z.array(z.looseObject({ before: text, after: text, reason: text })) });
  const copy = z.looseObject({ key: text, listing: listingSchema(), report: z.optional(report), keptAt: number });
  const edits = z.partial(
    z.looseObject({
      text,
      title: text,
      media: z.array(file),
      saved: z.array(file),
      breakpoints: z.array(number),
      accepted: z.array(text),
    }),
  );
  const dossier = z.partial(z.object({ copy, edits, versions: z.array(z.looseObject({ text, before: text })) }));
  const rows = (value: z.ZodMiniType): z.ZodMiniType => z.array(z.tuple([text, value]));
  const state = z.looseObject({ game: text, savedAt: number, png: z.instanceof(Uint8Array), file });
  return z.object({ listings: rows(dossier), roms: rows(file), firmware: rows(text), states: z.array(state) });
}

export function writeBackup(tables: Tables, states: readonly KeptState[]): NamedFile {
  const library = new ListingLibrary(tables);
  const keys = new Set(
    (['copies', 'edits'] as const).flatMap((name) => [...tables.table(name).entries()].map(([key]) => key)),
  );
  const backup: Backup = {
    listings: [...keys].map((key) => [key, library.dossier(key)]),
    roms: [...tables.table<NamedFile>('roms').entries()],
    firmware: [...tables.table<string>('firmware').entries()],
    states: states.map(({ id: _id, ...state }) => state),
  };
  const entries = { [ENTRY]: strToU8(stringifyWithBytes({ version: VERSION, ...backup })) };
  const texts = library.all().map((copy) => {
    const { name, bytes } = new WorkingCopy(library, copy).savedText();
    return [`${copy.key}/${name}`, bytes];
  });
  return { name: 'backissue-library.zip', bytes: zipSync({ ...entries, ...Object.fromEntries(texts) }) };
}

/** Null for any other file. */
export function readBackup({ name, bytes }: NamedFile): Backup | null {
  const entry = isZip(bytes)
    ? readZipEntries(bytes, MOST_ENTRIES).entries.find(({ path }) => path === ENTRY)
    : undefined;
  if (entry === undefined) return null;
  if (entry.size > MOST_MIB * 2 ** 20) throw new UnusableError(`${name} unpacks to over the limit of ${MOST_MIB} MiB`);
  const json = strFromU8(unzipEntry(bytes, entry, `${name}/${ENTRY}`));
  let content: { readonly version?: unknown } | null;
  try {
    content = parseWithBytes(json) as typeof content;
  } catch {
    throw new UnusableError(`${name}/${ENTRY} is damaged: it is not JSON`);
  }
  refuseNewer(name, content?.version, VERSION);
  const { error } = backupSchema().safeParse(content);
  if (error !== undefined) throw new UnusableError(`${name}/${ENTRY} is damaged at ${error.issues[0].path.join('.')}`);
  return content as Backup;
}

const workIn = ({ copy, edits }: Dossier): string => stringifyWithBytes([copy?.listing ?? null, edits ?? null]);

/**
 * Adds a backup to what is here, and overwrites nothing: a listing that is here in another state is kept beside it.
 * Gives how many listings were new, and the states that `present` lacks.
 */
export function restoreBackup(
  backup: Backup,
  tables: Tables,
  present: readonly KeptState[],
): { listings: number; states: KeptState[] } {
  const library = new ListingLibrary(tables);
  const here = new Set([...library.all(), ...library.removed()].map(({ key }) => workIn(library.dossier(key))));
  const moved = new Map<string | undefined, string>();
  let listings = 0;
  for (const [key, dossier] of backup.listings) {
    const { copy, edits } = library.dossier(key);
    const isTaken = copy !== undefined || edits !== undefined;
    if ((isTaken && dossier.copy === undefined) || (isTaken && here.has(workIn(dossier)))) continue;
    const free = isTaken ? newKey() : key;
    moved.set(key, free);
    library.file(free, { ...dossier, copy: dossier.copy && { ...dossier.copy, key: free } });
    if (dossier.copy !== undefined) listings++;
  }
  for (const name of ['roms', 'firmware'] as const) {
    for (const [key, value] of backup[name]) if (!tables.table(name).has(key)) tables.table(name).set(key, value);
  }
  const isNew = ({ game, savedAt }: KeptState): boolean =>
    !present.some((state) => state.game === game && state.savedAt === savedAt);
  const states = backup.states
    .filter(isNew)
    .map(({ id: _id, ...state }) => ({ ...state, listing: moved.get(state.listing) ?? state.listing }));
  return { listings, states };
}
