import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importFile, pickProgram } from '../../src/importer/index.ts';
import { UnusableError } from '../../src/model/errors.ts';
import { systemNamed } from '../../src/systems.ts';
import { describeShared, sharedFile, sharedNames } from '../support/shared.ts';
import { shelf } from '../support/shelf.ts';
import { fileOf, GAME, importText, textsOf } from './support.ts';

const zx80 = systemNamed('zx80');
const stored = (text) => zx80.dialect.tokenize(text).file.bytes;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const escapeHtml = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
const curly = (text) => text.replace(/"([^"\n]*)"/g, '“$1”');

describe('a valid listing', () => {
  it.each([GAME, '# a remark\n\n20 PRINT "<p>A</p>"\n10 REM (SEE THE NOTE)\n10 PRINT 1\n', '10 PRINT "A";\\\n"B"\n'])(
    'passes through unaltered',
    (text) => {
      const [program, ...others] = importText(text, { shelf });
      expect(others).toEqual([]);
      expect(program.listing.program.text).toBe(text);
      expect(program.report).toMatchObject({ state: 'whole', faults: [], errata: null });
      expect(program.report.changes.filter(({ kind }) => kind !== 'note')).toEqual([]);
    },
  );

  it('is named after its file', () => {
    const [{ listing }] = importFile(fileOf(GAME, 'old/My Game.BAS'), { systems: [zx80] });
    expect(listing).toMatchObject({ name: 'my-game', title: 'My Game', machine: 'zx80' });
  });
});

