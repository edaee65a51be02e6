// Kinds of page and of slip that real pages have shown, each in lines of our own.
import { describe, expect, it } from 'vitest';
import { importFile } from '../../src/importer/index.ts';
import { fileOf } from './support.ts';

const text = (rows) => `${rows.join('\n')}\n`;
const read = (content, name) => importFile(fileOf(content, name));
const fenced = (rows) => `\`\`\`\n${text(rows)}\`\`\`\n\n`;
const page = (...parts) => read(`# For the Spectrum\n\n${parts.join('')}`, 'a.md');
const filler = (count) => Array.from({ length: count }, (_, index) => `${100 + index * 10} LET S=S+${index}`);
const doubts = ({ report }) => report.changes.filter(({ certain }) => !certain);

describe('a slip of typing on a page', () => {
  it.each([
    ['IF s>1 THNE PRINT s', 'IF s>1 THEN PRINT s'],
    ['LEF s=s+2', 'LET s=s+2'],
    ['IF s>3 R s<1 THEN STOP', 'IF s>3 OR s<1 THEN STOP'],
    ['LET s<0 THEN STOP', 'IF s<0 THEN STOP'],
    ['PRINT INT ((s+s_*5)', 'PRINT INT ((s+s)*5)'],
    ['PRINT s**2', 'PRINT s^2'],
    ['LEFT s=s-2', 'LET s=s-2'],
    ['LET s=s+!', 'LET s=s+1'],
    ['LET a$=ABCD', 'LET a$="ABCD"'],
    ['BEEP 1,RNDx69', 'BEEP 1,RND*69'],
    ['IF RND()>.4 THEN STOP', 'IF RND>.4 THEN STOP'],
    ['PRINT RND(1)*9', 'PRINT RND*9'],
    ['PRINT a(s', 'PRINT a(s)'],
    ['PRINT AT s;2;"X"', 'PRINT AT s,2;"X"'],
    ['IF FNr(9)>7 THEN s=2', 'IF FNr(9)>7 THEN LET s=2'],
    ['PRINT "A(4 spaces)B";"(space)"', 'PRINT "A    B";" "'],
  ])('%s is guessed to be %s', (typed, meant) => {
    const start = ['10 DIM a(9): DEF FN r(x)=x', '20 LET s=1: IF s THEN PRINT AT 1,1;s'];
    const listing = (line) => [...start, `30 ${line}`, ...filler(6).map((row) => row.replaceAll('S', 's'))];
    const [program] = page(fenced(listing(typed)));
    expect(program.listing.program.text).toBe(text(listing(meant)));
    expect(doubts(program)).toMatchObject([{ kind: 'repair', line: 30 }]);
  });

  it('is not seen in a sound file that speaks of spaces', () => {
    const listing = text(['10 BORDER 1', '20 PRINT "MOVE (3 SPACES)"']);
    expect(read(listing)).toMatchObject([{ listing: { program: { text: listing } }, report: { changes: [] } }]);
  });
});

describe("a machine's name", () => {
  const chatty = Array.from({ length: 8 }, (_, index) => `${index + 1} PRINT "IT'S YOUR GO"`);

  it('excuses a few characters that the machine lacks', () => {
    const listing = text([...chatty, '90 LET S=0', ...filler(40)]);
    expect(read(listing, 'ZX81/a.bas')[0].listing.machine).toBe('zx81');
  });

  it('excuses slips all through a long listing', () => {
    const rows = filler(300).map((row, index) => (index % 15 === 0 ? row.replace('LET ', '') : row));
    expect(read(text(['10 CLS: LET S=0', ...rows]), 'Spectrum/a.bas')[0].listing.machine).toBe('spectrum48');
  });

  it("excuses no keyword of another's", () => {
    const listing = text(['10 BORDER 1', '20 INK 2', '90 LET S=0', ...filler(80)]);
    expect(read(listing, 'ZX81/a.bas')[0].listing.machine).toBe('spectrum48');
  });

  it('is not needed for a listing with accents in its remarks, and l for 1', () => {
    const listing = ['10 REM Überall', '20 X=l:REM größer', '30 IF STICK(0)=l4 THEN X=X+1', '40 ? X;"Züge":GOTO 30'];
    expect(read(`On the Atari:\n\n${fenced(listing)}`, 'a.md')[0].listing.machine).toBe('atari');
  });

  it('in the path settles a program that would suit any', () => {
    const listing = text(['10 LET A=INT(RND(1)*6)', '20 PRINT A', '30 GOTO 10']);
    expect(() => read(listing, 'Apple/a.bas')).toThrow('Apple II');
    expect(() => read(listing, 'BBC/a.bas')).toThrow('BBC Micro');
  });
});

