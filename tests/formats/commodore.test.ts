import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { latin1Bytes } from '../../src/formats/bytes.ts';
import { contentsOf } from '../../src/formats/commodore/contents.ts';
import { readD64, writeD64 } from '../../src/formats/commodore/d64.ts';
import { fromHost, isRelocatable, toHost } from '../../src/formats/commodore/file.ts';
import { readPrg, writePrg } from '../../src/formats/commodore/prg.ts';
import { hearCommodore, soundOf } from '../../src/formats/commodore/sound.ts';
import { readT64, writeT64 } from '../../src/formats/commodore/t64.ts';
import { filesInWaves, readTap, wavesOf, writeTap } from '../../src/formats/commodore/tape.ts';
import { C64Board } from '../../src/machines/commodore/c64-board.ts';
import { chooseFirmware } from '../../src/machines/commodore/firmware.ts';
import { c64 } from '../../src/machines/commodore/index.ts';
import { screenText } from '../../src/machines/commodore/screen-text.ts';
import { UnusableError } from '../../src/model/errors.ts';
import { formats, openFile } from '../../src/open/index.ts';
import { listRemains } from '../../src/open/remains.ts';
import { screenOf } from '../support/media.ts';
import { describeShared, describeWithRoms, sharedFile } from '../support/shared.ts';

const SEEDED = { seed: 64, numRuns: 25 };
const names = fc
  .array(fc.oneof(fc.integer({ min: 65, max: 90 }), fc.integer({ min: 33, max: 159 })), { maxLength: 16 })
  .map((codes) => String.fromCharCode(...codes));
const fileOf = (type, least = 0) =>
  fc.record({
    name: names,
    type: fc.constant(type),
    bytes: fc.uint8Array({ min: least, minLength: 3, maxLength: 700, size: 'max' }),
    recordLength: fc.constant(type === 'rel' ? 40 : 0),
  });
const filesOf = (...kinds) => fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 12 });
const plain = (files) => files.map((file) => ({ ...file }));
const program = (name, text) => ({ name, type: 'prg', bytes: c64.dialect.tokenize(text).file.bytes, recordLength: 0 });
const HELLO = program('HELLO', '10 PRINT "FROM THE TAPE"');

describe('files come back as they went in', () => {
  const any = filesOf(fileOf('prg'), fileOf('seq'), fileOf('usr'), fileOf('rel'));
  it.each([
    ['.d64', any, (files) => readD64({ name: 'a', bytes: writeD64('A', files) }), 10],
    ['.t64', filesOf(fileOf('prg'), fileOf('seq')), (files) => readT64({ name: 'a', bytes: writeT64('A', files) }), 10],
    // A zero ends a data file on tape.
    [
      '.tap',
      filesOf(fileOf('prg'), fileOf('seq', 1)),
      (files) => readTap({ name: 'a', bytes: writeTap(files, false) }),
      2,
    ],
    ["the host's files", any, (files) => ({ files: toHost(files).map(fromHost), damage: [] }), 20],
  ])('through %s', (_, arbitrary, roundTrip, numRuns) => {
    fc.assert(
      fc.property(arbitrary, (files) => {
        expect(roundTrip(files)).toEqual({ files: plain(files), damage: [] });
      }),
      { ...SEEDED, numRuns },
    );
  });

  it.each(['Ada\n42\n', '\ufeffADA\r\n42\r\n'])('and the text %j as a data file', (text) => {
    const file = fromHost({ name: 'Scores.TXT', bytes: new TextEncoder().encode(text) });
    expect(file).toMatchObject({ name: 'SCORES', type: 'seq', bytes: latin1Bytes('ADA\r42\r') });
  });

  it('under host names that differ, however alike their own', () => {
    const files = ['A', 'A', '', '', '../A', '*'].map((name) => ({ ...HELLO, name }));
    expect(toHost(files).map(({ name }) => name)).toEqual([
      'a.prg',
      'a.p00',
      'unnamed.p00',
      'unnamed.p01',
      '-a.p00',
      '-.p00',
    ]);
  });
});

