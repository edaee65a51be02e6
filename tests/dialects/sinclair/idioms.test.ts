import { describe, expect, it } from 'vitest';
import { needsSavedVariables } from '../../../src/dialects/sinclair/saved-variables.ts';
import { expects16K, expectsIssue3 } from '../../../src/dialects/spectrum/expectations.ts';
import { machines, spectrum48, zx81 } from './support.ts';

/** A listing as printed, and the same with each token that print hides written as an escape. */
const PRINTED = [
  ['spectrum48', '1 INPUT PI: PRINT PI', '1 INPUT \\{167}: PRINT \\{167}'],
  ['spectrum48', '1 input rnd: print rnd', '1 INPUT \\{165}: PRINT \\{165}'],
  ['spectrum48', '1 INPUT "PI is ";PI;r', '1 INPUT "PI is ";\\{167};r'],
  ['ts2068', '1 INPUT FREE: PRINT FREE', '1 INPUT \\{126}: PRINT \\{126}'],
  ['ts2068', '1 INPUT "How many?";FREE: PRINT FREE', '1 INPUT "How many?";\\{70}REE: PRINT \\{70}REE'],
  ['spectrum48', '1 INPUT pi: PRINT pi', '1 INPUT \\{112}i: PRINT \\{112}i'],
  ['spectrum48', '1 LET f$="SQR x+INT (x/4)": PRINT VAL f$', '1 LET f$="\\{187}x+\\{186}(x/4)": PRINT VAL f$'],
  [
    'spectrum48',
    '1 READ f$: PRINT VAL f$: DATA "PI","NOT FOUND"',
    '1 READ f$: PRINT VAL f$: DATA "\\{167}","\\{78}OT FOUND"',
  ],
  ['spectrum48', '1 READ f$: PRINT VAL f$: DATA "IN"', '1 READ f$: PRINT VAL f$: DATA "\\{73}N"'],
  ['spectrum48', '1 READ f$: PRINT VAL (f$+"x"): DATA "SIN"', '1 READ f$: PRINT VAL (f$+"x"): DATA "\\{178}"'],
  ['spectrum48', '1 DEF FN v(a$)=VAL a$: PRINT FN v("LN 2")', '1 DEF FN v(a$)=VAL a$: PRINT FN v("\\{184}2")'],
  ['spectrum48', '1 LET a$="SIN x": PRINT a$;VAL b$', '1 LET a$="\\{83}IN x": PRINT a$;VAL b$'],
  [
    'zx81',
    '1 LET A$(2)="X**2"\n2 LET B$=A$(I)\n3 PRINT VAL B$',
    '1 LET A$(2)="X\\{216}2"\n2 LET B$=A$(I)\n3 PRINT VAL B$',
  ],
  [
    'zx81',
    '1 PRINT CODE "COS";CODE " STEP ";CODE "<=";CODE "COST"',
    '1 PRINT CODE "\\{200}";CODE "\\{224}";CODE "\\{219}";CODE "\\{40}OST"',
  ],
  ['zx80', '1 PRINT CODE(" THEN ");CODE("RND")', '1 PRINT CODE("\\{213}");CODE("\\{55}ND")'],
  ['spectrum48', '1 PRINT CODE "GO TO";CODE ("USR")', '1 PRINT CODE "\\{236}";CODE ("\\{192}")'],
  ['spectrum48', '1 LET k$=INKEY$: IF k$=" STOP " THEN STOP', '1 LET k$=INKEY$: IF k$="\\{226}" THEN STOP'],
  [
    'spectrum48',
    '1 INPUT k$: IF k$="STOP" OR INKEY$="<>" THEN STOP',
    '1 INPUT k$: IF k$="\\{83}TOP" OR INKEY$="\\{201}" THEN STOP',
  ],
  ['zx81', '1 REM E£RND7QZTAN\n2 RAND USR 16514', '1 REM E£\\{64}7QZ\\{201}\n2 RAND USR 16514'],
  [
    'zx81',
    '1 REM Y NOT  FAST LN SCORE GOSUB ""TAN \n2 RAND USR A',
    '1 REM Y \\{215}\\{229}\\{205}SCORE\\{237}\\{192}\\{201}\n2 RAND USR A',
  ],
  ['zx81', '1 REM BY STAN\n2 REM Y▌TAN\n3 RAND USR 16527', '1 REM BY ST\\{38}N\n2 REM Y▌\\{201}\n3 RAND USR 16527'],
  ['zx81', '1 REM IMPORTANT\n2 POKE A,B\n3 RAND USR 16514', '1 REM IMPORT\\{38}NT\n2 POKE A,B\n3 RAND USR 16514'],
  ['zx81', '1 REM \\{201}TITAN\n2 RAND USR 16514', '1 REM \\{201}TIT\\{38}N\n2 RAND USR 16514'],
];

