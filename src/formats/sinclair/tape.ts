// Spectrum and TS2068 tapes, whichever format holds them.
import { UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import { wordAt } from '../bytes.ts';
import { scrBlocks } from './scr.ts';
import { isSound, isSoundHeader, isTap, programsOn, readHeader, readTap, type TapeProgram } from './tap.ts';
import { isTzx, readTzx, tzxData } from './tzx.ts';

/** The blocks of a .tap or .tzx file. A .scr file gives those that `LOAD "" SCREEN$` takes. */
export function readTape(file: NamedFile): Uint8Array[] {
  if (isTzx(file.bytes)) return readTzx(file);
  if (extensionOf(file.name) === '.scr') return scrBlocks(file);
  return extensionOf(file.name) === '.tzx' && !isTap(file.bytes) ? readTzx(file) : readTap(file);
}

/** The first BASIC program among the blocks of the tape called `name`. */
export function firstProgram(name: string, blocks: readonly Uint8Array[]): TapeProgram {
  const [first] = programsOn(blocks);
  if (first === undefined) {
    if (!blocks.some(isSound)) throw new UnusableError(`${name} is cut short, or is no Spectrum or TS2068 tape`);
    const isCut = blocks.some((block) => !isSound(block) || readHeader(block)?.kind === 'program');
    throw new UnusableError(
      `${name} ${isCut ? 'is cut short or damaged, and holds no whole' : 'holds no'} Spectrum or TS2068 BASIC program`,
    );
  }
  if (!isSound(blocks[first.index + 1])) {
    throw new UnusableError(`${name} is damaged: block ${first.index + 2}, the program, fails its checksum`);
  }
  return first;
}

/** Whether the file is a .tap for these machines. One whose start is damaged counts only under its own extension. */
export function isTapFile(file: NamedFile): boolean {
  const { name, bytes } = file;
  if (isTap(bytes)) return true;
  const mayBe = extensionOf(name) === '.tap' || isSound(bytes.subarray(2, 2 + wordAt(bytes, 0)));
  return mayBe && !isTzx(bytes) && readTap(file).some(isSoundHeader);
}

/** Whether the file is a tape from which these machines can take a block at once. */
export function isTape(file: NamedFile): boolean {
  if (!isTzx(file.bytes)) return isTapFile(file);
  return tzxData(file.bytes).some(isSoundHeader);
}
