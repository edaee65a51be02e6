// The programs on a Spectrum's or TS2068's tape, and its damage, however the tape was stored.

import { wholeLines } from '../formats/sinclair/lines.ts';
import {
  DATA_FLAG,
  HEADER_FLAG,
  isSound,
  payloadOf,
  programBlocks,
  readHeader,
  type TapeHeader,
  tapeNameFor,
  writeTap,
} from '../formats/sinclair/tap.ts';
import { joinTzx, standardBlock, TZX, type TzxBlock, tzxBlock } from '../formats/sinclair/tzx.ts';
import { type NamedFile, onDemand, stemOf } from '../model/file.ts';
import { checkProgramCount, damaged, type HeldProgram, type Medium, restOfTape, someOf } from './format.ts';

export const SPECTRUMS: readonly string[] = ['ts2068', 'spectrum48'];

const ENTER = 0x0d;
const FIRST_KEYWORD = 0xa5;
const FIRST_VARIABLE = 0x40;

/** A block of a tape, with the words that say where it is: "block 3". */
export interface PlacedBlock extends TzxBlock {
  readonly place: string;
  /** The words for how it ends early, where it does. Default: "is cut short". */
  readonly ending?: string;
}

/** A header with its data, either of which may be lost, or a block that is neither. */
interface TapeFile {
  readonly blocks: readonly PlacedBlock[];
  readonly header: TapeHeader | null;
  /** What is wrong with its data, or with its header alone. */
  readonly fault: string | null;
  readonly headerFault: string | null;
}

export const dataBlock = (data: Uint8Array): TzxBlock => tzxBlock(standardBlock(data));

/** A name on tape may hold colours and keywords. */
const plainName = ({ name }: TapeHeader): string =>
  name
    .replace(/[^ -~]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();

function describe(header: TapeHeader | null): string {
  if (header === null) return '';
  const kind = { program: 'program', numbers: 'array', characters: 'array', code: 'code' }[header.kind];
  return `the ${kind} "${plainName(header)}"`;
}

const say = ({ place }: PlacedBlock, what: string, how: string): string =>
  `${what === '' ? place : `${place.replace(/,$/, '')}, ${what},`} ${how}`;

/** A fast loader's blocks may be checked in a way of their own, so only the standard loader's are held to its check. */
function faultOf(block: PlacedBlock, header: TapeHeader | null): string | null {
  const length = block.data?.length ?? 0;
  const isChecked = header?.kind === 'program' || block.bytes[0] === TZX.standard;
  const isRight = block.data !== null && isSound(block.data);
  const isShort =
    header !== null && length < header.length + 2 && (header.kind === 'program' || (isChecked && !isRight));
  if (block.isCut || isShort) return say(block, describe(header), block.ending ?? 'is cut short');
  return isChecked && length > 0 && !isRight ? say(block, describe(header), 'fails its checksum') : null;
}

/** How many bytes at the start of a block's data are BASIC lines; 0 unless they plainly are. */
function linesIn(bytes: Uint8Array): number {
  const { length } = wholeLines(bytes, ENTER);
  return bytes[4] >= FIRST_KEYWORD && !(bytes[length] < FIRST_VARIABLE) ? length : 0;
}

function remainsOf({ blocks, header }: TapeFile): Uint8Array | null {
  const data = blocks.length > 1 ? blocks[blocks.length - 1].data : null;
  const lines = wholeLines(data?.subarray(1, 1 + (header?.parameter2 ?? 0)) ?? new Uint8Array(0), ENTER);
  if (lines.length === 0 || header === null) return null;
  return writeTap(programBlocks(header.name, lines, new Uint8Array(0), null));
}

/** A block that has no partner. */
function alone(block: PlacedBlock, header: TapeHeader | null, fault: string | null): TapeFile {
  return { blocks: [block], header, fault, headerFault: null };
}

/** A whole program whose header is lost gets a new one. */
function headerless(name: string, block: PlacedBlock): TapeFile {
  const { data } = block;
  const length = data?.[0] === DATA_FLAG && isSound(data) && data.length < 0xffff ? linesIn(payloadOf(data)) : 0;
  if (data === null || length === 0) return alone(block, null, faultOf(block, null));
  const payload = payloadOf(data);
  const [header] = programBlocks(tapeNameFor(name), payload.subarray(0, length), payload.subarray(length), null);
  const blocks = [{ ...dataBlock(header), place: block.place }, block];
  const headerFault = say(block, '', 'is a program with no header, so its name and the line to start at are not known');
  return { blocks, header: readHeader(header), fault: null, headerFault };
}

function filesOn(name: string, blocks: readonly PlacedBlock[]): TapeFile[] {
  const files: TapeFile[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at];
    const header = block.data && readHeader(block.data);
    let next = at + 1;
    while (header && next < blocks.length && !blocks[next].data?.length && !blocks[next].isCut) next++;
    const data = blocks[next]?.data;
    if (!block.data || !header) files.push(headerless(name, block));
    else if (!isSound(block.data) && (data?.length !== header.length + 2 || header.kind === 'program')) {
      files.push(alone(block, null, say(block, 'a header', 'fails its checksum')));
    } else if (!data?.length || (data[0] === HEADER_FLAG && readHeader(data) !== null)) {
      const fault = say(block, `the header of ${describe(header)}`, 'has no data after it');
      files.push(alone(block, header, header.kind === 'program' || !data ? fault : null));
    } else {
      const isFlagged = data[0] === DATA_FLAG || header.kind !== 'program';
      const fault =
        faultOf(blocks[next], header) ?? (isFlagged ? null : say(blocks[next], describe(header), 'has the wrong flag'));
      files.push({ blocks: blocks.slice(at, next + 1), header, fault, headerFault: faultOf(block, null) });
      at = next;
    }
  }
  return files;
}

