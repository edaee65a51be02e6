import * as ours from '../../../roms-free/zx81/zx81.generated.ts';
import { zx81Dialect } from '../../dialects/zx81/index.ts';
import type { System } from '../../model/system.ts';
import { chooseFirmware } from '../sinclair/zx8x-firmware.ts';
import { zx81Keyboard } from './keyboard.ts';
import { Zx81 } from './machine.ts';

export const zx81: System = {
  id: 'zx81',
  aliases: ['ts1000'],
  title: 'ZX81',
  dialect: zx81Dialect,
  keyboard: zx81Keyboard,
  ramSizes: [16, 1, 2],
  frameRates: [50, 60],
  joysticks: 0,
  hasPointer: false,
  knownRoms: [{ id: 'zx81-edition-3', title: 'ZX81 ROM, edition 3', sha1: '7b143ee964e9ada89d1f9e88f0bd48d919184cfc' }],
  freeFirmware: [ours],
  create(options) {
    const firmware = chooseFirmware(zx81, 8192, options, (symbols) => ({
      report: symbols.report_stray,
      fontPage: 0x1e,
      ownPictureDone: 0x0292,
      ...('error_return' in symbols && {
        handlers: [symbols.report, symbols.attempt_done, symbols.statement_done, symbols.rows_shown],
        endings: [symbols.error_return, symbols.program_return],
      }),
    }));
    return new Zx81(firmware, options);
  },
};
