import { describe, expect, it } from 'vitest';
import { atari } from '../../src/machines/atari/index.ts';
import { Session } from '../../src/session/session.ts';
import { begin, run, savedFile, shown, type } from '../support/atari.ts';
import { describeFirmwares } from '../support/machines.ts';
import { describeWithRoms } from '../support/shared.ts';

const status = ({ machine }) => machine.status();
const pokes = (code) => code.map((byte, at) => `POKE ${1536 + at},${byte}`).join(':');

function press(session, key) {
  session.input({ type: 'key', key, down: true });
  session.runFrames(2);
  session.input({ type: 'key', key, down: false });
  session.settle(5);
}

describeWithRoms('RND with a seed', atari, (roms) => {
  it('gives the same numbers on both firmwares, however long the program waits', () => {
    const draw = (delay, options) => shown(run(`FOR I=1 TO 5:? RND(0):FOR J=1 TO ${delay}:NEXT J:NEXT I`, options));
    const numbers = draw(1, { roms });
    expect(draw(30, {})).toEqual(numbers);
    expect(new Set(numbers).size).toBe(6);
  });
});

describeFirmwares('the Atari', atari, (roms) => {
  it.each([
    [['READ A:B=1:READ A,B:B=2', 'DATA 1,2,3'], '10 20'],
    [['FOR I=1 TO 2:READ A:NEXT I:B=1', 'DATA 1,2'], '10 10 20'],
    [['FOR I=1 TO 2', 'GOSUB 40', 'NEXT I:END', 'RETURN'], '10 20 40 20 30 10 20 40 20 30'],
    [['POKE 1536,PEEK(1536)+1:IF PEEK(1536)<3 THEN RUN'], '10 10 10'],
  ])('starts the lines of %j in the order %s', (lines, order) => {
    const session = begin(lines, { roms });
    const started = [];
    session.onLine = (line) => started.push(line) < 0;
    session.settle(2);
    expect(started.join(' ')).toBe(order);
  });

  it.each([
    [['REM', 'END', '?'], 'finished', { code: '0', line: 20, text: 'Ready' }],
    [['REM', 'STOP'], 'finished', { code: '0', line: 20, text: 'Stopped' }],
    [['? "ERROR-   5 AT LINE 7"'], 'finished', { code: '0', line: 10, text: 'Ready' }],
    [['TRAP 20:GOTO 5', 'REM'], 'finished', { code: '0', line: 20, text: 'Ready' }],
    [['GRAPHICS 7+16', 'PLOT 500,0'], 'error', { code: '141', line: 20, text: 'Cursor out of range' }],
    [['POKE 82,35:POKE 559,0:RETURN'], 'error', { code: '16', line: 10, text: 'RETURN without GOSUB' }],
    [['POKE 1536,2:A=USR(1536)'], 'error', { code: 'JAM', line: 10, text: 'The processor locked up at address 1536' }],
  ])('reports how %j ends', (lines, state, report) => {
    expect(status(run(lines, { roms }))).toMatchObject({ state, report });
  });

  it.each([
    ['? "READY":INPUT #16,A', 'waiting', 'line'],
    ['OPEN #1,4,0,"K:":GET #1,A', 'waiting', 'key'],
    ['IF PEEK(764)=255 THEN 10', 'running', 'poll'],
    ['IF STICK(0) THEN 10', 'running', 'poll'],
    ['IF PEEK(53279) THEN 10', 'running', 'poll'],
    ['IF PEEK(53770)<256 THEN 10', 'running', null],
  ])('knows what %s is waiting for', (line, state, listening) => {
    const session = begin(line, { roms });
    session.runFrames(10);
    expect(status(session)).toEqual({ state, listening, line: 10, report: null });
  });

  it('does not take a forced read for the end', () => {
    const session = begin(
      ['GRAPHICS 0:POSITION 2,4:? "30 STOP":? "CONT":POSITION 2,0:POKE 842,13:STOP', 'POKE 842,12'],
      { roms },
    );
    session.runUntil(() => status(session).state !== 'running', 5);
    expect(status(session).report).toEqual({ code: '0', line: 30, text: 'Stopped' });
  });

  it('types every printable character, and the graphics', () => {
    const text = ' !"#$%&\'()*+-./09:;<=>?@AZ[\\]^_|♥♣♦♠┌';
    const session = run('DIM A$(50):INPUT A$', { roms });
    type(session, `${text}\n`);
    expect(session.machine.variables()).toEqual([{ name: 'A$', value: `"${text}"` }]);
  });

  it.each(['BREAK', 'RESET'])('stops at %s and keeps the program and the disk', (key) => {
    const session = begin(['REM', 'GOTO 20'], { roms, media: [savedFile('OTHER', '5 REM')] });
    session.runFrames(5);
    press(session, key);
    expect([status(session).state, session.machine.lines()]).toEqual(['finished', [10, 20]]);
    type(session, 'LOAD "D:OTHER"\n');
    expect(session.machine.lines()).toEqual([5]);
  });

  it('gives the stick and paddles to BASIC', () => {
    const session = begin('S=STICK(1):T=STRIG(1):P=PADDLE(0):Q=PTRIG(0):GOTO 10', { roms });
    session.input({ type: 'stick', port: 1, held: ['down', 'left', 'fire'] });
    session.input({ type: 'paddle', port: 0, position: 1, fire: true });
    session.runFrames(8);
    expect(session.machine.variables().map(({ value }) => value)).toEqual(['9', '0', '1', '0']);
  });

  it('shows arrays and leaves out what has no DIM', () => {
    expect(run(['DIM A(1,1),B(20):A(1,0)=-0.5:END', 'C$=""'], { roms }).machine.variables()).toEqual([
      { name: 'A()', value: '0, 0, -0.5, 0' },
      { name: 'B()', value: `${'0, '.repeat(12)}…` },
    ]);
  });

  it('gives the text of mixed modes in rows of one width', () => {
    const session = begin(['GRAPHICS 2:? #6;"Big":? "small"', 'GOTO 20'], { roms });
    session.runFrames(10);
    expect(session.machine.text().map((row) => row.length)).toEqual(Array(14).fill(40));
    expect(shown(session)).toEqual(['BIG', 'small']);
  });

  it('lets machine code call the floating-point package', () => {
    // Doubles its argument: IFP, FMOVE, FADD, FPI.
    const code = [104, 104, 133, 213, 104, 133, 212, 32, 0xaa, 0xd9, 32, 0xb6, 0xdd, 32, 0x66, 0xda, 76, 0xd2, 0xd9];
    const lines = ['FOR I=0 TO 18:READ B:POKE 1536+I,B:NEXT I:? USR(1536,321)', `DATA ${code}`];
    expect(shown(run(lines, { roms }))[0]).toBe('642');
  });

  it('is a PAL machine at 50 Hz', () => {
    const session = run('? PEEK(53268)', { roms, frameRate: 50 });
    expect(shown(session)[0]).toBe('1');
    expect(session.machine.framesPerSecond).toBeCloseTo(49.86, 2);
  });

  it('refuses a program that does not fit', () => {
    const lines = Array(200).fill(`REM ${'X'.repeat(200)}`);
    expect(() => begin(lines, { roms })).toThrow(/test\.bas takes 41\d+ bytes, and an Atari 800XL has 37\d+ free/);
  });
});