it('a listing in a BASIC that we lack is named though its lines count up by one', () => {
  const rows = ["1 ' MAZE", "2 '", '3 CLS0:PMODE 4', '4 SET(1,2,3)', '5 PRINT@32,"GO"', '6 GOTO 4'];
  expect(() => read(text(rows))).toThrow('TRS-80');
});

it('an accent that is saved apart from its letter is read as one with it', () => {
  const textOf = (form) => read('10 REM Zürich\n20 GRAPHICS 0\n'.normalize(form))[0].listing.program.text;
  expect([textOf('NFC'), textOf('NFD')]).toEqual(Array(2).fill('10 REM Zurich\n20 GRAPHICS 0\n'));
});

it('plain Microsoft BASIC is called that, with no warning', () => {
  const [program] = read(text(['10 INPUT "NAME";N$', '20 PRINT TAB(9);LEFT$(N$,2): X=RND(1)', '30 END']));
  expect([program.listing.machine, program.report.detection.basic]).toEqual(['c64', 'plain Microsoft BASIC']);
  expect(program.report.changes).toEqual([]);
});

describe('a closing statement with no number at the edge of a listing', () => {
  const lines = ['10 GRAPHICS 0', '20 PRINT "HELLO"', '30 SETCOLOR 1,2,3'];
  const edges = (row) => [
    [row, ...lines],
    [...lines, row],
    [row, '', ...lines],
    [...lines, '', row],
  ];
  const statesOf = (row) =>
    edges(row).map((rows) => read(`<p>Type this in.</p><pre>${text(rows)}</pre>`)[0].report.state);

  it.each(['END', 'end', 'STOP', 'RETURN', 'NEXT I'])('leaves it incomplete: %s', (row) => {
    expect(statesOf(row)).toEqual(Array(4).fill('incomplete'));
  });

  it.each(['RUN', 'NEW', 'LIST'])('is not seen in the command %s', (row) => {
    expect(statesOf(row)).toEqual(Array(4).fill('whole'));
  });

  it('is named in a warning, also where the page has no block of code', () => {
    const [program] = read(`<p>Type this in.</p><p>${[...lines, 'END'].join('<br>')}</p>`);
    expect(program.listing.program.text).toBe(text(lines));
    expect(doubts(program)).toMatchObject([{ kind: 'cut', line: 30, before: 'END' }]);
  });
});

describe("a numbered program in Microsoft's BASIC", () => {
  const numbered = (...rows) =>
    text([...rows, ...Array(10).fill('A$=A$+LEFT$(N$,1)')].map((row, at) => `${10 * (at + 1)} ${row}`));
  const later = ['LINE INPUT N$', 'IF N$="" THEN PRINT "WHO?" ELSE PRINT "HELLO"'];
  const wide = Array(3).fill('PRINT "THE RIVER IS TOO DEEP TO WADE, SO YOU WILL NEED A BOAT"');
  const outcome = (...file) => {
    const [{ listing, report }] = read(...file);
    return [listing.machine, report.changes.flatMap(({ certain, reason }) => (certain ? [] : reason)).join()];
  };

  it('runs on the Amiga, with a warning, if it has later words and is written for a terminal', () => {
    expect(outcome(numbered(...later))).toEqual(['amiga', expect.stringContaining('nearly as well')]);
  });

  it.each(['CLS', 'POKE 16,1', 'X=RND(0)', 'PRINT@64,"A"'])("is another machine's if it also has %s", (row) => {
    expect(() => read(numbered(...later, row))).toThrow('cannot run');
  });

  it.each([[wide], [['PRINT TAB(56);"SCORE"']]])('warns that the C64 is too narrow for %j', (rows) => {
    expect(outcome(numbered('X=RND(1)', ...rows))).toEqual(['c64', expect.stringContaining('40 columns')]);
    expect(outcome(numbered('X=RND(1)', 'POKE 53280,0', ...rows))).toEqual(['c64', '']);
  });

  it('is for the Amiga in a folder that is named for it', () => {
    expect(outcome(numbered('X=RND(1)*1024', ...wide), 'Amiga/games/a.bas')).toEqual(['amiga', '']);
  });
});

