// A whole tape as text. Its first program is the listing; every other block is a group of `#!` rows, in tape order.
import { concatBytes, sameBytes } from '../../formats/bytes.ts';
import {
  fileBlocks,
  isSound,
  NAME_LENGTH,
  NO_AUTOSTART,
  programBlocks,
  programsOn,
  readHeader,
  type TapeProgram,
  tapeNameFor,
  writeTap,
} from '../../formats/sinclair/tap.ts';
import { firstProgram, isTape, readTape } from '../../formats/sinclair/tape.ts';
import {
  isTzx,
  joinTzx,
  minorVersionOf,
  pauseAfter,
  readTzxBlocks,
  STANDARD_PAUSE,
  standardBlock,
  TZX,
} from '../../formats/sinclair/tzx.ts';
import type { NamedFile } from '../../model/file.ts';
import { extensionOf } from '../../model/file.ts';
import {
  bytesUnder,
  type Header,
  HeaderFault,
  headerBytes,
  headerNumber,
  headerRow,
  hexRows,
  numberUnder,
} from '../headers.ts';
import type { Container, Translator } from '../sinclair/dialect.ts';
import { basinAutostart, basinVariables } from './basin.ts';

/** A block of data, or one that only a .tzx file can hold. */
interface Block {
  readonly data: Uint8Array | null;
  /** The whole typed block, for one with no data. */
  readonly typed?: Uint8Array;
  readonly pause?: number;
}

const NAME_ESCAPE = /\\\{(\d+)\}/g;

function quotedName(name: string): string {
  return `"${name.replace(/[^ -~]|[\\"]/g, (character) => `\\{${character.charCodeAt(0)}}`)}"`;
}

function nameIn(headers: readonly Header[]): string | undefined {
  const header = headers.findLast(({ key }) => key === 'name');
  if (header === undefined) return undefined;
  const name = header.value
    .replace(/^"(.*)"$/, '$1')
    .replace(NAME_ESCAPE, (_, code) => String.fromCharCode(Number(code)));
  if (name.length > NAME_LENGTH || /[\u0100-\uffff]/.test(name)) {
    throw new HeaderFault(header, `a name on tape has at most ${NAME_LENGTH} characters, from the machine's own set`);
  }
  return name;
}

function blocksOf(file: NamedFile): Block[] {
  if (!isTzx(file.bytes)) return readTape(file).map((data) => ({ data }));
  return readTzxBlocks(file).map((block) =>
    block.data?.length && (block.bytes[0] !== TZX.generalised || isSound(block.data))
      ? { data: block.data, pause: pauseAfter(block) ?? undefined }
      : { data: null, typed: block.bytes },
  );
}

function programRows({ header, program, variables }: TapeProgram, translator: Translator): string[] {
  return [
    headerRow('name', quotedName(header.name)),
    ...(header.parameter1 === NO_AUTOSTART ? [] : [headerRow('autostart', header.parameter1)]),
    ...translator.list(program),
    ...hexRows('variables', variables),
  ];
}

function blockRows({ data, typed = new Uint8Array(0) }: Block): string[] {
  if (data === null) return [headerRow('tzx-block'), ...hexRows('data', typed)];
  const header = readHeader(data);
  const about = header === null ? `${data.length} bytes` : `header of ${header.kind} ${quotedName(header.name)}`;
  return [headerRow('block', about), ...hexRows('data', data)];
}

/** Whether the program's two blocks follow from its text alone. */
function isRegular({ header, program, variables }: TapeProgram, blocks: readonly Uint8Array[]): boolean {
  const remade = fileBlocks({ ...header, parameter2: program.length }, concatBytes([program, variables]));
  return remade.every((block, index) => sameBytes(block, blocks[index]));
}