describe('keywords that print hides', () => {
  it.each(PRINTED)('%s: %s', (id, printed, exact) => {
    const { programOf, dialect } = machines[id];
    expect(programOf(printed)).toEqual(programOf(exact));
    expect(programOf(dialect.list(dialect.tokenize(printed).file))).toEqual(programOf(exact));
  });

  it('lists letters so that they stay letters', () => {
    const stored = zx81.programOf('1 REM T\\{38}N\n2 RAND USR 16514\n3 PRINT CODE "\\{40}OS"');
    expect(zx81.programOf(zx81.dialect.list(zx81.fileOf(stored)))).toEqual(stored);
  });
});

describe('names of several words', () => {
  it.each([
    ['LET time to go=3: FOR i=time to go TO 9', 'LET timetogo=3: FOR i=timetogo TO 9'],
    ['LET in play=1: IF in play THEN PRINT IN 31', 'LET inplay=1: IF inplay THEN PRINT IN 31'],
    ['INPUT line count;men or mice: PRINT men or mice', 'INPUT linecount;menormice: PRINT menormice'],
    ['READ step size: FOR i=1 TO 9 STEP step size', 'READ stepsize: FOR i=1 TO 9 STEP stepsize'],
  ])('%s', (spaced, joined) => {
    expect(spectrum48.bodyOf(spaced)).toEqual(spectrum48.bodyOf(joined));
    expect(spectrum48.dialect.parseLine(`1 ${spaced}`).fault).toBeNull();
  });
});

describe("other tools' directives", () => {
  const startOf = (text) => spectrum48.read(spectrum48.dialect.tokenize(text).file).header.parameter1;

  it('starts where #autostart says', () => {
    expect(startOf('#autostart 20\n10 STOP\n20 CLS')).toBe(20);
    expect(startOf('10 STOP\n#autostart\n30 CLS')).toBe(30);
    expect(zx81.read(zx81.dialect.tokenize('#!basic-start=20\n10 STOP\n20 CLS').file).autostart).toBe(20);
  });

  it('numbers lines as #autoline says', () => {
    expect(spectrum48.relisted('#autoline 100,5\nCLS\nSTOP\n#autoline 500\nNEW\nRUN')).toEqual([
      '100 CLS',
      '105 STOP',
      '500 NEW',
      '510 RUN',
    ]);
  });
});

describe('what a program expects of the machine', () => {
  const fileOf = (text) => spectrum48.dialect.tokenize(`1 ${text}`).file;

  it.each([
    ['PRINT a', true],
    ['LET s=s+1', true],
    ['LET s=1: IF s>h THEN LET h=s', true],
    ['LET a(1)=2: PRINT a(2)', true],
    ['PRINT n$\n2 INPUT n$', true],
    ['GO SUB 3\n2 PRINT n$\n3 INPUT n$: RETURN', false],
    ['DEF FN a()=n\n2 LET n=1', false],
    ['DIM a(2): LET s=0: LET s=s+a(1)', false],
    ['FOR i=1 TO 2: PRINT i: NEXT i', false],
  ])('%s needs saved variables: %s', (text, needs) => {
    expect(needsSavedVariables(spectrum48.dialect, fileOf(text))).toBe(needs);
  });

  it.each([
    ['IF IN 64510=191 THEN STOP', true],
    ['IF IN 64510<>190 AND x<255 THEN STOP', true],
    ['LET k=IN 61438: LET x=x+(k=187)-(k=175)', true],
    ['LET k=191-IN (254+256*r)', true],
    ['IF IN VAL "65022"=VAL "189" THEN STOP', true],
    ['IF IN p=BIN 10111110 THEN STOP', true],
    ['LET none=191: LET p=64510: IF IN p<>none THEN STOP', true],
    ['LET k(i)=IN 64510: IF k(1)=191 THEN STOP', true],
    ['DEF FN k(p)=IN p: IF FN k(64510)<>191 THEN STOP', true],
    ['LET k=IN 64510: LET old=k: IF old=191 THEN STOP', true],
    ['LET y=175: LET y=y-1: IF IN 64510=y THEN STOP', false],
    ['IF IN 64510=254 AND y<175 THEN STOP', false],
    ['LET k=IN 31: LET k=175: PLOT 0,191', false],
  ])('%s is for an Issue 3: %s', (text, isIssue3) => {
    expect(expectsIssue3(spectrum48.dialect, fileOf(text))).toBe(isIssue3);
  });

  it.each([
    ['FOR a=32600 TO 32607: POKE a,255: NEXT a: PRINT "\\a"', true],
    ['POKE 32608+i,1: PRINT CHR$ 145', true],
    ['POKE 32600,201: RANDOMIZE USR 32600', false],
    ['POKE 32600,1: POKE USR "a",1: PRINT "\\a"', false],
    ['POKE 23675,88: POKE 23676,127: POKE 32600,1: PRINT "\\a"', false],
    ['POKE 32600,1: POKE 60000,1: PRINT "\\a"', false],
  ])('%s is for 16K: %s', (text, is16K) => {
    expect(expects16K(spectrum48.dialect, fileOf(text))).toBe(is16K);
  });
});
