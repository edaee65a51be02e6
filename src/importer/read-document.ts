// A text or a page to its programs: document/ parses it, segment/ finds lines, score/ picks machines, repair/ mends.
import type { Diagnostic } from '../model/diagnostic.ts';
import { UnusableError } from '../model/errors.ts';
import { type NamedFile, stemOf } from '../model/file.ts';
import type { Change, Detection } from '../model/repair.ts';
import type { System } from '../model/system.ts';
import { type Matched, matchErrata } from '../shelf/match.ts';
import { systemNamed, systems } from '../systems.ts';
import { noteOf } from '../text/changes.ts';
import { type Draft, faultsOf, grammarOf, isBlank, lineNumberOf, rowsOf, textOf } from '../text/draft.ts';
import { readSavedText, type SavedText } from '../text/saved-text.ts';
import { slugOf } from '../text/slug.ts';
import { untouched } from './containers/gather.ts';
import type { TextBlock } from './document/blocks.ts';
import { blocksOf, shownText, sourceOf } from './document/index.ts';
import type { ImportedProgram, ImportOptions } from './imported.ts';
import { type ReadProgram, readPrograms } from './read.ts';
import { AmbiguousMachineError, NoListingError } from './refusals.ts';
import { withDoubts } from './repair/doubts.ts';
import { withMatchingLoops } from './repair/loops.ts';
import { checksumFaults, repairMisreadings } from './repair/misreadings.ts';
import { decidingWord, detectionOf, doubtsOfMachine } from './score/confidence.ts';
import { settledBy } from './score/index.ts';
import { dumpsIn, type FoundDump } from './segment/dumps.ts';
import { sizeOf } from './segment/size.ts';

/** A guess at a line is judged by the rest of the program, and a file of fewer lines gives too little to go by. */
const LINES_TO_GUESS_BY = 12;

/** The programs that one reading of a text gives: at least one, the main one first. */
export function readDocument(file: NamedFile, options: ImportOptions): ImportedProgram[] {
  const { name } = file;
  const known = options.systems ?? systems;
  const chosen = options.machine === undefined ? undefined : systemNamed(options.machine);
  const [native] = (chosen === undefined ? known : [chosen]).flatMap((system) => {
    const text = system.dialect.decode?.(file) ?? null;
    return text === null ? [] : [{ system, text }];
  });
  const source = native?.text ?? sourceOf(file);
  if (isBlank(source)) throw new UnusableError(`${name} is empty`);
  const saved = readSavedText(source, name);
  if (saved !== null) return [asSaved(saved, stemOf(name), options)];
  const blocks: TextBlock[] = native === undefined ? blocksOf(source, name) : [{ kind: 'plain', rows: rowsOf(source) }];
  const text = shownText(blocks);
  const shelf = options.errata === false ? undefined : options.shelf;

  const recognised = shelf?.errataFor(text);
  const certain = chosen ?? native?.system ?? known.find(({ id }) => id === recognised?.about.machine);
  const notation = options.notation ?? (certain?.id === recognised?.about.machine ? recognised?.notation : undefined);
  const candidates = withNotation(certain === undefined ? known : [certain], notation);
  // Errata are written for what the general repairs leave.
  const repairs = options.repairs !== false || recognised !== undefined;
  const dumps = dumpsIn(blocks, candidates, slugOf(stemOf(name)));
  const dumped = new Set(dumps.flatMap(({ rows }) => rows));
  const rest = blocks.map((block) => ({ ...block, rows: block.rows.filter((row) => !dumped.has(row)) }));
  const { programs, cuts } = readPrograms(rest, {
    name,
    path: options.location ?? name,
    systems: candidates,
    notation,
    isPage: recognised !== undefined,
    isTrusted: chosen !== undefined,
    repairs,
  });
  if (programs.length + dumps.length === 0) throw new NoListingError(name, options.shelf?.standInFor(text)?.listing);
  const why = native === undefined ? 'its errata are for this machine' : "the file is in this machine's characters";
  const settled = certain === undefined || chosen !== undefined ? undefined : settledBy(certain, why);

  const matching = matchErrata(programs, shelf, options.mends ?? false);
  const main = matching.programs[0]?.source;
  // A page is not refused for this: its programs are taken, each with a note.
  const word =
    main?.ranked === undefined || main.isPrinted || programs.length > 1 ? undefined : decidingWord(main.ranked);
  if (word !== undefined) throw new AmbiguousMachineError(name, main.ranked ?? [], word);
  const pageCuts = [...cuts, ...matching.cuts].sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const media = dumps.map((dump) => dump.file);
  const listed = matching.programs.map((matched, index) =>
    finish(matched, { ...options, repairs }, { cuts: index === 0 ? pageCuts : [], settled, media }),
  );
  const isDumpMain = dumps.length > 0 && sizeOf(dumps[0].rows) > sizeOf(main?.draft.lines ?? []);
  const all = isDumpMain ? [...dumps.map(asDumped), ...listed] : [...listed, ...dumps.map(asDumped)];
  return all.map((program, index) => {
    const title = index === 0 ? stemOf(name) : `${stemOf(name)} ${index + 1}`;
    return program.report.errata !== null
      ? program
      : { ...program, listing: { ...program.listing, name: slugOf(title), title } };
  });
}