function list(file: NamedFile, translator: Translator): string[] {
  const blocks = blocksOf(file);
  const withData = blocks.filter((block): block is Block & { data: Uint8Array } => block.data !== null);
  const data = withData.map((block) => block.data);
  const main = firstProgram(file.name, data);
  const programs = new Map<Block, TapeProgram>();
  const consumed = new Map<Block, Block>();
  for (const program of programsOn(data)) {
    const { index } = program;
    if (index !== main.index && !isRegular(program, data.slice(index, index + 2))) continue;
    programs.set(withData[index], program);
    consumed.set(withData[index], withData[index + 1]);
  }
  const seconds = new Set(consumed.values());
  const pauseRows = (parts: readonly (Block | undefined)[]): string[] => {
    const pauses = parts.flatMap((part) => (part === undefined ? [] : [part.pause ?? STANDARD_PAUSE]));
    return pauses.every((pause) => pause === STANDARD_PAUSE) ? [] : [headerRow('pauses', pauses.join(' '))];
  };
  const tape = blocks.flatMap((block) => {
    if (seconds.has(block)) return [];
    const program = programs.get(block);
    const pauses = pauseRows([block, consumed.get(block)]);
    if (program === undefined) return [...blockRows(block), ...pauses];
    if (program.index === main.index) return [headerRow('listing'), ...pauses];
    return [headerRow('program'), ...programRows(program, translator).map((row) => `#> ${row}`), ...pauses];
  });
  const version = minorVersionOf(file.bytes);
  return [
    ...programRows(main, translator),
    ...(version === undefined ? [] : [headerRow('tzx-version', version)]),
    ...(tape[0] === headerRow('listing') && !tape[1]?.startsWith(headerRow('pauses')) ? tape.slice(1) : tape),
  ];
}

function blocksOfListing(
  { program, headers }: { program: Uint8Array; headers: readonly Header[] },
  defaults: { fileName: string; autostart?: number },
  { setting }: Translator,
): Block[] {
  const variables = concatBytes([bytesUnder(headers, 'variables') ?? [], basinVariables(headers, setting)]);
  const autostart = defaults.autostart ?? numberUnder(headers, 'autostart', 0xffff) ?? basinAutostart(headers);
  const name = nameIn(headers) ?? tapeNameFor(defaults.fileName);
  return programBlocks(name, program, variables, autostart ?? null).map((data) => ({ data }));
}

const OPENERS: readonly string[] = ['listing', 'program', 'block', 'tzx-block'];
const MEMBERS: readonly string[] = ['data', '>', 'pauses'];

function groupsIn(headers: readonly Header[]): Header[][] {
  const groups: Header[][] = [];
  for (const header of headers) {
    if (OPENERS.includes(header.key)) groups.push([header]);
    else if (MEMBERS.includes(header.key)) {
      const group = groups.at(-1);
      // Without a `#! program` row above it, `#>` is an ordinary comment.
      if (group === undefined && header.key === '>') continue;
      if (group === undefined) throw new HeaderFault(header, `"#! ${header.key}" needs a "#! block" row above it`);
      group.push(header);
    }
  }
  return groups;
}

function groupBlocks([opener, ...members]: Header[], main: Block[], fileName: string, translator: Translator): Block[] {
  if (opener.key === 'listing') return main;
  if (opener.key === 'program') {
    const rows = members.filter(({ key }) => key === '>');
    const text = rows.map(({ value }) => value).join('\n');
    return blocksOfListing(translator.tokenize(text, (rows[0] ?? opener).row), { fileName }, translator);
  }
  const bytes = concatBytes(members.filter(({ key }) => key === 'data').map(headerBytes));
  if (bytes.length === 0) throw new HeaderFault(opener, `"#! ${opener.key}" needs "#! data" rows below it`);
  return [opener.key === 'block' ? { data: bytes } : { data: null, typed: bytes }];
}

function withPauses(blocks: Block[], group: readonly Header[]): Block[] {
  const header = group.find(({ key }) => key === 'pauses');
  const pauses = header?.value.split(/ +/).map((value) => headerNumber({ ...header, value }, 0xffff));
  return blocks.map((block, index) => ({ ...block, pause: pauses?.[index] }));
}

export const tapeContainer: Container = {
  extensions: ['.tap', '.tzx'],
  keys: ['name', 'autostart', 'variables', 'tzx-version', ...OPENERS, ...MEMBERS],
  recognises: isTape,
  list,
  pack(program, headers, options, translator) {
    const main = blocksOfListing({ program, headers }, options, translator);
    const groups = groupsIn(headers);
    const [, again] = groups.filter(([{ key }]) => key === 'listing');
    if (again !== undefined) throw new HeaderFault(again[0], 'the listing has only one place on the tape');
    const blocks = [
      ...(groups.some(([{ key }]) => key === 'listing') ? [] : main),
      ...groups.flatMap((group) => withPauses(groupBlocks(group, main, options.fileName, translator), group)),
    ];
    if (extensionOf(options.fileName) === '.tap') return writeTap(blocks.flatMap(({ data }) => (data ? [data] : [])));
    const typed = blocks.map((block) => block.typed ?? standardBlock(block.data ?? new Uint8Array(0), block.pause));
    return joinTzx(typed, numberUnder(headers, 'tzx-version', 255));
  },
};
