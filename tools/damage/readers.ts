// Every parser and file reader of ours, each with valid files for the fuzzer to start from.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'fflate';
import { checkProgram } from '../../src/dialects/check/index.ts';
import { stringifyWithBytes } from '../../src/formats/json.ts';
import { readShareLink, writeShareLink } from '../../src/formats/share-link.ts';
import { readStretches } from '../../src/formats/sinclair/tape-signal.ts';
import { readSiteListing } from '../../src/formats/site.ts';
import { importFile } from '../../src/importer/index.ts';
import type { NamedFile } from '../../src/model/file.ts';
import type { Listing } from '../../src/model/listing.ts';
import type { System } from '../../src/model/system.ts';
import { shelf } from '../../src/node/folders.ts';
import { decodePng } from '../../src/node/png.ts';
import { formatOf, formats, openFile } from '../../src/open/index.ts';
import { parseScript } from '../../src/play/parse.ts';
import { programText } from '../../src/session/program-text.ts';
import { openState } from '../../src/session/state-file.ts';
import { readErrata } from '../../src/shelf/errata-file.ts';
import { aboutFolder, readListingFolder } from '../../src/shelf/index.ts';
import { systemNamed, systems } from '../../src/systems.ts';
import { encodeText } from '../../src/text/decode.ts';
import { parseReport } from '../../src/verify/merge.ts';
import { parseSnapshotText } from '../../src/verify/snapshot.ts';
import { samples } from './samples.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const SAMPLE_LINES = 14;
const BYTES_A_COST = 150_000;

export interface Reader {
  readonly title: string;
  readonly samples: readonly NamedFile[];
  read(file: NamedFile): unknown;
  /** How many times slower than a parser it is, so that it gets fewer runs. */
  readonly cost?: number;
}

const textOf = ({ bytes }: NamedFile): string => Buffer.from(bytes).toString();
const fileOf = (name: string, text: string): NamedFile => ({ name, bytes: encodeText(text) });

function filesUnder(folder: string, pattern: RegExp): NamedFile[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => ({ name, bytes: new Uint8Array(readFileSync(join(ROOT, folder, name))) }));
}

function ownGames(): Listing[] {
  return shelf.folders().flatMap((folder) => (folder.kind === 'program' ? folder.listing : []));
}

/** Short stretches of our own games. The Spectrum has none, and reads the TS2068's. */
function textsFor({ dialect }: System): NamedFile[] {
  const kin = systems
    .filter((other) => other.dialect.extensions.join() === dialect.extensions.join())
    .map(({ id }) => id);
  return ownGames()
    .filter(({ machine }) => kin.includes(machine))
    .flatMap((game) => {
      const lines = programText(game).split('\n');
      const starts = [0, lines.length >> 2, lines.length >> 1];
      return starts.map((start) => fileOf('a.txt', lines.slice(start, start + SAMPLE_LINES).join('\n')));
    });
}

function programFiles(system: System): NamedFile[] {
  const { dialect } = system;
  const [sample] = textsFor(system);
  return dialect.extensions.map((extension) => dialect.tokenize(textOf(sample), { fileName: `a${extension}` }).file);
}

/** Mends a .tap's check bytes, so that its damage gets past them to the program. */
function withChecks(file: NamedFile): NamedFile {
  const bytes = file.bytes.slice();
  for (let at = 0; file.name.endsWith('.tap') && at + 2 < bytes.length; ) {
    const end = at + 2 + bytes[at] + 256 * bytes[at + 1];
    bytes[end - 1] = bytes.subarray(at + 2, end - 1).reduce((check, byte) => check ^ byte, 0);
    at = end;
  }
  return { name: file.name, bytes };
}

function dialectReaders(system: System): Reader[] {
  const { id, dialect } = system;
  return [
    {
      title: `${id} text`,
      samples: textsFor(system),
      cost: 4,
      read(file: NamedFile): void {
        const text = textOf(file);
        const { id: notation } = dialect.notations[file.bytes.length % dialect.notations.length];
        dialect.glyphs(text, notation);
        checkProgram(text, dialect, { notation, isPrinted: true });
        dialect.list(dialect.tokenize(text, { notation }).file);
      },
    },
    {
      title: `${id} files`,
      samples: programFiles(system),
      read: (file) => [dialect.recognises(file), dialect.decode?.(file), dialect.list(withChecks(file))],
    },
  ];
}