describe('a page', () => {
  it.each([
    ['a Forth screen', fenced(['0 ( BOXES )', '1 MODE ! 0 VARIABLE W', '2 : BOX W @ DUP', '3   ?ROOM', '4 DROP ;'])],
    ['Forth that starts with a number', fenced([': GROW', '2 data_size +!', ';'])],
    [
      'a few rows of another language that suit BASIC',
      fenced(['PROC Ask()', 'Print("Page: ")', 'p = InputB()', 'Print("Thanks")', '[$60]']),
    ],
    ['a list of codes', '- 117 GRAPHICS\n- 121 RAND\n- 228 SLOW\n- 229 FAST\n'],
  ])('with %s has no listing', (_, content) => {
    expect(() => page(content)).toThrow('holds no listing');
  });

  it('gives a whole program before a longer sketch of one', () => {
    const sketch = ['10 IF k$="left" THEN ...', '20 IF k$="right" THEN ...'];
    const whole = ['10 FOR i=1 TO 5', '20 PRINT i;"*";', '30 NEXT i'];
    expect(page(fenced(sketch), 'And now:\n\n', fenced(whole))[0].listing.program.text).toBe(text(whole));
  });

  it('gives a program of several lines before one very long line', () => {
    const whole = [
      '10 FOR i=1 TO 500',
      '20 PRINT i;"*";',
      '30 BEEP .1,i/10',
      '40 PAUSE 100',
      '50 NEXT i',
      '60 GO TO 10',
    ];
    const long = [`900 DATA ${'255,'.repeat(50)}0`];
    expect(page(fenced(long), 'And now:\n\n', fenced(whole))[0].listing.program.text).toBe(text(whole));
  });

  it('parts BASIC from the assembly language that follows it in one block', () => {
    const basic = ['10 GRAPHICS 0', '20 X=USR(1536)', '30 GOTO 20'];
    const source = ['20 *=$600', '30 ; BEEP', '40 PLA', '50 LDA #8', '60 STA $D01F', '70 LDX #0', '80 RTS'];
    expect(page(fenced([...basic, '-----', ...source]))).toMatchObject([
      { listing: { program: { text: text(basic) } } },
    ]);
  });

  it('joins a first line that is printed apart, and says so', () => {
    const rest = ['20 INK 3', '30 PAUSE 9', '40 GO TO 10'];
    const programs = page(fenced(['10 INK 1']), 'Press ENTER, and then add these.\n\n', fenced(rest));
    expect(programs).toMatchObject([{ listing: { program: { text: text(['10 INK 1', ...rest]) } } }]);
    expect(doubts(programs[0])).toMatchObject([{ kind: 'note', reason: expect.stringContaining('from 20 on') }]);
  });

  it('joins a row that is only the target of a jump', () => {
    const [{ listing }] = page(fenced(['10 IF a=1 THEN GO TO', '30', '20 BEEP 1,1', '30 STOP']));
    expect(listing.program.text).toBe(text(['10 IF a=1 THEN GO TO 30', '20 BEEP 1,1', '30 STOP']));
  });

  it.each([[['LET a=1', '20 PRINT a', '30 BEEP 1,a']], [['20 PRINT a', '30 BEEP 1,a', 'PRINT a+1']]])(
    'is incomplete with a statement that has no number at an end of its block: %j',
    (rows) => {
      const [program] = page(fenced(rows));
      expect([program.listing.program.text, program.report.state]).toEqual(['20 PRINT a\n30 BEEP 1,a\n', 'incomplete']);
      expect(doubts(program)).toMatchObject([{ kind: 'cut' }]);
    },
  );

  it("ends a wiki's block of code within a row", () => {
    const [{ listing }] = read('On the Atari:\n\n{{{10 GRAPHICS 7\n20 GOTO 20}}}\n', 'a.md');
    expect(listing.program.text).toBe('10 GRAPHICS 7\n20 GOTO 20\n');
  });
});

