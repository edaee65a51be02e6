import * as ours from '../../../roms-free/zx80/zx80.generated.ts';
import { zx80Dialect } from '../../dialects/zx80/index.ts';
import type { System } from '../../model/system.ts';
import { chooseFirmware } from '../sinclair/zx8x-firmware.ts';
import { zx80Keyboard } from './keyboard.ts';
import { Zx80 } from './machine.ts';

export const zx80: System = {
  id: 'zx80',
  aliases: [],
  title: 'ZX80',
  dialect: zx80Dialect,
  keyboard: zx80Keyboard,
  ramSizes: [16, 1, 2, 3, 4, 8],
  frameRates: [50, 60],
  joysticks: 0,
  hasPointer: false,
  knownRoms: [{ id: 'zx80-4k', title: 'ZX80 4K ROM', sha1: 'b6769a3197c77009e0933e038c15b43cf4c98c7a' }],
  freeFirmware: [ours],
  create(options) {
    const firmware = chooseFirmware(zx80, 4096, options, ({ report }) => ({
      report,
      fontPage: 0x0e,
      handlers: [],
    }));
    return new Zx80(firmware, options);
  },
};