/** The options overrule the first row, whose RAM size and notation may mean nothing on another machine. */
function asSaved(saved: SavedText, title: string, options: ImportOptions): ImportedProgram {
  const system = systemNamed(options.machine ?? saved.machine);
  const own = system === systemNamed(saved.machine) ? saved : undefined;
  const { text } = saved;
  const notation = options.notation ?? own?.notation ?? system.dialect.detectNotation(text);
  withNotation([system], notation);
  const faults = faultsOf(text, grammarOf(system.dialect, notation));
  const program = { kind: 'text', text, notation } as const;
  const [ramKb, frameRate] = [own?.ramKb, own?.frameRate];
  const listing = { name: slugOf(title), title, machine: system.id, ramKb, frameRate, program, media: [] };
  return { ...untouched({ listing }, { faults }), sourceRows: rowsOf(text).map(({ row }) => row + 1) };
}

function asDumped({ system, title, file, faults, rows }: FoundDump): ImportedProgram {
  const listing = { name: '', title: '', machine: system.id, program: { kind: 'file', file } as const, media: [] };
  const reason = `Rows ${rows[0].row} to ${rows[rows.length - 1].row} are a program file, printed for ${title}.`;
  const changes = [noteOf({ text: '', row: null }, reason, true)];
  const detection = settledBy(system, `it is printed for ${title}`);
  return untouched({ listing }, { changes, faults, detection });
}

function withNotation(candidates: readonly System[], notation: string | undefined): readonly System[] {
  if (notation === undefined) return candidates;
  const fitting = candidates.filter(({ dialect }) => dialect.notations.some(({ id }) => id === notation));
  if (fitting.length > 0) return fitting;
  const ids = new Set(candidates.flatMap(({ dialect }) => dialect.notations.map(({ id }) => id)));
  throw new UnusableError(`there is no notation "${notation}" here; choose from ${[...ids].join(', ')}`);
}

function finish(
  { folder, source, draft: found }: Matched<ReadProgram>,
  { repairs, guesses = true }: ImportOptions,
  page: { readonly cuts: readonly Change[]; readonly settled?: Detection; readonly media: readonly NamedFile[] },
): ImportedProgram {
  const { system, grammar, ranked, isPrinted, isPreformatted, checksum } = source;
  // Where the machine stores any line, a fault in the program's own file may be the author's.
  const isTyped = found.lines.length >= LINES_TO_GUESS_BY && !system.dialect.traits.storesAnyLine;
  const mayGuess = isPrinted || isTyped || checksum !== undefined;
  const reread = repairs ? repairMisreadings(found, grammar, checksum, guesses && mayGuess) : found;
  const read = repairs && guesses && isPrinted && folder === undefined ? withMatchingLoops(reread, grammar) : reread;
  const draft = isPrinted && folder === undefined ? withDoubts(read, grammar, isPreformatted) : read;
  const text = textOf(draft);
  const faults: Diagnostic[] = [...faultsOf(text, grammar), ...checksumFaults(draft, grammar, checksum)];
  const doubts = (ranked === undefined ? [] : doubtsOfMachine(ranked, text)).map((doubt) =>
    noteOf({ text: '', row: null }, doubt, false),
  );
  const own = withTextRows(draft).toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const isChanged = draft.changes.some(({ kind }) => kind !== 'note');
  // On another machine than the errata's, its RAM size and its snapshots mean nothing.
  const native = folder?.about.machine === system.id ? folder : undefined;
  return {
    listing: {
      ...(folder?.about ?? { name: '', title: '', media: page.media }),
      machine: system.id,
      ramKb: native?.about.ramKb,
      frameRate: native?.about.frameRate,
      program: { kind: 'text', text, notation: grammar.notation, autostart: folder?.autostart },
    },
    scripts: native?.scripts ?? [],
    snapshots: native?.snapshots ?? [],
    report: {
      state: draft.hasGaps || faults.length > 0 ? 'incomplete' : isChanged ? 'repaired' : 'whole',
      changes: [...page.cuts, ...own, ...doubts],
      faults,
      errata: folder?.about.name ?? null,
      detection: ranked === undefined ? page.settled : detectionOf(ranked),
    },
    sourceRows: draft.lines.map(({ row }) => row),
    isPrinted,
    isPreformatted,
    ...(folder && { errataMachine: folder.about.machine }),
    ...(checksum !== undefined && {
      printedCodes: { checksum, codes: draft.lines.map(({ printedCode }) => printedCode ?? null) },
    }),
  };
}

/** Many lines may share a row of the file, so a change is placed by its line's number where it has one. */
function withTextRows({ lines, changes }: Draft): Change[] {
  const textRows = new Map<string, number>();
  for (const [index, { text, row }] of [...lines.entries()].reverse())
    for (const key of [`${row}`, `${row} ${lineNumberOf(text)}`]) textRows.set(key, index + 1);
  let next = 0;
  return changes.map((change) => {
    const { row, line, kind, after } = change;
    if (row === null) return change;
    const own = kind === 'cut' && after === '' ? undefined : (textRows.get(`${row} ${line}`) ?? textRows.get(`${row}`));
    // Cuts come in the order of the text.
    while (own === undefined && next < lines.length && (lines[next].row ?? 0) <= row) next++;
    return { ...change, textRow: own ?? next + 1 };
  });
}
