import { expect, it } from 'vitest';
import { Session } from '../../src/session/session.ts';
import { systemNamed } from '../../src/systems.ts';
import { describeFirmwares, textListing } from '../support/machines.ts';

const spectrumCall = (bytes) =>
  `10 FOR a=0 TO ${bytes.length - 1}: READ b: POKE 40000+a,b: NEXT a\n20 RANDOMIZE USR 40000\n30 DATA ${bytes}`;
const zx8xCall = (usr, bytes) =>
  `${bytes.map((byte, at) => `${at + 1} POKE ${30000 + at},${byte}\n`).join('')}20 LET A=${usr}`;
const atariCall = (bytes) =>
  `10 FOR A=0 TO ${bytes.length - 1}:READ B:POKE 1536+A,B:NEXT A\n20 X=USR(1536)\n30 DATA ${bytes}`;

const SPECTRUM = [
  ['DI, HALT', spectrumCall([243, 118]), 'JAM/20'],
  ['a jump to itself', spectrumCall([24, 254]), 'JAM/20'],
  ['an endless loop with interrupts off', spectrumCall([243, 0, 0, 24, 252]), 'JAM/20'],
  ['a call to 0', '20 RANDOMIZE USR 0', 'RESET/20'],
  ['a call to empty RAM', '10 FOR a=65368 TO 65535: POKE a,0: NEXT a\n20 RANDOMIZE USR 65400', 'RESET/20'],
  ['a stack that runs over the screen', spectrumCall([243, 33, 57, 0, 229, 24, 253]), /^(RESET|CRASH|JAM|A)\//],
  [
    'a fill over the system variables',
    spectrumCall([33, 0, 64, 17, 1, 64, 1, 0, 64, 54, 170, 237, 176, 201]),
    /^(RESET|CRASH|JAM|A)\//,
  ],
  ['a loop through empty RAM', `15 POKE 50000,195: POKE 50001,66: POKE 50002,156\n${spectrumCall([0, 0])}`, 'JAM/20'],
  ['a POKE to VARS', '10 POKE 23628,200\n20 LET x=1: PRINT x', '2/20'],
  ['a LOAD with no tape', '20 LOAD "" CODE', 'TAPE/20'],
  ['NEW', '20 NEW', 'finished'],
  ['a long count with interrupts off', spectrumCall([243, 19, 24, 253]), 'running'],
  [
    'a wait for a key with interrupts off',
    spectrumCall([243, 175, 219, 254, 47, 230, 31, 40, 248, 251, 201]),
    'running',
  ],
];
const CASES = {
  spectrum48: SPECTRUM,
  ts2068: SPECTRUM,
  zx81: [
    ['HALT in FAST', `${zx8xCall('USR 30000', [243, 118])}\n19 FAST`, 'JAM/20'],
    ['a jump to itself', zx8xCall('USR 30000', [24, 254]), 'JAM/20'],
    ['a POKE to VARS', '10 POKE 16401,200\n15 LET X=1\n20 PRINT X', '2/20'],
    [
      'a POKE to D_FILE',
      '10 POKE 16396,200\n20 PRINT "A"\n30 LET X=1\n40 GOSUB 60\n50 STOP\n60 PRINT X\n70 RETURN',
      /^(CRASH|JAM|RESET)\//,
    ],
    ['a call to 0', '20 RAND USR 0', 'RESET/20'],
    ['running off the top of the RAM', '10 POKE 32767,0\n15 FAST\n20 RAND USR 32767', 'RESET/20'],
    ['a LOAD with no tape', '20 LOAD "X"', 'TAPE/20'],
    ['NEW', '20 NEW', 'finished'],
  ],
  zx80: [
    ['DI, HALT', zx8xCall('USR(30000)', [243, 118]), 'JAM/20'],
    ['a call to 0', '20 PRINT USR(0)', 'RESET/20'],
    ['NEW', '20 NEW', 'finished'],
  ],
  atari: [
    ['a jump to itself', atariCall([76, 0, 6]), 'JAM/20'],
    ['a jump into empty RAM', atariCall([76, 0, 32]), 'JAM/20'],
    ['a JAM', atariCall([2]), 'JAM/20'],
    ['a cold start', '20 X=USR(58487)', 'RESET/20'],
    ['a warm start', '20 X=USR(58484)', 'finished'],
  ],
};

for (const [id, cases] of Object.entries(CASES)) {
  const system = systemNamed(id);
  describeFirmwares(`a program of the ${id}`, system, (roms) => {
    it.each(cases)('is judged after %s', (_what, text, expected) => {
      const session = Session.open(textListing(system, `${text}\n`), { roms });
      session.settle(12);
      const { state, report } = session.machine.status();
      const outcome = state === 'error' ? `${report.code}/${report.line}` : state;
      expect(outcome).toMatch(expected);
    });

    if (id !== 'zx81') return;
    it("does not finish after a call to an add-on's ROM that is not there", () => {
      const session = Session.open(textListing(system, '20 RAND USR 8192\n'), { roms });
      session.settle(12);
      expect(session.machine.status().report).toMatchObject({ code: roms.length > 0 ? 'RESET' : 'R', line: 20 });
    });
  });
}

it.each([
  ['ts2068', '20 RANDOMIZE USR 100'],
  ['spectrum48', '20 RANDOMIZE USR 15619'],
  ['zx81', '20 RAND USR 8192'],
])('does not offer --rom for a call to an add-on of the %s', (id, text) => {
  const session = Session.open(textListing(systemNamed(id), `${text}\n`));
  session.settle(3);
  expect(session.machine.status().report).toMatchObject({
    unsupported: true,
    text: expect.stringMatching(/has none$/),
  });
});