describe("the Atari's firmware", () => {
  const rom = (name, size) => ({ name, bytes: new Uint8Array(size) });

  it.each([
    [[rom('a.rom', 10240)], /a\.rom has 10240 bytes/],
    [[rom('a.rom', 8192), rom('b.rom', 8192)], /one BASIC, not both a\.rom and b\.rom/],
    [[rom('a.rom', 16384)], /a\.rom did not start/],
  ])('refuses ROMs that cannot be its own, case %#', (roms, message) => {
    expect(() => new Session(atari, { roms })).toThrow(message);
  });

  it.each([
    ['USR', 'A=USR(61733)'],
    ['machine code', `${pokes([104, 32, 0x25, 0xf1, 96])}:A=USR(1536)`],
  ])('names a ROM address that %s calls and only the original has', (_, line) => {
    const session = run(line);
    expect(status(session)).toMatchObject({ state: 'error', report: { code: 'ROM', line: 10 } });
    expect(status(session).report.text).toMatch(/61733 \(\$F125\).*--rom/);
    type(session, '?\n');
    expect(status(session).state).toBe('finished');
  });

  it('lets machine code call the tables, and pass an interrupt on to the vector that it found', () => {
    // The interrupt routine counts at 1600. The rest installs it with SETVBV.
    const code = [238, 64, 6, 76, 'PEEK(548)', 'PEEK(549)', 104, 160, 0, 162, 6, 169, 7, 76, 0x5c, 0xe4];
    const [first, second] = pokes(code).split(/:(?=POKE 1544)/);
    expect(status(run([first, second, 'POKE 1600,0:A=USR(1542)', 'IF PEEK(1600)<5 THEN 40'])).state).toBe('finished');
  });
});

describeWithRoms('one original half', atari, (roms) => {
  it.each(roms.map((rom) => [rom.id, rom]))('%s runs with the free other half', (id, rom) => {
    const session = run('? SQR(16)/8', { roms: [rom] });
    expect(shown(session)).toEqual(['0.5', 'READY']);
    expect(session.machine.firmware.split('+').sort()).toEqual([id, 'free'].sort());
  });
});
