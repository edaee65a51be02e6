// By whatever way a program sends the CPU to a place in the free firmware that is no entry point, it is stopped there.
import { describe, expect, it } from 'vitest';
import { Session } from '../../src/session/session.ts';
import { systemNamed } from '../../src/systems.ts';
import { describeFirmwares, textListing } from '../support/machines.ts';

const word = (value) => [value & 255, value >> 8];
const pokes = (address, bytes) => bytes.map((byte, at) => `POKE ${address + at},${byte}`);

function z80Ways({ clearScreen, errorSp, isSpectrum }) {
  const call = (bytes) => [...pokes(30000, bytes), 'LET X=USR(30000)'];
  const handler = (to) => [
    `LET E=PEEK ${errorSp}+256*PEEK ${errorSp + 1}`,
    `POKE E,${to & 255}`,
    `POKE E+1,${to >> 8}`,
  ];
  return {
    'a return': (to) => call([0x21, ...word(to), 0xe5, 0xc9]),
    "a routine's return": (to) => call([0x21, ...word(to), 0xe5, 0xc3, ...word(clearScreen)]),
    ...(errorSp && { 'an error': (to) => [...handler(to), 'PRINT 1/0'], 'its end': handler }),
    ...(isSpectrum && {
      "the ROM's JP (HL)": (to) => call([0x21, ...word(to), 0xc3, 0x6f, 0]),
      'an interrupt vector': (to) => [...pokes(0xfdff, word(to)), ...call([0x3e, 0xfd, 0xed, 0x47, 0xed, 0x5e, 0x76])],
      'a return after an interrupt of its own': (to) => [
        ...pokes(0xfdff, [1, 0xfe, 0xfb, 0xc9]),
        ...call([0x3e, 0xfd, 0xed, 0x47, 0xed, 0x5e, 0xc9]),
        'PAUSE 2',
        ...call([0x21, ...word(to), 0xe5, 0xc9]),
      ],
    }),
  };
}

function mos6502Ways({ start, enter, drop, harmless, interrupt, output }) {
  const call = (bytes) => [...pokes(start, [...drop, ...bytes]), enter];
  const push = (value) => [0xa9, value >> 8, 0x48, 0xa9, value & 255, 0x48];
  const point = (vector, to) => [
    ...call([0x78, 0xa9, to & 255, 0x8d, ...word(vector), 0xa9, to >> 8, 0x8d, ...word(vector + 1), 0x58, 0x60]),
    'FOR I=1 TO 50:PRINT "A";:NEXT I',
  ];
  return {
    'a return': (to) => call([...push(to - 1), 0x60]),
    "a routine's return": (to) => call([...push(to - 1), 0x4c, ...word(harmless)]),
    'a return from an interrupt': (to) => call([...push(to), 0x08, 0x40]),
    'an interrupt vector': (to) => point(interrupt, to),
    'the output vector': (to) => point(output.vector, to - output.less),
  };
}

const commodore = { start: 828, enter: 'SYS 828', drop: [], harmless: 0xffde, interrupt: 788 };
const commodoreWays = mos6502Ways({ ...commodore, output: { vector: 806, less: 0 } });
const atari = { start: 1536, enter: 'X=USR(1536)', drop: [0x68], harmless: 0xda44, interrupt: 548 };
const MACHINES = {
  zx80: { from: 0x40, to: 0x4000, call: 0xcd, ways: z80Ways({ clearScreen: 0x0747 }) },
  zx81: { from: 0x40, to: 0x4000, call: 0xcd, ways: z80Ways({ clearScreen: 0x0a2a, errorSp: 16386 }) },
  spectrum48: {
    from: 0x40,
    to: 0x4000,
    call: 0xcd,
    ways: z80Ways({ clearScreen: 0x0d6b, errorSp: 23613, isSpectrum: true }),
  },
  ts2068: {
    from: 0x40,
    to: 0x4000,
    call: 0xcd,
    ways: z80Ways({ clearScreen: 0x08a6, errorSp: 23613, isSpectrum: true }),
  },
  atari: { from: 0xa100, to: 0xcc00, call: 0x20, ways: mos6502Ways({ ...atari, output: { vector: 838, less: 1 } }) },
  c64: { from: 0xa100, to: 0xc000, call: 0x20, ways: commodoreWays },
  vic20: { from: 0xc100, to: 0xe000, call: 0x20, ways: commodoreWays },
};