describe('a damaged image', () => {
  it.each([
    ['.d64', writeD64('A', [HELLO, HELLO]), 0x15000, 0x16800],
    ['.t64', writeT64('A', [HELLO, HELLO]), 12, 160],
  ])('gives files or a message, as a %s', (extension, image, from, to) => {
    const changes = fc.array(fc.tuple(fc.integer({ min: from, max: to }), fc.nat(255)), { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(changes, fc.nat(40), (edits, cut) => {
        const bytes = image.slice(0, image.length - cut);
        for (const [at, value] of edits) bytes[at] = value;
        try {
          expect(contentsOf({ name: `a${extension}`, bytes }).files).toBeInstanceOf(Array);
        } catch (error) {
          expect(error).toBeInstanceOf(UnusableError);
        }
      }),
      SEEDED,
    );
  });

  it('names the sector at which a disk file goes wrong', () => {
    const FIRST_SECTOR = 0x15000;
    const faultWith = (link, bytes = writeD64('A', [HELLO])) => {
      bytes.set(link, FIRST_SECTOR);
      return readD64({ name: 'a', bytes }).files[0].fault;
    };
    expect(faultWith([17, 0])).toBe('loops back to track 17 sector 0');
    expect(faultWith([36, 2])).toBe('leads to track 36 sector 2, which is not on the disk');
    const flagged = Uint8Array.from([...writeD64('A', [HELLO]), ...new Uint8Array(683).fill(5, 336, 337)]);
    expect(faultWith([], flagged)).toBe('has a read error at track 17 sector 0');
  });

  it('takes a .t64 whose end address is the well-known wrong one, and not one that is cut short', () => {
    const bytes = writeT64('A', [HELLO]);
    expect(readT64({ name: 'a', bytes: bytes.subarray(0, -3) }).files[0].fault).toBe('has 21 of its 24 bytes');
    bytes.set([0xc6, 0xc3], 68);
    expect(readT64({ name: 'a', bytes }).files).toEqual([HELLO]);
  });

  it('refuses to overfill a disk', () => {
    const large = { ...HELLO, bytes: new Uint8Array(254 * 332) };
    expect(readD64({ name: 'a', bytes: writeD64('A', [large, large]) }).files).toHaveLength(2);
    expect(() => writeD64('A', [large, large, HELLO])).toThrow('no room left for HELLO');
  });
});

describe('a worn tape', () => {
  const waves = wavesOf([HELLO]);
  const COPY = 20 * (9 + 24 + 1) + 80;
  /** Twelve waves of one copy of the program are lost in one silence. */
  const dropout = (from, copy, byte) => {
    const at = waves.length - (2 - copy) * COPY + 20 * (9 + byte) + 4;
    const lost = from.slice(at, at + 12).reduce((sum, wave) => sum + wave);
    return from.toSpliced(at, 12, lost);
  };

  it.each([0.85, 1.15])('is read at %f of its speed, with flutter', (speed) => {
    expect(filesInWaves(waves.map((wave, at) => wave * speed * (1 + 0.03 * Math.sin(at / 50)))).files).toEqual([HELLO]);
  });

  it('is heard upside down, faint, and through hum and hiss', () => {
    const sampleRate = 22_050;
    const hiss = fc.sample(fc.nat(100), { seed: 1, numRuns: 997 });
    const samples = soundOf(waves.slice(25_000), sampleRate).map(
      (sample, at) => -0.1 * sample + 0.1 * Math.sin(at / 70) + hiss[at % hiss.length] / 4000,
    );
    expect(hearCommodore({ samples, sampleRate }).files).toEqual([HELLO]);
    expect(hearCommodore({ samples: samples.subarray(0, 9000), sampleRate })).toBeNull();
  });

  it('is mended from its second copy', () => {
    expect(filesInWaves(dropout(dropout(waves, 1, 3), 0, 11))).toMatchObject({ files: [HELLO], damage: [] });
  });

  it('says where both copies are lost', () => {
    expect(filesInWaves(dropout(dropout(waves, 1, 3), 0, 3)).files[0].fault).toMatch(
      /both copies of the block at 0:\d\d/,
    );
  });
});

describe('what is whole can still be had', () => {
  it('of a program that is cut short', () => {
    const file = { name: 'a.prg', bytes: program('A', '10 PRINT 1\n20 PRINT 2345').bytes.subarray(0, -5) };
    expect(listRemains(file, openFile(file).programs[0].refusal)).toMatch(/^# .*cut short.*\n10 PRINT 1\n$/);
  });

  it('of a tape that has lost a header', () => {
    const waves = wavesOf([HELLO]);
    expect(filesInWaves(waves.slice(waves.findIndex((wave) => wave > 0.1)))).toMatchObject({
      files: [{ ...HELLO, name: '' }],
      damage: [expect.stringContaining('has no header')],
    });
  });

  it('of a .t64 with a snapshot', () => {
    const bytes = writeT64('A', [HELLO, HELLO]).with(64, 3);
    expect(readT64({ name: 'a', bytes })).toMatchObject({
      files: [HELLO],
      damage: ['its snapshots of memory are left out'],
    });
  });
});

describe('a program file', () => {
  it('has any lines and code back from its listing', () => {
    const body = fc
      .tuple(fc.nat(255), fc.uint8Array({ min: 1, maxLength: 20 }))
      .map(([first, rest]) => Uint8Array.of(first, ...rest));
    const any = fc.record({
      address: fc.constantFrom(0x801, 0x1001),
      lines: fc.array(fc.record({ number: fc.nat(65535), body }), { minLength: 1, maxLength: 4 }),
      ending: fc.nat(255),
      tail: fc.uint8Array(),
    });
    const survives = fc.property(any, (prg) => {
      const file = { name: 'a.prg', bytes: writePrg(prg) };
      expect(readPrg(file)).toEqual(prg);
      expect(c64.dialect.tokenize(c64.dialect.list(file)).file.bytes).toEqual(file.bytes);
    });
    fc.assert(survives, SEEDED);
  });

  it('runs machine code that starts in the link that ends its lines', () => {
    // SYS 2059, then LDA #0, STA 1024, RTS. Code 0 on the screen is an at sign.
    const bytes = Uint8Array.of(1, 8, 11, 8, 1, 0, 0x9e, ...latin1Bytes('2059'), 0, 0xa9, 0, 0x8d, 0, 4, 0x60);
    expect(screenOf({ name: 'a.prg', bytes })).toMatch(/^@/);
  });
});

describe('a program and what it loads', () => {
  const media = [
    { name: 'level 1.seq', bytes: latin1Bytes('MAP') },
    { name: 'font.prg', bytes: Uint8Array.of(0, 48, 1) },
  ];

  it.each(['.d64', '.t64', '.tap'])('travel together in a %s, which is known by its content', (extension) => {
    const format = formats.find(
      ({ machines, extensions }) => machines.includes('c64') && extensions.includes(extension),
    );
    const bytes = format.write({ name: `game${extension}`, machine: 'c64', program: HELLO, media });
    const [main] = openFile({ name: 'download.bin', bytes }).programs;
    expect(main).toMatchObject({ title: 'GAME', machines: ['c64'], file: { bytes: HELLO.bytes } });
    expect(toHost(main.media.flatMap((file) => contentsOf(file).files)).slice(-2)).toEqual(media);
  });

  it('is a program under any name, and text under the name .prg is text', () => {
    expect(openFile({ name: 'game', bytes: HELLO.bytes }).kind).toBe('medium');
    expect(openFile({ name: 'game.prg', bytes: latin1Bytes('10 PRINT 1\r\n') }).kind).toBe('document');
  });
});

describeShared('real disks', () => {
  it('give files as long as the directory says, and BASIC whose links are right', () => {
    const image = sharedFile('corpus-commodore', 'colour-graphics.d64');
    const { files, damage } = readD64(image);
    expect(damage).toEqual([]);
    expect(files.length).toBeGreaterThan(1);
    expect(Math.ceil(files[0].bytes.length / 254)).toBe(image.bytes[0x16600 + 30]);
    const { bytes } = files.find(isRelocatable);
    expect(writePrg(readPrg({ name: 'a.prg', bytes }))).toEqual(bytes);
  });
});

// The bare board has no stand-in for the tape routines, so the original KERNAL works the signal itself.
describeWithRoms('the original KERNAL', c64, (roms) => {
  const [PLAY_SWITCH, WRITE_LINE, FLAG] = [0x10, 0x08, 0x10];

  function boardAfter(command) {
    const board = new C64Board(chooseFirmware('C64', [], { roms }), 50);
    for (let frame = 0; frame < 150; frame++) board.run();
    for (const [at, code] of latin1Bytes(`${command}\r`).entries()) board.poke(631 + at, code);
    board.poke(198, command.length + 1);
    const pressPlay = () => {
      board.cpu.memory[1] &= ~PLAY_SWITCH;
    };
    pressPlay();
    board.hooks.stored = pressPlay;
    return { board, pressPlay };
  }

  it('loads what is written here', () => {
    const { board } = boardAfter('LOAD\rRUN');
    const cia = board.parts.cia1;
    // A real recorder stops its motor while the machine says FOUND.
    const waves = wavesOf([HELLO]).flatMap((wave) => (wave > 0.1 ? 14 : wave));
    let edgeAt = board.time;
    const { catchUp } = board;
    const usualStop = Object.getOwnPropertyDescriptor(C64Board.prototype, 'nextStop').get;
    Object.defineProperty(board, 'nextStop', {
      get: () => Math.min(usualStop.call(board), edgeAt - board.state.frameStart),
    });
    let next = 0;
    board.catchUp = () => {
      if (board.time >= edgeAt) {
        cia.raise(FLAG);
        edgeAt += Math.round((waves[next++] ?? 100) * board.hertz);
      }
      catchUp.call(board);
    };
    for (let frame = 0; frame < 50 * 36; frame++) board.run();
    expect(screenText(board.screen).join()).toMatch(/FOUND HELLO.*FROM THE TAPE/);
  });

  it('writes what is read here', () => {
    const { board, pressPlay } = boardAfter('SAVE"ME"');
    for (const [at, byte] of HELLO.bytes.subarray(2).entries()) board.poke(2049 + at, byte);
    board.pokeWord(45, 2049 + HELLO.bytes.length - 2);
    const rises = [];
    let level = 0;
    board.hooks.stored = () => {
      if (board.cpu.memory[1] & WRITE_LINE & ~level) rises.push(board.time / board.hertz);
      level = board.cpu.memory[1];
      pressPlay();
    };
    for (let frame = 0; frame < 50 * 20; frame++) board.run();
    const waves = rises.slice(1).map((time, at) => time - rises[at]);
    expect(filesInWaves(waves)).toMatchObject({ files: [{ ...HELLO, name: 'ME' }], damage: [] });
  });
});