describe('a listing as people save it', () => {
  it.each([
    ['UTF-8 with a BOM', `\ufeff${GAME}`],
    ['UTF-16 LE', utf16(`\ufeff${GAME}`)],
    ['UTF-16 BE', utf16(`\ufeff${GAME}`).swap16()],
    ['UTF-16 without a BOM', utf16(GAME)],
    ['Windows-1252', Buffer.from(GAME.replace(/"([^"\n]*)"/g, '\x93$1\x94').replace('-', '\x96'), 'latin1')],
    ['UTF-8 with one Windows-1252 byte', Buffer.concat([Buffer.from('Caf\xe9\n\n', 'latin1'), Buffer.from(GAME)])],
    ['CR LF', GAME.replaceAll('\n', '\r\n')],
    ['CR', GAME.replaceAll('\n', '\r')],
    ['a padded last sector', `${GAME}\x1a\0\0\0`],
    ['terminal colours', GAME.replace('100 STOP', '\x1b[1;31m100 STOP\x1b[0m')],
    ['no-break spaces', GAME.replaceAll(' ', '\u00a0')],
    ['tabs', GAME.replace(/^(\d+) /gm, '$1\t')],
    ['curly quotes and a dash', curly(GAME).replace('-', '–')],
    ['entities in plain text', escapeHtml(GAME)],
    ['a title and blank rows', `Higher or Lower\n\n${GAME.replaceAll('\n', '\n\n')}`],
    ['Markdown', `# Higher\n\n1. Type it in.\n2. Run it.\n\n\`\`\`basic\n${GAME}\`\`\`\n`],
    ['one row', GAME.replaceAll('\n', ' ')],
    ['one row of Markdown', `# Higher Guess 1 to 100. \`\`\` ${GAME.replaceAll('\n', ' ')}\`\`\` The end.`],
    ['<pre> with bare < and >', `<html><script>\n10 PRINT 1\n</script><!--\n5 CLS\n--><pre>${GAME}</pre></html>`],
    ['highlighted <pre>', `<pre><code>${escapeHtml(GAME).replaceAll('IF', '<span class="k">IF</span>')}</code></pre>`],
    ['<br>', `<p>Type:</p><p>${escapeHtml(GAME).replaceAll('\n', '<br />\n').replace(':  ', ':&nbsp; ')}</p>`],
    ['a table', `<table>${escapeHtml(GAME).replace(/^(\d+) (.*)$/gm, '<tr><td>$1</td><td>$2</td></tr>')}</table>`],
  ])('gives the same bytes from %s', (_, content) => {
    const programs = importText(content);
    expect(textsOf(programs).map(stored)).toEqual([stored(GAME)]);
    expect(programs[0].report.state).not.toBe('incomplete');
  });
});

describe('a page', () => {
  it('loses its prose and sample run, and says so', () => {
    const [{ listing, report, sourceRows }] = importText(`A game\n2 to play\n\n${GAME}\nA run:\n50\n25 LOWER\n9:100\n`);
    expect(listing.program.text).toBe(GAME);
    expect(sourceRows).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
    expect(report.state).toBe('whole');
    expect(report.changes.map(({ reason }) => reason)).toEqual([
      'Rows 1 to 2 are not part of the listing.',
      'Rows 15 to 18 are not part of the listing.',
    ]);
  });

  it('yields each program, the longest first', () => {
    const programs = importText(`First try:\n10 PRINT 1\n20 GO TO 10\nThen:\n${GAME}`);
    expect(textsOf(programs)).toEqual([GAME, '10 PRINT 1\n20 GO TO 10\n']);
    expect(pickProgram(programs)).toBe(programs[0]);
    expect(pickProgram(programs, 'game-2')).toBe(programs[1]);
    expect(() => pickProgram(programs, 'x')).toThrow('choose from game, game-2');
  });

  it('keeps lines that are out of order, and the rows that hold settings', () => {
    const listing = '#made by hand\n20 PRINT 2\n30 PRINT "A";\\\n"B"\n10 PRINT 1\n';
    expect(textsOf(importText(`A title\n\n${listing}`))).toEqual([listing]);
  });

  it('is incomplete where a row inside the listing was dropped', () => {
    const [{ listing, report }] = importText(GAME.replace('60 IF', 'The board after one move\n60 IF'));
    expect(listing.program.text).toBe(GAME);
    expect(report).toMatchObject({ state: 'incomplete', changes: [{ kind: 'cut', line: 50, certain: false }] });
  });

  it.each([
    ['40 INPUT', '40 1NPUT', 4],
    ['10 REM', 'l0 REM', 1],
    ['100 STOP', '1OO STOP', 10],
  ])('repairs and reports a misread line: %s as %s', (good, bad, row) => {
    const [{ listing, report }] = importText(`A title\n${GAME.replace(good, bad)}`);
    expect(listing.program.text).toBe(GAME);
    expect(report.state).toBe('repaired');
    expect(report.changes).toContainEqual(expect.objectContaining({ kind: 'repair', row: row + 1, certain: true }));
  });
});

describe('a margin note', () => {
  it.each([
    ['10 LET A=B(1) (Keep the score)', '10 LET A=B(1)', true],
    ['10 CLS [wipe the board]', '10 CLS', true],
    ['10 CLS (WIPE THE BOARD)', '10 CLS', false],
    ['10 PRINT " A B"," C" (3 sp. and 2 sp.)', '10 PRINT "   A B","  C"', true],
    ['10 PRINT " " (5 spaces)', '10 PRINT "     "', true],
    ['10 PRINT " A"," B" (3 sp.)', '10 PRINT " A"," B"', false],
  ])('is cut from %s', (printed, meant, certain) => {
    const [{ listing, report }] = importText(printed);
    expect(listing.program.text).toBe(`${meant}\n`);
    expect(report.changes[0]).toMatchObject({ kind: 'cut', line: 10, before: printed });
    expect(report.changes.every((change) => change.certain)).toBe(certain);
  });

  it('is not a mistyped expression', () => {
    const [{ listing, report }] = importText('10 LET A=2 (B + 1)');
    expect(listing.program.text).toBe('10 LET A=2 (B + 1)\n');
    expect(report.state).toBe('incomplete');
  });
});

describe('a tokenized file', () => {
  it('is kept byte for byte', () => {
    const file = zx80.dialect.tokenize(GAME, { fileName: 'game.o' }).file;
    expect(importFile(file)[0].listing).toMatchObject({ machine: 'zx80', program: { kind: 'file', file } });
  });
});

describe('an unusable file', () => {
  it.each([
    ['', 'game.txt is empty'],
    ['\ufeff \r\n', 'game.txt is empty'],
    [Buffer.from(Array.from({ length: 512 }, (_, index) => index * 7)), 'is a binary file'],
    [Buffer.alloc(100), 'is a binary file'],
    [GAME.replace('RND', '\0'), 'a zero byte in row 2'],
    ['%PDF-1.4\n', 'is a PDF'],
    ['Rules\n1. If you win, stop.\n2 for the price of 1\n', 'game.txt holds no listing'],
    ['<html><body><p>Not found</p></body></html>', 'holds no listing'],
    [Buffer.alloc(8 * 2 ** 20 + 1, '10 CLS\n'), '8 MiB'],
  ])('gets one message (%#)', (content, message) => {
    expect(() => importFile(fileOf(content))).toThrow(UnusableError);
    expect(() => importFile(fileOf(content))).toThrow(message);
  });

  it('may be one with an unknown notation', () => {
    expect(() => importText(GAME, { notation: 'morse' })).toThrow('there is no notation "morse"');
  });

  it('never causes any other error', () => {
    const pieces = [...GAME.split(/(?<=\s)/), '<pre>', '</pre>', '<!--', '&#0;', '(2 sp.)', '\\', '“', '#', '\n', '\0'];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((parts) => parts.join(''));
    const check = (content) => {
      try {
        expect(importFile(fileOf(content), { shelf, systems: [zx80] })).not.toEqual([]);
      } catch (error) {
        if (!(error instanceof UnusableError)) throw error;
      }
    };
    fc.assert(fc.property(fc.oneof(texts, fc.uint8Array()), check), { seed: 2, numRuns: 400 });
  });
});

describeShared('undamaged ZX80 programs', () => {
  it('are never altered', () => {
    const files = [
      ...sharedNames('conformance/zx80').map((name) => sharedFile('conformance/zx80', name)),
      ...sharedNames('corpus/zx80').map((name) => sharedFile('corpus/zx80', name)),
    ].filter(({ name }) => /\.(bas|b80)$/.test(name));
    expect(files.length).toBeGreaterThan(10);
    for (const file of files) {
      const [{ listing, report }] = importFile(file, { shelf, machine: 'zx80' });
      expect(listing.program.text.trimEnd()).toBe(Buffer.from(file.bytes).toString().replaceAll('\r', '').trimEnd());
      expect(report.changes).toEqual([]);
    }
  });
});