const listing = (system, lines) => textListing(system, lines.map((line, at) => `${at + 1} ${line}\n`).join(''));
const spread = (list, count) =>
  Array.from({ length: count }, (_, at) => list[Math.floor(((at + 0.5) * list.length) / count)]);

describe.each(Object.entries(MACHINES))('the free firmware of the %s', (id, { from, to, call, ways }) => {
  const system = systemNamed(id);
  const pinned = system.freeFirmware.flatMap(({ pinnedAddresses }) => pinnedAddresses);

  /** Evenly spaced addresses, and as many that look like the way back from a call. */
  function wrongAddresses() {
    const { machine } = Session.open(listing(system, ['REM']));
    const all = Array.from({ length: to - from }, (_, at) => from + at).filter((address) => !pinned.includes(address));
    const afterCalls = all.filter((address) => machine.peek(address - 3) === call);
    return [...spread(all, 4), ...spread(afterCalls, 4)];
  }

  it.each(Object.entries(ways))('names a wrong address that a program reaches by %s', (_way, linesFor) => {
    for (const address of wrongAddresses()) {
      const session = Session.open(listing(system, linesFor(address)));
      session.settle(3);
      expect(session.machine.status().report?.text).toContain(`address ${address} `);
    }
  });
});

const C64_WEDGE = [0xe6, 0x7a, 0xd0, 2, 0xe6, 0x7b, 0x20, 0x79, 0, 0x60];
const RIGHT_RETURNS = {
  spectrum48: {
    'its own output routine': [...pokes(30000, [0xc9]), ...pokes(23749, word(30000)), 'LPRINT "A"'],
    'an interrupt routine that calls the firmware': [
      ...pokes(0xfdff, [1, 0xfe, 0xff, 0xfb, 0xc9]),
      ...pokes(30000, [0x3e, 0xfd, 0xed, 0x47, 0xed, 0x5e, 0xc9]),
      'RANDOMIZE USR 30000: FOR i=1 TO 400: LET x=i+i: NEXT i',
    ],
  },
  atari: {
    'its own output routine': [...pokes(1536, [0xa0, 1, 0x60]), ...pokes(854, word(1535)), 'PRINT #1;"A"'],
    'a timer': [...pokes(1536, [0x60]), ...pokes(552, word(1536)), 'POKE 538,2:FOR I=1 TO 99:NEXT I'],
  },
  c64: {
    'its own output routine': [
      ...pokes(828, [0x18, 0x60]),
      'POKE 806,60:POKE 807,3:PRINT "A":POKE 806,202:POKE 807,241',
    ],
    USR: [...pokes(828, [0x60]), ...pokes(785, word(828)), 'X=USR(1)'],
    'a wedge': [
      ...pokes(828, [
        ...C64_WEDGE,
        0xa2,
        2,
        0xbd,
        ...word(849),
        0x95,
        0x73,
        0xca,
        0x10,
        0xf8,
        0x60,
        0x4c,
        ...word(828),
      ]),
      'SYS 838:X=1+2*SIN(3)',
    ],
  },
};

for (const [id, cases] of Object.entries(RIGHT_RETURNS)) {
  const system = systemNamed(id);
  describeFirmwares(`a program of the ${id}`, system, (roms) => {
    it.each(Object.entries(cases))('comes back from %s', (_what, lines) => {
      const session = Session.open(listing(system, [...lines, 'PRINT "BACK"']), { roms });
      session.settle(9);
      expect(session.machine.status().state).toBe('finished');
      expect(session.machine.text().join()).toContain('BACK');
    });
  });
}

it("names the address though the program's own error handler would reset the machine", () => {
  const lines = [...pokes(30000, [0x21, 0, 0, 0xe5, 0xed, 0x73, ...word(23613), 0xcd, 1, 0x3a]), 'RANDOMIZE USR 30000'];
  const session = Session.open(listing(systemNamed('spectrum48'), lines));
  session.settle(3);
  expect(session.machine.status().report).toMatchObject({ code: 'A', unsupported: true });
});

// On the XL's own OS this runs through empty memory for seconds, and comes back by luck.
it("lets an Atari program point the screen's output at the 400 and 800's printer routine", () => {
  const session = Session.open(listing(systemNamed('atari'), ['POKE 838,166:POKE 839,238:PRINT "A"']));
  session.settle(3);
  expect(session.machine.status().state).toBe('finished');
});