/** Opens a file, and all that is in it, as far as a listing or a machine would take it. */
function openAll(file: NamedFile): void {
  const opened = openFile(file);
  if (opened.kind === 'archive') for (const entry of opened.entries) openAll(entry.read());
  if (opened.kind !== 'medium') return;
  for (const { file: program, machines, media, refusal, isText, remains } of opened.programs) {
    const bytes = refusal === undefined ? program.bytes : remains?.();
    for (const medium of media) formatOf(medium);
    if (bytes && !isText) systemNamed(machines[0]).dialect.list({ name: refusal ? 'remains' : program.name, bytes });
  }
  if (opened.programs[0]?.refusal) throw opened.programs[0].refusal;
}

/** One for each row of the table of formats that is read. */
function formatReaders(): Reader[] {
  const screen = { name: 'a.scr', bytes: new Uint8Array(6912) };
  const files = [...samples(true).map(({ file }) => file), screen].map((file) => ({ file, format: formatOf(file) }));
  return formats
    .filter(({ read }) => read !== undefined)
    .map((format) => {
      const own = files.filter((each) => each.format === format).map(({ file }) => file);
      const largest = Math.max(...own.map(({ bytes }) => bytes.length));
      return {
        title: `${format.title} (${format.extensions[0]})`,
        samples: own,
        cost: Math.ceil(largest / BYTES_A_COST),
        read: openAll,
      };
    });
}

export function readers(): Reader[] {
  const texts = systems.flatMap(textsFor);
  const files = systems.flatMap(programFiles);
  const pages = texts.flatMap((file) => [
    fileOf('a.htm', `<html><p>For the ZX81 &amp; others</p><pre>${textOf(file)}</pre><!-- end --></html>`),
    fileOf('a.txt', textOf(file).replaceAll('\n', ' ')),
    fileOf('a.txt', textOf(file).replace(/.{32}/g, '$&\n')),
    fileOf('a.txt', textOf(file).replaceAll('\n', '←\n')),
  ]);
  const game: Listing = { ...ownGames()[0], program: { kind: 'text', text: '10 PRINT 1\n' } };
  const program = fileOf('program.bas', '10 PRINT 1\n');
  const states = filesUnder('tests/session/states', /\.state$/);
  const report = {
    version: 1,
    results: [
      { path: 'a.bas', name: 'a', machine: 'zx81', verdict: 'finished', problems: [], notes: [], snapshots: [] },
    ],
    skipped: [],
  };
  return [
    ...systems.flatMap(dialectReaders),
    ...formatReaders(),
    { title: 'import of text', samples: [...texts, ...pages], cost: 5, read: (file) => importFile(file, { shelf }) },
    { title: 'import of files', samples: files, cost: 2, read: (file) => importFile(file) },
    { title: 'tape signal', samples: files.filter(({ name }) => /\.(tap|tzx)$/.test(name)), read: readStretches },
    { title: 'play script', samples: filesUnder('listings', /\.play$/), read: (file) => parseScript(textOf(file)) },
    { title: 'errata.yaml', samples: filesUnder('listings', /errata\.yaml$/), cost: 3, read: readErrata },
    {
      title: 'listing.yaml',
      samples: filesUnder('listings', /listing\.yaml$/),
      read: ({ bytes }) => aboutFolder(readListingFolder([{ name: 'listing.yaml', bytes }, program])),
    },
    {
      title: 'snapshot text',
      samples: filesUnder('listings', /snapshots.*\.txt$/),
      read: (file) => parseSnapshotText(textOf(file), file.name),
    },
    { title: 'PNG', samples: filesUnder('listings/zx80', /\.png$/), read: decodePng },
    {
      title: 'share link',
      samples: [fileOf('link', writeShareLink(game))],
      read: (file) => readShareLink(textOf(file)),
    },
    {
      title: "a site's listing",
      samples: [fileOf('a.json', stringifyWithBytes({ version: 1, ...game, media: [program] }))],
      read: (file) => readSiteListing(textOf(file), file.name),
    },
    {
      title: 'batch report',
      samples: [fileOf('a.json', JSON.stringify(report))],
      read: (file) => parseReport(textOf(file), file.name),
    },
    { title: 'save state', samples: states, cost: 10, read: (file) => openState(file) },
    {
      title: "a save state's contents",
      samples: states.map(({ name, bytes }) => ({ name, bytes: gunzipSync(bytes) })),
      cost: 20,
      read: ({ name, bytes }) => openState({ name, bytes: gzipSync(bytes, { level: 0 }) }),
    },
  ];
}
