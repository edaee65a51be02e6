// Finds the blocks that a .tzx file holds only as pulses: in a recording, in symbols, or in several pieces.
import { zlibSync } from 'fflate';
import { concatBytes, littleEndianBytes, longBytes, sameBytes, wordBytes } from '../bytes.ts';
import { Times } from '../sound/pulses.ts';
import { type HeardBlock, hearBlocks } from './spectrum-sound.ts';
import { HEADER_FLAG } from './tap.ts';
import { eachPulse, isOfUsualLength, STANDARD, stretchesOf, TAPE_HERTZ, type TapeStretch } from './tape-signal.ts';
import { STANDARD_PAUSE, standardBlock, TZX, type TzxBlock, tzxBlock } from './tzx.ts';

/** Fewer edges than this between two blocks are only their ends. */
const FEWEST_KEPT_EDGES = 64;

/** A block of a tape, with the one of the file that it came from. */
export interface FoundBlock extends TzxBlock {
  readonly source: TzxBlock;
}

/** A block at the standard speed if the standard loader would have read it, and else at the speed that it had. */
export function blockOfHeard({ data, leaderT, oneT, isCut }: HeardBlock): TzxBlock {
  const isUsual =
    Math.abs(oneT / leaderT - STANDARD.oneT / STANDARD.leaderT) < 0.01 &&
    Math.abs(leaderT / STANDARD.leaderT - 1) < 0.25;
  if (isUsual && data.length <= 0xffff) return { ...tzxBlock(standardBlock(data)), isCut };
  const syncT = STANDARD.syncT.map((length) => Math.round((length * leaderT) / STANDARD.leaderT));
  const timings = wordBytes(leaderT, ...syncT, oneT >> 1, oneT, STANDARD.leaderPulses[Number(data[0] !== HEADER_FLAG)]);
  const sizes = [8, ...wordBytes(STANDARD_PAUSE), ...littleEndianBytes(data.length, 3)];
  return { ...tzxBlock(concatBytes([[TZX.turbo], timings, sizes, data])), isCut };
}

/** Edges as a CSW recording that counts in T-states, so that nothing of them is lost. */
function squareWaveBlock(edges: Float64Array): TzxBlock {
  const lengths = new Uint8Array(5 * (edges.length - 1));
  for (let at = 1; at < edges.length; at++) {
    lengths.set(littleEndianBytes(Math.round((edges[at] - edges[at - 1]) * TAPE_HERTZ), 4), 5 * at - 4);
  }
  const sizes = [0, 0, ...littleEndianBytes(TAPE_HERTZ, 3), 2, ...longBytes(edges.length - 1)];
  const body = concatBytes([sizes, zlibSync(lengths, { level: 1 })]);
  return tzxBlock(concatBytes([[TZX.squareWave], longBytes(body.length), body]));
}

/** Null if the group has nothing to be heard beyond the data that its blocks already give. */
function heardIn(group: readonly TzxBlock[], stretches: readonly (TapeStretch | null)[]): FoundBlock[] | null {
  const times = new Times();
  const ends: number[] = [];
  let t = 0;
  times.push(0);
  for (const stretch of stretches) {
    eachPulse(stretch === null ? [] : [stretch], (length) => {
      t += length;
      times.push(t / TAPE_HERTZ);
    });
    ends.push(t / TAPE_HERTZ);
  }
  const edges = times.done();
  const sourceAt = (seconds: number): TzxBlock =>
    group[ends.findIndex((end) => end > seconds)] ?? group[group.length - 1];
  const isNew = ({ data, seconds, isWhole }: HeardBlock): boolean => {
    const known = sourceAt(seconds[1]).data;
    const isKnown = known !== null && sameBytes(data, known.subarray(0, data.length));
    // What a loader of its own means by its pulses is no damage, unless it begins as the standard one's blocks do.
    return (
      !isKnown && (isWhole || (known === null && data.length > 2 && (data[0] === HEADER_FLAG || data[0] === 0xff)))
    );
  };
  const heard = hearBlocks(edges);
  if (!heard.some(isNew)) return null;

  const found: FoundBlock[] = [];
  let done = 0;
  const keepUpTo = (end: number): void => {
    if (end - done >= FEWEST_KEPT_EDGES)
      found.push({ ...squareWaveBlock(edges.subarray(done, end + 1)), source: sourceAt(edges[done]) });
  };
  for (const block of heard.filter((each) => each.isWhole || isNew(each))) {
    keepUpTo(block.edges[0]);
    found.push({ ...blockOfHeard(block), source: sourceAt(block.seconds[1]) });
    done = block.edges[1];
  }
  keepUpTo(edges.length - 1);
  return [...group.filter((_, at) => stretches[at] === null).map((block) => ({ ...block, source: block })), ...found];
}

/** The blocks of the tape called `name`, with those that can be heard in its pulses in place of the pulses. */
export function withHeardBlocks(name: string, blocks: readonly TzxBlock[]): FoundBlock[] {
  const stretches = stretchesOf(name, blocks);
  const isWholeBlock = (at: number): boolean => {
    const [type] = blocks[at].bytes;
    const runsOn = stretches[at]?.pauseT === 0 && blocks[at + 1]?.bytes[0] === TZX.pureData;
    return (type === TZX.standard || type === TZX.turbo) && !runsOn;
  };
  const mayListen = isOfUsualLength(
    stretches.filter((stretch, at): stretch is TapeStretch => stretch !== null && !isWholeBlock(at)),
  );
  const groups: FoundBlock[][] = [];
  for (let start = 0, end = 1; start < blocks.length; start = end++) {
    while (end < blocks.length && !isWholeBlock(start) && !isWholeBlock(end)) end++;
    const group = blocks.slice(start, end);
    const heard = mayListen && !isWholeBlock(start) ? heardIn(group, stretches.slice(start, end)) : null;
    groups.push(heard ?? group.map((block) => ({ ...block, source: block })));
  }
  return groups.flat();
}
