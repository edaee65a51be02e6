import { describe, expect, it, vi } from 'vitest';
import { explore } from '../../src/play/explore/index.ts';
import { parseScript } from '../../src/play/parse.ts';
import { runScript } from '../../src/play/run.ts';
import { Session } from '../../src/session/session.ts';
import { systemNamed } from '../../src/systems.ts';
import { describeFinding } from '../../src/verify/outcome.ts';
import { textListing } from '../support/machines.ts';

function explored(machine, lines, seconds = 60) {
  const listing = textListing(systemNamed(machine), lines.join('\n'));
  const exploration = explore(Session.open(listing), listing, { seconds });
  for (const { script, report } of exploration.findings) {
    const session = Session.open(listing);
    expect(runScript(session, parseScript(script)).failure.kind).toBe('error');
    expect(session.machine.status().report).toEqual(report);
  }
  return exploration;
}
const inputsOf = ({ script }) => script.split('\n').filter((row) => /^(type|tap|stick|press)/.test(row));

const MENU = [
  '10 INPUT A$',
  '20 IF A$="HELP" THEN PRINT "NO"',
  '30 IF NOT A$="CAST" THEN GO TO 10',
  '40 INPUT N',
  '50 IF N=777 THEN PRINT 1/0',
  '60 GO TO 10',
];

describe('exploring', () => {
  it('finds a fault behind two answers that only the conditions tell, and keeps just those', () => {
    const { findings, coverage } = explored('zx80', MENU);
    expect(findings).toMatchObject([{ blame: 'listing', report: { code: '6', line: 50 } }]);
    expect(inputsOf(findings[0])).toEqual(['type "CAST\\n"', 'type "777\\n"']);
    expect(coverage).toEqual({ run: 6, lines: 6 });
  });

  it('gives the same result every time', () => {
    expect(explored('zx80', MENU)).toEqual(explored('zx80', MENU));
  });

  it('blames itself for an answer out of range, and the listing where the screen offered it', () => {
    const program = (prompt) => ['10 DIM A(4)', `20 PRINT "${prompt}"`, '30 INPUT N', '40 PRINT A(N)'];
    expect(explored('zx80', program('WHICH?')).findings).toMatchObject([{ blame: 'input', report: { code: '3' } }]);
    expect(explored('zx80', program('WHICH (1-9)?')).findings).toMatchObject([
      { blame: 'listing', report: { code: '3' } },
    ]);
  });

  it('blames itself for a bound that it borrowed, and the listing for the branch that tests it', () => {
    expect(explored('zx81', ['10 INPUT N', '20 IF N<0 THEN STOP', '30 PRINT 6/N']).findings).toMatchObject([
      { blame: 'input' },
    ]);
    expect(explored('zx81', ['10 INPUT N', '20 IF N>900 THEN PRINT 1/0']).findings).toMatchObject([
      { blame: 'listing' },
    ]);
    expect(explored('zx81', ['10 INPUT A$', '20 PRINT VAL A$']).findings.map(({ blame }) => blame)).not.toContain(
      'listing',
    );
  });

  it.each([
    ['spectrum48', ['10 IF INKEY$<>"z" THEN GO TO 10', '20 PRINT 1/0'], 'type "z"'],
    ['atari', ['10 IF STICK(0)<>13 THEN 10', '20 ? 1/0'], 'stick down 0.4s'],
    ['atari', ['10 IF PEEK(53279)<>3 THEN 10', '20 ? 1/0'], 'press OPTION 0.4s'],
    ['amiga', ['WHILE INKEY$<>"q": WEND', 'PRINT 1/0'], 'type "q"'],
  ])('finds what a polling loop waits for on the %s', (machine, lines, input) => {
    expect(explored(machine, lines, 20).findings.map(inputsOf)).toEqual([[input]]);
  });

  it('blames the listing for a fault that follows any answer', () => {
    expect(explored('zx80', ['10 INPUT A$', '20 PRINT B']).findings).toMatchObject([{ blame: 'listing' }]);
  });

  it('takes a missing tape for a fault only where no answer avoids it', () => {
    const menu = [
      '10 INPUT A$',
      '20 IF A$="L" THEN LOAD "" CODE',
      '30 IF A$="P" THEN GO TO 50',
      '40 GO TO 10',
      '50 STOP',
    ];
    const { findings } = explored('spectrum48', menu);
    expect(findings).toMatchObject([{ blame: 'input', report: { code: 'TAPE' } }]);
    expect(describeFinding(findings[0])).toMatch(/^one of its choices ends it with report TAPE in line 20/);
    expect(explored('spectrum48', ['10 INPUT A$', '20 LOAD "" CODE', '30 STOP']).findings).toMatchObject([
      { blame: 'listing', report: { code: 'TAPE' } },
    ]);
  });

  it('stops when nothing new has come for long, and goes on while something does', () => {
    const secondsSpent = (lines) => {
      const listing = textListing(systemNamed('spectrum48'), lines.join('\n'));
      const session = Session.open(listing);
      const step = vi.spyOn(session, 'step');
      const { unrunLines } = explore(session, listing, { seconds: 40 });
      return [step.mock.calls.length / session.machine.framesPerSecond, unrunLines];
    };
    const [dry] = secondsSpent(['10 INPUT A', '20 GO TO 10', '30 STOP']);
    expect(dry).toBeGreaterThan(8);
    expect(dry).toBeLessThan(25);
    const slowly = [1, 2, 3, 4, 5, 6].map((line) => `${line} BEEP 6,0`);
    expect(secondsSpent(slowly)).toEqual([expect.closeTo(36, 0), []]);
  });

  it('names the lines that nothing reaches, and ends on a program that never does', () => {
    expect(explored('zx80', ['10 INPUT A', '20 GO TO 10', '30 PRINT 1/0'], 10)).toMatchObject({
      unrunLines: [30],
      findings: [],
    });
    expect(explored('zx80', ['10 GO TO 10', '20 STOP'], 5)).toMatchObject({ unrunLines: [20], moves: 0 });
  });
});
