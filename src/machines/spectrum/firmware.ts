import * as spectrum48Image from '../../../roms-free/ts2068/spectrum48.generated.ts';
import * as ts2068Image from '../../../roms-free/ts2068/ts2068.generated.ts';
import * as extensionImage from '../../../roms-free/ts2068/ts2068-extension.generated.ts';
import { imageBytes } from '../../formats/free-image.ts';
import { UnusableError } from '../../model/errors.ts';
import type { FreeImage, MachineOptions } from '../../model/system.ts';
import type { Z80Map } from '../sinclair/z80-guard.ts';
import { CHUNK_BYTES, ROM_END } from './banks.ts';
import type { Model } from './models.ts';

/** Where the routines that load and save one block begin. */
export interface TapeEntries {
  readonly load: number;
  readonly save: number;
  readonly inExtension: boolean;
}

export interface FirmwareMap extends Z80Map {
  readonly extensionEntryPoints: readonly number[];
  /** The instructions that go to an address of the program's choice in HL, such as a channel's routine. */
  readonly jumps?: readonly number[];
}

export interface Firmware {
  readonly id: string;
  readonly name: string;
  readonly home: Uint8Array;
  readonly extension: Uint8Array | null;
  readonly tapes: readonly TapeEntries[];
  /** Only the free firmware's insides are known. */
  readonly map: FirmwareMap | null;
}

const SPECTRUM_TAPE: TapeEntries = { load: 0x0556, save: 0x04c2, inExtension: false };
const TIMEX_TAPE: TapeEntries = { load: 0x00fc, save: 0x0068, inExtension: true };
const POPPING_ENTRIES = { spectrum: [0x0984, 0x1a30], timex: [0x179d] };

export const freeImages = (model: Model): readonly FreeImage[] =>
  model.timex ? [ts2068Image, extensionImage] : [spectrum48Image];

function fromFreeImages(images: readonly FreeImage[]): Firmware {
  const [{ imageBase64, pinnedAddresses, symbols }] = images;
  const extension = images.at(1);
  const tape = { load: symbols.tape_load_block, save: symbols.tape_save_block, inExtension: false };
  return {
    id: 'free',
    name: 'the free firmware',
    home: imageBytes(imageBase64),
    extension: extension ? imageBytes(extension.imageBase64) : null,
    tapes: extension ? [tape, TIMEX_TAPE] : [tape],
    map: {
      entryPoints: pinnedAddresses,
      extensionEntryPoints: extension?.pinnedAddresses ?? [],
      usrCall: symbols.usr_call,
      poppingEntries: extension ? POPPING_ENTRIES.timex : POPPING_ENTRIES.spectrum,
      ...('error_return' in symbols && {
        jumps: [symbols.channel_call, symbols.jump_for_program],
        handlers: [symbols.attempt_done, symbols.statement_done],
        endings: [symbols.error_return, symbols.program_return],
      }),
    },
  };
}

/** A TS2068 takes its two ROMs in one file or in two. With 16K alone, it is taken to have a Spectrum's ROM fitted. */
export function chooseFirmware(model: Model, { roms, freeFirmware = freeImages(model) }: MachineOptions): Firmware {
  if (roms.length === 0) return fromFreeImages(freeFirmware);
  const images = roms.toSorted((a, b) => b.bytes.length - a.bytes.length);
  const sizes = images.map(({ bytes }) => bytes.length).join(' + ');
  const allowed = model.timex ? [ROM_END + CHUNK_BYTES, `${ROM_END} + ${CHUNK_BYTES}`, ROM_END] : [ROM_END];
  if (!allowed.map(String).includes(sizes)) {
    const have = `${images.map(({ name }) => name).join(' and ')} ${roms.length > 1 ? 'have' : 'has'} ${sizes} bytes`;
    throw new UnusableError(`${have}, and a ${model.title} ROM has ${allowed.join(' or ')}`);
  }
  const [{ id, name, bytes }, second] = images;
  const extension = second?.bytes ?? (bytes.length > ROM_END ? bytes.subarray(ROM_END) : null);
  if (id === 'ts2068-home' && extension === null) {
    throw new UnusableError(`${name} is the TS2068's home ROM: name its 8K extension too, with a second --rom`);
  }
  const tapes = [extension === null ? SPECTRUM_TAPE : TIMEX_TAPE];
  return { id, name, home: bytes.subarray(0, ROM_END), extension, tapes, map: null };
}