describe("a transcriber's remarks", () => {
  it("are cut where a ' starts them in the margin, and do not decide the machine", () => {
    const lines = ['10 LET A=PEEK 16396', '20 IF A>9 THEN GOTO 40', '30 CLS', '40 RAND A'];
    const [{ listing, report }] = read(text(lines.map((line) => `${line}\t\t'This is what it does`)));
    expect(listing).toMatchObject({ machine: 'zx81', program: { text: text(lines) } });
    expect(report.faults).toEqual([]);
  });

  it("are not seen in the ' that starts a new row of PRINT", () => {
    const listing = text(['10 BORDER 1: LET top score=1', '20 PRINT "A"  \'top score']);
    expect(read(listing)).toMatchObject([{ listing: { program: { text: listing } }, report: { changes: [] } }]);
  });

  it.each([';', '//', "'"])('on rows that start with %s do not part a program', (mark) => {
    const parts = [10, 20, 30].map((line) => [`${line} GRAPHICS 0:? "A"`, `${line + 5} SETCOLOR 1,2,3`]);
    const remarks = [mark, `${mark} Here the next part begins`, `${mark} and it draws the screen`, mark];
    const programs = read(text(parts.flatMap((part) => [...remarks, ...part, ''])));
    expect(programs).toMatchObject([{ listing: { machine: 'atari', program: { text: text(parts.flat()) } } }]);
    expect(doubts(programs[0])).toEqual([]);
  });
});

describe('a damaged listing', () => {
  it('keeps the rest of a PRINT that starts like a remark', () => {
    const [{ listing }] = read(text(['10 BORDER 1: LET top=1', '20 PRINT AT 1,1', '; top; " to go"', '30 GO TO 10']));
    expect(listing.program.text).toMatch(/^20 PRINT AT 1,1 ?; top; " to go"$/m);
  });

  it('is not taken for a BASIC that only shares the words of its damaged lines', () => {
    const damaged = [1, 2, 3, 4].map((line) => `${line} IF S=1 THEN BEEP .,/${line}`);
    expect(read(text([...damaged, '9 LET S=0: BEEP 1,1', ...filler(70)]))[0].listing.machine).toBe('spectrum48');
  });

  it('has the rest of a PRINT joined to it', () => {
    const [{ listing }] = read(text(['10 BORDER 1', '20 PRINT AT 1,1;"A";', 'AT 2,2;"B"', '30 GO TO 10']));
    expect(listing.program.text).toMatch(/^20 PRINT AT 1,1;"A"; ?AT 2,2;"B"$/m);
  });

  it.each(['LET B=2', 'REM GAME', 'cls', 'PRNT "X"', 'LET B=(2'])('warns of %s with no number at either end', (row) => {
    const lines = ['20 LET A=1', '30 PRINT AT 1,1;A', '40 BEEP 1,1', '50 GO TO 20'];
    for (const rows of [
      [row, ...lines],
      [...lines, row],
    ])
      expect(doubts(page(fenced(rows))[0])).toMatchObject([{ kind: 'cut', before: row }]);
  });
});

describe('numbered rows that are no BASIC', () => {
  it.each([
    ['Forth', [`: N ; ${[0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${n} LOCAL v${n}`).join('   ')}`]],
    ['messages', [3, 4, 5, 6, 7, 8].map((code) => `0${code}: 'WORD' expected`)],
    ['equates', [1, 2, 3, 4, 5, 6].map((line) => `001${line}0 PORT${line}   = BASE+${line}`)],
    ['a table', ['INK', 'PAPER', 'FLASH', 'OVER', 'BRIGHT'].map((word, at) => `${at + 1}0  ${word} x | 80  P | 144 |`)],
  ])('%s are no listing', (_, rows) => {
    expect(() => page(fenced(rows))).toThrow('holds no listing');
  });

  it('do not go on with a listing far above them', () => {
    const listing = ['10 BORDER 1', '20 PRINT AT 1,1;"A"', '30 GO TO 10'];
    const prose = Array.from({ length: 12 }, () => 'The drive turns, and the copying of the file\n');
    const rows = [...listing, '', ...prose, 'continues to the end.', '', '128  computer, a "set" of files is saved.'];
    expect(read(text(rows), 'Spectrum.txt')[0].listing.program.text).toBe(text(listing));
  });
});
