import { expect, it } from 'vitest';
import { zx81 } from '../../src/machines/zx81/index.ts';
import { Session } from '../../src/session/session.ts';
import { describeFirmwares, fileListing, textListing } from '../support/machines.ts';
import { wrongPixels } from '../support/zx8x.ts';

const FONT = 0x1e00;
const NO_SIGNAL = 2;
const rows = ({ machine }) => machine.text().map((row) => row.trimEnd());

describeFirmwares('the ZX81', zx81, (roms) => {
  const open = (text, options = {}) => Session.open(textListing(zx81, text), { roms, ...options });
  const run = (text, options) => {
    const session = open(text, options);
    expect(session.settle(120)).toBe(true);
    return session;
  };

  it.each([
    [1, 50],
    [2, 60],
    [16, 60],
  ])('draws its display file with %iK at %i Hz', (ramKb, frameRate) => {
    const session = run('10 PRINT AT 3,4;"%A▚"\n20 PRINT PEEK 16389;" ";PEEK 16424', { ramKb, frameRate });
    expect(rows(session)[4]).toBe(`${64 + ramKb * 4} ${frameRate === 50 ? 55 : 31}`);
    expect(wrongPixels(session.machine, FONT)).toBe(0);
  });

  it('has a picture while it runs in SLOW, and none in FAST', () => {
    const slow = open('10 PRINT "HI"\n20 GOTO 20');
    const fast = open('10 FAST\n20 GOTO 20');
    for (const session of [slow, fast]) session.runFrames(40);
    expect(wrongPixels(slow.machine, FONT)).toBe(0);
    expect(new Set(fast.machine.frame().pixels)).toEqual(new Set([NO_SIGNAL]));
  });

  it.each(['SLOW', 'FAST'])('in %s, runs through a timed PAUSE and waits in an endless one', (mode) => {
    const session = run(
      `10 ${mode}\n20 PAUSE 100\n30 PRINT "GO"\n40 PAUSE 40000\n50 PRINT INKEY$\n60 INPUT A$\n70 PRINT A$`,
    );
    expect(session.machine.status()).toMatchObject({ state: 'waiting', line: 40, listening: 'key' });
    expect(session.machine.seconds).toBeCloseTo(2.2, 0);
    expect(wrongPixels(session.machine, FONT)).toBe(0);
    session.type('KAA1\n');
    session.settle(10);
    expect(rows(session).slice(0, 3)).toEqual(['GO', 'K', 'AA1']);
  });

  it.each([255, 256, 257, 400, 513, 1000])('takes as many fields as PAUSE %i asks for', (fields) => {
    const start = run('10 PAUSE 1').frames;
    const extra = run(`10 PAUSE ${fields}`).frames - start;
    expect(Math.abs(extra - fields)).toBeLessThan(3 + fields / 50);
  });

  it('gives each typed key once to a loop that polls', () => {
    const session = open(
      '10 FOR I=1 TO 4\n20 IF INKEY$<>"" THEN GOTO 20\n30 LET K$=INKEY$\n40 IF K$="" THEN GOTO 30\n50 PRINT K$;\n60 NEXT I',
    );
    session.type('ABB7');
    session.settle(20);
    expect(rows(session)[0]).toBe('ABB7');
  });

  it('starts a file by itself at its line, with its variables and its screen', () => {
    const first = run('10 LET A=7\n20 PRINT "KEPT"\n30 SAVE "GAME"\n40 PRINT A*6');
    const [saved] = first.machine.outputs().files;
    expect(saved.name).toBe('GAME.p');
    const again = Session.open(fileListing(zx81, saved), { roms });
    again.settle(5);
    expect(rows(again).slice(0, 2)).toEqual(['KEPT', '42']);
    expect(again.coverage()).toEqual({ run: 1, lines: 4 });
  });

  it('keeps the saved variables of a program that needs them, and clears those of any other', () => {
    // The variable A, with the value 2.
    const withA = (line) => rows(run(`#! variables 668200000000\n${line}`))[0];
    expect(withA('10 PRINT A*3')).toBe('6');
    expect(withA('10 PRINT PEEK (PEEK 16400+256*PEEK 16401)')).toBe('128');
  });

  it('loads a file by name from the tape, and waits for one that is not there', () => {
    const part = (name) => zx81.dialect.tokenize(`10 PRINT "${name}"`, { fileName: `${name}.p`, autostart: 10 }).file;
    const chained = Session.open(
      { ...textListing(zx81, '10 LOAD "TWO"'), media: [part('ONE'), part('TWO')] },
      { roms },
    );
    chained.settle(90);
    expect(rows(chained)[0]).toBe('TWO');
    expect(run('10 LOAD "TWO"').machine.status().report.code).toBe('TAPE');
  });

  it('prints on paper', () => {
    const { printer } = run('10 LPRINT "A%B",12\n20 LPRINT "C"').machine.outputs();
    expect(printer.text).toBe('AB              12\nC\n');
    expect(printer.paper).toMatchObject({ width: 256, height: 16 });
  });

  it('takes its dots from wherever I points', () => {
    // LD A,0Ch; LD I,A; JR $
    const { machine } = open('1 REM \\{62}\\{12}\\{237}\\{71}\\{24}\\{254}\n10 PRINT "AB"\n20 RAND USR 16514');
    for (let frame = 0; frame < 60; frame++) machine.runFrame();
    expect(wrongPixels(machine, 0x0c00)).toBe(0);
  });

  it('refuses a program that is too big, naming both sizes', () => {
    expect(() => open(`10 REM ${'X'.repeat(1000)}`, { ramKb: 1 })).toThrow(/does not fit.*1024/);
  });
});
