import { C64_BASIC_START, readPrg, VIC20_BASIC_STARTS, writePrg } from '../../formats/commodore/prg.ts';
import type { Dialect, Tokenized, TokenizeOptions } from '../../model/dialect.ts';
import { UnusableError } from '../../model/errors.ts';
import { extensionOf } from '../../model/file.ts';
import type { Traits } from '../../model/traits.ts';
import { CHECKSUMS } from './checksums.ts';
import { detectNotation } from './detect-notation.ts';
import { glyphsOf, palette } from './glyphs.ts';
import { compileLine } from './line.ts';
import { listProgram } from './list.ts';
import { mlxFormats } from './mlx.ts';
import { NOTATIONS, notationNamed } from './notations.ts';
import { compileProgram } from './tokenize.ts';
import { TOKENS } from './tokens.ts';
import { c64Traits, vic20Traits } from './traits.ts';

interface BasicVariant {
  readonly id: string;
  readonly title: string;
  /** Where its BASIC programs start, unless RAM is added. */
  readonly start: number;
  readonly romStart: number;
  readonly traits: Traits;
  /** Whether a dump that loads here is for this machine. */
  ownsDumpAt(address: number): boolean;
}

/** BASIC V2, which is the same on both machines but for where things are. */
function basicV2({ id, title, start, romStart, traits, ownsDumpAt }: BasicVariant): Dialect {
  function tokenize(text: string, { fileName = 'program.prg', notation, autostart }: TokenizeOptions = {}): Tokenized {
    if (extensionOf(fileName) !== '.prg') throw new UnusableError(`${fileName}: a Commodore program file ends in .prg`);
    if (autostart !== undefined) throw new UnusableError('a Commodore BASIC file cannot name a line to start at');
    const { prg, diagnostics } = compileProgram(text, notationNamed(notation ?? detectNotation(text)), start);
    const bytes = writePrg(prg);
    return { file: { name: fileName, bytes }, programBytes: bytes.length - 2, diagnostics };
  }

  return {
    id,
    title,
    keywords: TOKENS.filter((token) => /^[A-Z]/.test(token)).map((token) => token.replace('(', '')),
    notations: NOTATIONS.map(({ id, title }) => ({ id, title })),
    extensions: ['.prg'],
    conditionKeywords: ['IF', 'ON', 'AND', 'OR'],
    needsLineNumbers: true,
    missingLine: 'error',
    unsetVariable: 'zero',
    romAddresses: [romStart, 0xffff],
    checksums: CHECKSUMS,
    dumps: mlxFormats(ownsDumpAt),
    traits,
    recognises: ({ name, bytes }) => extensionOf(name) === '.prg' && bytes.length > 2,
    detectNotation,
    parseLine: (text, notation) => compileLine(text, notationNamed(notation)),
    glyphs: (text, notation) => glyphsOf(text, notationNamed(notation)),
    palette,
    tokenize,
    list: (file) => listProgram(readPrg(file), start),
  };
}

const isVic20Start = (address: number): boolean => VIC20_BASIC_STARTS.includes(address);

export const c64Basic = basicV2({
  id: 'c64',
  title: 'Commodore 64 BASIC',
  start: C64_BASIC_START,
  romStart: 0xa000,
  traits: c64Traits,
  ownsDumpAt: (address) => !isVic20Start(address),
});

export const vic20Basic = basicV2({
  id: 'vic20',
  title: 'VIC-20 BASIC',
  start: VIC20_BASIC_STARTS[0],
  romStart: 0xc000,
  traits: vic20Traits,
  ownsDumpAt: isVic20Start,
});