/** As a .tap file if that can hold them. */
function tapeFile(stem: string, blocks: () => readonly PlacedBlock[], isPlain: boolean): NamedFile {
  if (isPlain) return onDemand(`${stem}.tap`, () => writeTap(blocks().flatMap(({ data }) => (data ? [data] : []))));
  return onDemand(`${stem}.tzx`, () => joinTzx(blocks().map(({ bytes }) => bytes)));
}

/**
 * Each program comes with the blocks up to the next one, and has the rest of the tape as its media. If `original` is
 * given the first program is that file itself, so that listing it and tokenizing that gives the file back.
 */
export function spectrumTape(name: string, blocks: readonly PlacedBlock[], original?: NamedFile): Medium {
  // A loop plays a program again, but it is still one program.
  const seen = new Set<Uint8Array>();
  const files = filesOn(name, blocks);
  const starts = [...files.keys()].filter((at) => {
    const [{ bytes }] = files[at].blocks;
    return files[at].header?.kind === 'program' && !seen.has(bytes) && seen.add(bytes);
  });
  checkProgramCount(name, starts.length);
  const isPlain = blocks.every(({ bytes }) => bytes[0] === TZX.standard);
  const stem = stemOf(name);
  const programs = starts.map((start, index): HeldProgram => {
    const { header, fault, headerFault } = files[start];
    const storedName = header === null ? '' : plainName(header);
    const title = starts.length > 1 && /[a-z\d]/i.test(storedName) ? storedName : undefined;
    const refusal = damaged(name, fault);
    const isOriginal =
      index === 0 && headerFault === null && files.slice(0, start).every((each) => each.fault === null);
    const about = { title, storedName, machines: SPECTRUMS, refusal, remains: () => remainsOf(files[start]) };
    if (original !== undefined && isOriginal) return { ...about, file: original, media: [] };
    const end = starts[index + 1] ?? files.length;
    const blocksOf = (some: readonly TapeFile[]): PlacedBlock[] => some.flatMap((each) => each.blocks);
    const rest = tapeFile(`${stem}-rest`, () => blocksOf(restOfTape(files, start, end)), isPlain);
    const file = tapeFile(stem, () => blocksOf(files.slice(start, end)), isPlain);
    return { ...about, file, media: end - start < files.length ? [rest] : [] };
  });
  const damage = files.flatMap(({ header, fault, headerFault }) => [
    headerFault,
    header?.kind === 'program' ? null : fault,
  ]);
  const others = files.flatMap(({ header }) => (header === null ? [] : describe(header)));
  const holds = others.length === 0 ? undefined : `it has ${someOf(others)}`;
  return {
    kind: 'medium',
    programs,
    damage: [...new Set(damage.filter((words) => words !== null))],
    holds,
    files: [tapeFile(stem, () => blocks, isPlain)],
  };
}
