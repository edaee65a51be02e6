import * as ourOs from '../../../roms-free/atari/atari-os.generated.ts';
import * as ourBasic from '../../../roms-free/atari-basic/atari-basic.generated.ts';
import { imageBytes } from '../../formats/free-image.ts';
import { UnusableError } from '../../model/errors.ts';
import type { FreeImage, MachineOptions, RomImage } from '../../model/system.ts';

/** The OS or BASIC. */
export interface Half {
  readonly image: Uint8Array;
  /** Only the free firmware's are known. */
  readonly entryPoints: readonly number[] | null;
  /** The instructions that go to a program's routine, or a device handler's. A saved state's firmware may not name them. */
  readonly gates?: readonly number[];
}

export interface Firmware {
  readonly id: string;
  readonly name: string;
  readonly os: Half;
  readonly basic: Half;
}

const OS_BYTES = 16384;
const BASIC_BYTES = 8192;
const GATES = ['handler_call', 'usr_call'];

export const FREE_FIRMWARE: readonly FreeImage[] = [ourOs, ourBasic];

function freeHalf({ imageBase64, pinnedAddresses, symbols }: FreeImage): Half {
  const gates = 'handler_call' in symbols ? GATES.flatMap((name) => symbols[name] ?? []) : undefined;
  return { image: imageBytes(imageBase64), entryPoints: pinnedAddresses, gates };
}

/** The halves are told apart by size, and the free one stands in for either that is missing. */
export function chooseFirmware({ roms, freeFirmware = FREE_FIRMWARE }: MachineOptions): Firmware {
  const odd = roms.find(({ bytes }) => bytes.length !== OS_BYTES && bytes.length !== BASIC_BYTES);
  if (odd !== undefined) {
    throw new UnusableError(
      `${odd.name} has ${odd.bytes.length} bytes; an Atari XL's OS has ${OS_BYTES}, and its BASIC ${BASIC_BYTES}`,
    );
  }
  const [os, basic] = [OS_BYTES, BASIC_BYTES].map((size): RomImage | undefined => {
    const [first, second] = roms.filter(({ bytes }) => bytes.length === size);
    if (second === undefined) return first;
    throw new UnusableError(
      `an Atari takes one ${size === OS_BYTES ? 'OS' : 'BASIC'}, not both ${first.name} and ${second.name}`,
    );
  });
  return {
    id: [...new Set([os?.id ?? 'free', basic?.id ?? 'free'])].join('+'),
    name: roms.map(({ name }) => name).join(' with ') || 'the free firmware',
    os: os === undefined ? freeHalf(freeFirmware[0]) : { image: os.bytes, entryPoints: null },
    basic: basic === undefined ? freeHalf(freeFirmware[1]) : { image: basic.bytes, entryPoints: null },
  };
}
