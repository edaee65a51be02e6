import { describe, expect, it } from 'vitest';
import { importFile } from '../../src/importer/index.ts';
import { describeShared, sharedFile, sharedNames } from '../support/shared.ts';
import { fileOf, textsOf } from './support.ts';

const read = (text, name = 'page.txt') => importFile(fileOf(text, name));
const machineOf = (text, name) => read(text, name)[0].listing.machine;

const STARS = `Start:
Twinkle 40
WHILE MOUSE(0)=0:WEND

SUB Twinkle(count%) STATIC
FOR star=1 TO count%:PSET (RND*600,RND*180):NEXT star
IF count%>100 THEN PRINT "That is a great many stars."
END SUB
`;
const BELLS = 'FOR ring=1 TO 3\nBEEP\nNEXT ring\n';
const PROSE = 'The first program draws some stars, and then it waits for you to click.';
const inColumn = (text, width) =>
  text
    .replace(/^\n/gm, '')
    .replace(/^.+$/gm, (line) => `${line}←`.match(new RegExp(`.{1,${width}}←?`, 'g')).join('\n'));
const dense = (text) => text.replace(/^\n/gm, '');

describe('programs without line numbers', () => {
  it('are found between paragraphs, without titles and headings', () => {
    const page = `Night Sky\n\nAda Example\n\n${PROSE}\n\nNight Sky\n${STARS}\nProgram 2: Bells\n${BELLS}\n${PROSE}\n`;
    expect(textsOf(read(page))).toEqual([STARS, BELLS]);
    expect(machineOf(page)).toBe('amiga');
  });

  it('keep a damaged line, and report it', () => {
    const damaged = STARS.replace('WHILE MOUSE(0)=0', 'WHI LE MO USE 0)');
    const [{ listing, report }] = read(`${PROSE}\n\n${damaged}`);
    expect(listing.program.text).toBe(damaged);
    expect(report.faults.map((fault) => fault.row)).toEqual([3]);
  });

  it('keep an END at either edge of their block, and warn of a damaged row there', () => {
    const inBlock = (listing) => read(`<p>${PROSE}</p><pre>${listing}</pre><p>${PROSE}</p>`);
    for (const whole of [`END\n${STARS}`, `${STARS}END\n`]) expect(textsOf(inBlock(whole))).toEqual([whole]);
    for (const damaged of [`ENO\n${STARS}`, `${STARS}ENO\n`]) {
      const doubts = inBlock(damaged)[0].report.changes.filter(({ certain }) => !certain);
      expect(doubts).toMatchObject([{ kind: 'note', before: 'ENO' }]);
    }
  });

  it('are not made of prose, or of a statement that an article quotes', () => {
    expect(() => read(`Night Sky\n\n${PROSE}\n\nPRINT 1\n\n${PROSE}\n1 player\n2 players\n`)).toThrow(
      'holds no listing',
    );
  });
});

describe('a listing whose lines end in arrows', () => {
  it.each([17, 20, 23, 26, 29, 34])('is joined from a column %i wide', (width) => {
    const page = `${PROSE}\n${inColumn(STARS, width)}\nProgram 2: Bells\n${inColumn(BELLS, width)}\n${PROSE}\n`;
    expect(textsOf(read(page))).toEqual([dense(STARS), BELLS]);
  });

  it('ends a line that lost its arrow at the blank row, and keeps the rows of the page', () => {
    const [program] = read('x=1←\nLINE (0,0)-(10\n0,50)\n\ny=2←\nPRINT x←\nPRINT y←\n');
    expect(program.listing.program.text).toBe('x=1\nLINE (0,0)-(100,50)\ny=2\nPRINT x\nPRINT y\n');
    expect(program.sourceRows).toEqual([1, 2, 5, 6, 7]);
    expect(program.report.changes.map(({ kind }) => kind)).not.toContain('cut');
  });

  it('joins a line across a gap, and restores a space that the wrap took', () => {
    const page = 'x=1←\nIF x=1 THEN PRINT (x+\n\n2)*3←\nWHILE x=2 AND\nx=3:WEND←\nEND←\n';
    expect(textsOf(read(page))).toEqual(['x=1\nIF x=1 THEN PRINT (x+2)*3\nWHILE x=2 AND x=3:WEND\nEND\n']);
  });
});

describe("a numbered listing that Amiga BASIC's grammar accepts", () => {
  it.each([
    ['10 DIM A$(5)\n20 A$="X":? A$\n', 'atari'],
    ['10 CLS : LET a=1: GO TO 20\n20 PRINT TAB (3);a\n30 PRNT a\n40 BEEP 1,a\n', 'spectrum48'],
    ['10 CLS : LET k=0\n20 BRIGHT k\n30 WHILE k<3\n', 'spectrum48'],
    ['10 WHILE k<3:k=k+1:WEND\n20 PRINT k\n', 'amiga'],
  ])('%j is for the %s', (text, machine) => {
    expect(machineOf(text)).toBe(machine);
  });

  it("is Amiga's where the path says so", () => {
    expect(machineOf('10 PRINT 1\n', 'amiga/one.bas')).toBe('amiga');
    expect(machineOf('10 PRINT 1\n')).toBe('spectrum48');
  });
});

describeShared('real files without line numbers', () => {
  it('finds both programs on the Amiga Puzzle page', () => {
    const programs = textsOf(importFile({ ...sharedFile('pages', 'amiga-puzzle.txt'), name: 'a.txt' }));
    const ends = programs
      .map((text) => text.trimEnd().split('\n'))
      .map((lines) => [lines[0], lines.at(-1).slice(0, 7)]);
    expect(ends).toEqual([
      ['Start::', 'END SUB'],
      ['WIDTH 60', 'DATA 42'],
    ]);
    expect(programs[1].match(/\b[\dA-F]{8}\b/g)).toHaveLength(98);
  });

  it('finds nothing on a page of rules', () => {
    expect(() => importFile(sharedFile('pages', 'black-box.txt'))).toThrow('holds no listing');
  });

  it("takes each of the corpus's Amiga programs whole, whatever its name", () => {
    for (const name of sharedNames('corpus', 'amiga')) {
      const { bytes } = sharedFile('corpus', 'amiga', name);
      const programs = importFile({ name: 'a.bas', bytes });
      const cuts = programs[0].report.changes.filter(({ kind }) => kind === 'cut');
      expect([name, programs.length, programs[0].listing.machine, cuts]).toEqual([name, 1, 'amiga', []]);
    }
  });
});
