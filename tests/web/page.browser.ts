import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeShareLink } from '../../src/formats/share-link.ts';
import { shelfGames } from '../../src/node/site.ts';
import { Session } from '../../src/session/session.ts';
import { writeState } from '../../src/session/state-file.ts';
import { Timeline } from '../../src/session/timeline.ts';
import { systems } from '../../src/systems.ts';
import { listingOf } from '../support/bench.ts';
import { runFor, screenText, startPlay } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { drop, editorRows, expectAxeClean, hand, onBench, press, serveShelf, Twin } from '../support/workbench.ts';

const SEED = 7;

/** The workbench as a user meets it. */
export function describePage(openPage) {
  async function openListing(listing, options) {
    const page = await openPage((await serveShelf()) + writeShareLink(listing), options);
    await onBench(page, listing.title);
    return page;
  }

  describe('the shelf', () => {
    it("leads to each of our games, one or more for each machine, whose canvas has Node's pixels", async () => {
      const url = await startPlay('--seed', String(SEED));
      const page = await openPage(url);
      await page.locator('.card').first().waitFor();
      const links = [];
      for (const game of shelfGames()) {
        links.push([
          game,
          await page.locator('.card', { hasText: game.howToPlay }).getByRole('link').getAttribute('href'),
        ]);
      }
      for (const [game, address] of links) {
        await page.goto(url + address);
        await onBench(page, game.title);
        expect(await page.locator('.firmware').textContent()).toBe('Free firmware');
        const twin = new Twin(page, game, { seed: SEED });
        await twin.pass(6);
        await twin.expectSamePixels();
      }
      expect(new Set(links.map(([{ machine }]) => machine))).toEqual(new Set(systems.map(({ id }) => id)));

      await page.goto(`${url}#zx81/canyon`);
      await onBench(page, 'Canyon');
      await runFor(page, 3);
      await page.keyboard.press('Space');
      await runFor(page, 2);
      expect([await screenText(page), await page.locator('.state').textContent()]).toEqual([
        expect.not.stringContaining('ANY KEY'),
        'Running',
      ]);
    });

    it('has thumbnails that move under the focus, and gives axe nothing to report', async () => {
      const page = await openPage(await serveShelf(), {
        realTime: true,
        colorScheme: 'dark',
        viewport: { width: 360, height: 700 },
      });
      const card = page.locator('.card').first();
      await card.scrollIntoViewIfNeeded();
      const picture = () => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      await card.getByRole('link').focus();
      const seen = new Set();
      await expect.poll(async () => seen.add(await picture()).size).toBeGreaterThan(3);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAxeClean(page);
    });

    it('films a thumbnail again once its machine is set up otherwise', async () => {
      const page = await openPage(await serveShelf(), { realTime: true });
      // The margin's depth, which is 55 at 50 Hz and 31 at 60.
      await hand(page, 'paste', { text: '10 SLOW\n20 UNPLOT 0,0\n30 PRINT PEEK 16424\n' });
      await onBench(page, 'Pasted text 1');
      await press(page, 'Shelf', 'link');
      const own = page.locator('.card', { hasText: 'Pasted text 1' });
      const picture = (card = own) => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      await picture();
      // Reels are filmed in turn, so this one is whole once a later card moves.
      const later = page.locator('.card:has(canvas)').nth(1);
      await later.getByRole('link').focus();
      const seen = new Set();
      await expect.poll(async () => seen.add(await picture(later)).size).toBeGreaterThan(1);
      const first = await picture();
      await press(page, 'Pasted text 1', 'link');
      await press(page, 'Machine', 'tab');
      await page.getByLabel('Television').selectOption('60 Hz');
      await press(page, 'Shelf', 'link');
      await expect.poll(() => picture()).not.toBe(first);
    });

    it('asks which machine, says why it refuses a file, and can undo a removal', async () => {
      const page = await openPage(await serveShelf());
      await drop(page, { name: 'scan.pdf', bytes: '%PDF-1.4' }, { name: 'odd.rom', bytes: [1, 2, 3] });
      expect(await page.locator('#complaints').textContent()).toMatch(/scan.pdf is a PDF.*odd.rom is not a ROM that/s);

      await hand(page, 'paste', { text: '10 PRINT 7/2\n' });
      await press(page, 'ZX80');
      await onBench(page, 'Pasted text 1');
      await runFor(page, 1);
      expect(await screenText(page)).toMatch(/^3\n/);
      await press(page, 'Machine', 'tab');
      await page.getByLabel('Read as').selectOption('ZX81', { force: true });
      await page.getByRole('heading', { name: 'ZX81' }).waitFor();
      await runFor(page, 2);
      expect(await screenText(page)).toMatch(/^3.5\n/);

      await press(page, 'Shelf', 'link');
      await press(page, 'Remove Pasted text 1');
      expect(await page.getByRole('link', { name: 'Pasted text' }).count()).toBe(0);
      await press(page, 'Undo the removal of Pasted text 1');
      await page.reload();
      await page.getByRole('link', { name: 'Pasted text' }).waitFor();
    });
  });

  describe('the editor', () => {
    it('completes, checks, marks the failing line, keeps the edit, and shares it', async () => {
      const page = await openListing(listingOf('ts2068', '10 PRINT "\\:.";\n20 PRINT n\n'));
      expect(await editorRows(page)).toEqual(['10 PRINT "▙";', '20 PRINT n', '']);
      expect(await page.locator('.basic-keyword').allTextContents()).toEqual(['PRINT', 'PRINT']);
      // Each line has a number, a length and an end: 5 bytes. Then 5 and 2 bytes of tokens.
      expect(await page.locator('.size').textContent()).toBe('17 bytes of 48K');
      expect(await page.locator('.problems li').textContent()).toMatch(/^Line 20/);
      await runFor(page, 1);
      expect(await page.locator('.cm-line.failed').textContent()).toBe('20 PRINT n');
      expect(await page.locator('.where').textContent()).toMatch(/^Error 2 at line 20/);

      await page.locator('.cm-content').focus();
      await page.keyboard.press('Control+End');
      await page.keyboard.type('15 LET n=sq');
      await page.getByRole('option', { name: 'SQR' }).waitFor({ state: 'attached' });
      await page.keyboard.press('Tab');
      await page.keyboard.type(' 49');
      await page.getByText('No problems found').waitFor();
      await page.keyboard.press('Control+Enter');
      await runFor(page, 1);
      expect(await screenText(page)).toMatch(/^▙7\n/);
      expect(await page.locator('.failed').count()).toBe(0);

      await page.reload();
      await onBench(page, 'Mine');
      await press(page, 'Share');
      const elsewhere = await openPage(await page.getByRole('textbox', { name: 'Link' }).inputValue());
      await onBench(elsewhere, 'Mine');
      expect(await editorRows(elsewhere)).toContain('15 LET n=SQR 49');

      await press(page, 'Close');
      await press(page, 'Repairs', 'tab');
      expect(await page.locator('.diff').textContent()).toBe('15 LET n=SQR 49');
      await press(page, 'Take back all my edits');
      await page.reload();
      await onBench(page, 'Mine');
      expect(await editorRows(page)).toHaveLength(3);
    });

    it('stops at a breakpoint, steps and shows variables, by keyboard alone', async () => {
      const page = await openListing(listingOf('atari', '10 A=1\n20 A=A*2\n30 IF A<8 THEN 20\n40 PRINT "DONE"\n'));
      const inEditor = () => page.evaluate(() => document.activeElement.matches('.cm-content'));
      for (let tabs = 0; tabs < 40 && !(await inEditor()); tabs++) await page.keyboard.press('Tab');
      const lineAndValues = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        await runFor(page, 1);
        return [
          await page.locator('.cm-line.paused').allTextContents(),
          await page.locator('.variables dd').allTextContents(),
        ].flat();
      };
      expect(await lineAndValues('F10')).toEqual(['10 A=1', '0']);
      expect(await lineAndValues('F10')).toEqual(['20 A=A*2', '1']);
      expect(await lineAndValues('ArrowDown', 'ArrowDown', 'F9', 'F8')).toEqual(['30 IF A<8 THEN 20', '2']);
      expect(await lineAndValues('F8')).toEqual(['30 IF A<8 THEN 20', '4']);
      expect(await lineAndValues('F9', 'F8')).toEqual(['8']);
      expect(await screenText(page)).toContain('DONE');
    });

    it('fixes each fault at one click, and makes way for a dropped state', async () => {
      const page = await openListing(listingOf('zx81', '10 PRlNT 1\n20 G0SUB 40\n30 STOP\n40 PRINT 2\n50 RETURN\n'));
      await page
        .locator('.problems li', { hasText: 'Line 20' })
        .getByRole('button', { name: 'GOSUB' })
        .dispatchEvent('click');
      expect((await editorRows(page)).slice(0, 2)).toEqual(['10 PRlNT 1', '20 GOSUB 40']);
      await page.keyboard.press('Enter');
      expect((await editorRows(page))[0]).toBe('10 PRINT 1');
      expect(await page.locator('.problems summary').textContent()).toBe('No problems found');

      const session = Session.open(listingOf('zx80', '10 INPUT A\n20 PRINT A*A\n', { title: 'Saved' }));
      session.type('12\n');
      session.settle(5);
      await drop(page, { name: 'squares.state', bytes: writeState(new Timeline(session)) });
      await onBench(page, 'Saved');
      await runFor(page, 0.5);
      expect(await screenText(page)).toContain('144');
    });

    it('names the RAM that a listing has been given for its needs, and lets the user choose less', async () => {
      // 1,001 numbers of 5 bytes are more than the 3,583 that a bare VIC-20 has free.
      const page = await openListing(listingOf('vic20', '10 DIM A(1000):PRINT "ROOM"\n'));
      const ram = page.getByRole('combobox', { name: 'RAM' });
      await runFor(page, 1);
      expect(await screenText(page)).toContain('ROOM');
      expect(await page.locator('.size').textContent()).toMatch(/ of 8K$/);
      await press(page, 'Machine', 'tab');
      expect(await ram.inputValue()).toBe('8K');
      await ram.selectOption('5K', { force: true });
      await runFor(page, 1);
      expect(await screenText(page)).toContain('OUT OF MEMORY');
    });

    it('takes files from the chooser, and has tabs and a palette that the arrow keys work', async () => {
      const page = await openListing(listingOf('zx81', '10 STOP\n'));
      const choose = async (label, name, bytes) => {
        const button = page.getByRole('button', { name: label });
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.press('Enter')]);
        await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
      };
      const focusAfter = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        return page.locator(':focus').evaluate((button) => [button.ariaLabel ?? button.textContent, button.tabIndex]);
      };
      await press(page, 'Open…');
      await choose('Choose files…', 'tune.bas', '10 BORDER 1\n20 BEEP .1,1\n');
      await onBench(page, 'tune');

      await page.getByText('Graphics characters').press('Enter');
      await page.getByRole('toolbar', { name: 'User-defined graphics' }).getByRole('button').first().focus();
      expect(await focusAfter('ArrowRight', 'ArrowRight', 'ArrowLeft', 'Tab', 'Shift+Tab')).toEqual(['\\b', 0]);
      await page.getByRole('tab', { name: 'Listing' }).focus();
      expect(await focusAfter('ArrowLeft')).toEqual(['Machine', 0]);
      await choose('Add a file…', 'data.tap', [3, 0, 255, 1, 254]);
      await page.locator('.files li', { hasText: 'data.tap' }).waitFor();
      expect(await page.locator('input[type=file]').count()).toBe(0);
    });

    it('follows the file as it is saved', async () => {
      const path = join(scratchFolder({ 'live.bas': '10 PRINT "ONE"\n' }), 'live.bas');
      const page = await openPage(await startPlay(path, '--machine', 'zx80'));
      await onBench(page, 'live');
      writeFileSync(path, '');
      await page.locator('#complaints', { hasText: 'live.bas is empty' }).waitFor();
      writeFileSync(path, '10 PRINT "TWO"\n');
      await page.locator('.cm-line', { hasText: 'TWO' }).waitFor();
      await runFor(page, 1);
      expect(await screenText(page)).toContain('TWO');
      expect(await page.locator('#complaints').textContent()).toBe('');
    });

    it('leaves alone what a newer backissue has stored, and still plays', async () => {
      const page = await openPage(`${await serveShelf()}#zx80/codebreak`);
      await onBench(page, 'Codebreak');
      await page.evaluate(
        () => new Promise((resolve) => Object.assign(indexedDB.open('backissue', 99), { onsuccess: resolve })),
      );
      await page.reload();
      await onBench(page, 'Codebreak');
      expect(await page.locator('#storage-warning').textContent()).toContain('written by a newer backissue');
    });

    it.each([
      ['light', 360],
      ['dark', 1280],
    ])('shows markup as text, and gives axe nothing to report: %s, %i wide', async (colorScheme, width) => {
      const markup = '<img src=x onerror=alert(1)>';
      const page = await openPage(`${await serveShelf()}#new/zx80`, { colorScheme, viewport: { width, height: 800 } });
      const folder = `version: 1\nmachine: ts2068\ntitle: "${markup}"\ncredit: "${markup}"\nhowToPlay: "${markup}"\n`;
      const program = `10 LET a$="${markup}": PRINT a$: REM ${markup}\n20 PRINT 1+${markup}\n`;
      await drop(page, { name: 'listing.yaml', bytes: folder }, { name: 'program.bas', bytes: program });
      await onBench(page, markup);
      await press(page, 'Pause');
      await press(page, 'Continue');
      await runFor(page, 1);
      expect(await screenText(page)).toContain(markup);
      expect(await page.locator('.variables dd').textContent()).toContain(markup);
      for (const tab of ['Listing', 'Repairs', 'Keys', 'Machine']) {
        await press(page, tab, 'tab');
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await expectAxeClean(page);
      }
      expect(await page.locator('main img').count()).toBe(0);
      await press(page, 'Open…');
      await expectAxeClean(page);
    });
  });
}
