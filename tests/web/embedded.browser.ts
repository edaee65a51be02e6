import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve } from '../../src/node/server.ts';
import { siteFiles } from '../../src/node/site.ts';
import { programFile, Session } from '../../src/session/session.ts';
import { writeState } from '../../src/session/state-file.ts';
import { Timeline } from '../../src/session/timeline.ts';
import { systemNamed } from '../../src/systems.ts';
import { downloaded, expectSamePixels, machineStarted, readCanvas, runFor, screenText } from '../support/browser.ts';
import { backissue, scratchFolder } from '../support/cli.ts';
import { textListing } from '../support/machines.ts';
import { decodeGif, decodePng } from '../support/pictures.ts';
import { sampleListing } from '../support/played.ts';

const ARCHIVE_PAGE = `<!doctype html><html lang=en><title>Archive</title><link rel=icon href=arcade/icon.svg>
  <meta name=viewport content="width=device-width"><style>canvas { width: 50px }</style>
  <script type=module src=arcade/embed.js></script>
  <h1>Archive</h1><main></main><pre id=printed hidden>10 PRINT "&lt;B&gt;";6*7<br>20 PRINT "TWO"</pre>`;
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const coloursOf = ({ pixels, palette }) => Array.from(pixels, (index) => palette[index]);
const button = (page, name) => page.getByRole('button', { name }).first();

async function show(page, attributes, text = '') {
  await page.evaluate(
    ([attributes, text]) => {
      const host = Object.assign(document.createElement('backissue-player'), { textContent: text });
      for (const [name, value] of Object.entries(attributes)) host.setAttribute(name, value);
      document.querySelector('main').replaceChildren(host);
    },
    [attributes, text],
  );
}

async function play(page, machine, text) {
  await show(page, { machine, seed: 7 }, text);
  await machineStarted(page);
  await page.evaluate(() => document.querySelector('backissue-player').player.focus());
  await runFor(page, 0.5);
}

async function shown(page, seconds = 0.6) {
  await runFor(page, seconds);
  return (await screenText(page)).replace(/\s+/g, ' ').trim();
}

async function whileHeld(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  const text = await shown(page);
  for (const key of keys) await page.keyboard.up(key);
  return text;
}

async function choose(page, menu, item) {
  await button(page, new RegExp(`^${menu}$`)).click();
  await button(page, item).click();
}

const exported = (page, item) => downloaded(page, () => choose(page, 'Download', item));

/** The real machines, in the custom element, in an archive's page beside a site's folder. */
export const describeEmbedded = (openPage) =>
  describe('an embedded player', () => {
    let server = null;
    beforeAll(async () => {
      const site = siteFiles({ given: [], opening: null, settings: { machine: 'zx80', roms: [] } });
      const files = new Map([...site].map(([name, content]) => [`arcade/${name}`, content]));
      files.set('index.html', ARCHIVE_PAGE);
      files.set('game.p', programFile(textListing(systemNamed('zx81'), '10 PRINT "FROM TAPE"')).bytes);
      const saved = new Timeline(Session.open(textListing(systemNamed('zx80'), '10 PRINT "FROM STATE"')));
      files.set('game.state', writeState(saved)).set('game.zip', zipSync({ 'in/game.p': files.get('game.p') }));
      server = await serve(files, 0);
    });
    afterAll(() => server.close());

    it("takes its listing from the page, a file or the site's shelf, and says what is wrong", async () => {
      const page = await openPage(server.url);
      const started = async (attributes) => {
        await show(page, attributes);
        await machineStarted(page);
        return shown(page, 2);
      };
      expect(await started({ for: 'printed', machine: 'spectrum48' })).toContain('<B>42 TWO');
      expect((await page.locator('canvas').boundingBox()).width % 320).toBe(0);
      expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
      expect(await started({ src: 'game.p' })).toContain('FROM TAPE');
      expect(await started({ src: 'game.zip' })).toContain('FROM TAPE');
      expect(await started({ src: 'game.state' })).toContain('FROM STATE');
      expect(await started({ listing: 'ts2068/hanoi' })).toContain('T O W E R');
      await page.locator('backissue-player').evaluate((host) => host.setAttribute('hz', '70'));
      expect(await page.getByRole('alert').textContent()).toBe('hz must be 50 or 60');
    });

    it('works the joystick, paddle, console keys, raw keys, mouse and speech of the real machines', async () => {
      const page = await openPage(server.url);
      await play(page, 'atari', '10 POSITION 2,0:? STICK(0);" ";STRIG(0);" ";PEEK(53279);" . ":GOTO 10');
      expect(await whileHeld(page, 'ArrowLeft', 'Control')).toMatch(/^11 0 7 \./);
      for (const [key, bits] of Object.entries({ F2: 6, F3: 5, F4: 3 })) {
        expect(await whileHeld(page, key)).toMatch(`15 1 ${bits} .`);
      }
      await play(page, 'atari', '10 POSITION 2,0:? PADDLE(0);" ";PTRIG(0);" .  ":GOTO 10');
      const picture = await page.locator('canvas').boundingBox();
      await page.mouse.move(picture.x + picture.width / 2, picture.y + 20);
      await page.mouse.down();
      // A paddle reads from 0 to 228.
      expect(await shown(page)).toMatch(/^11[3-5] 0 \./);
      await page.mouse.up();
      await play(page, 'ts2068', '10 PRINT AT 0,0;STICK (1,1);" ";STICK (2,1): GO TO 10');
      expect(await whileHeld(page, 'ArrowRight', 'Alt')).toBe('8 1');

      await play(page, 'spectrum48', '10 PRINT AT 0,0;IN 31;" ";255-IN 65278;" ";255-IN 32766;" ": GO TO 10');
      expect(await whileHeld(page, 'ArrowUp')).toBe('8 0 0');
      await choose(page, 'Input', 'Raw keys');
      expect(await whileHeld(page, 'ShiftLeft', 'KeyX', 'ShiftRight')).toBe('0 5 2');

      await page.evaluate(() =>
        Object.assign(speechSynthesis, { speak: ({ text }) => Object.assign(window, { text }) }),
      );
      await play(page, 'amiga', 'WHILE MOUSE(0)=0: WEND\nPRINT MOUSE(3);MOUSE(4)\nSAY TRANSLATE$("ouch")');
      const origin = await page
        .locator('backissue-player')
        .evaluate((host) => host.player.session.machine.pointerOrigin());
      const box = await page.locator('canvas').boundingBox();
      const scale = box.width / 640;
      await page.mouse.click(box.x + scale * (origin.x + 25.5), box.y + 2 * scale * (origin.y + 12.5));
      expect(await shown(page)).toContain('25 12');
      expect(await page.evaluate(() => window.text)).toBe('ouch');
    });

    it('is played by touch at phone width, and axe finds nothing serious in any panel', async () => {
      const page = await openPage(server.url, PHONE);
      await play(page, 'atari', '10 POSITION 2,0:? STICK(0);" ";STRIG(0);" ";PEEK(53279);" . ":GOTO 10');
      const tools = await page.context().newCDPSession(page);
      const touching = async (...places) => {
        const touchPoints = [];
        for (const [part, across] of places) {
          const { x, y, width, height } = await part.boundingBox();
          touchPoints.push({ id: touchPoints.length, x: x + across * width, y: y + height / 2 });
        }
        await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
        const text = await shown(page);
        await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        return text;
      };
      expect(await touching([page.locator('.base'), 0.9], [page.locator('.fire'), 0.5])).toMatch(/^7 0 7 \./);
      expect(await touching([button(page, 'SELECT'), 0.5])).toMatch(/^15 1 5 \./);
      expect(await page.locator('.caps').evaluate((caps) => caps.scrollWidth - caps.clientWidth)).toBe(0);

      await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
      await choose(page, 'Saved states', 'Save state');
      await page.getByText('State saved.').waitFor();
      for (const menu of ['Input', 'Download', 'Saved states']) {
        await button(page, menu).press('Enter');
        const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
        expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([]);
        await page.keyboard.press('Escape');
      }
    });

    it('gives the page its Esc key back when it is removed with a menu open', async () => {
      const page = await openPage(server.url);
      await play(page, 'zx80', '10 REM');
      await button(page, 'Input').click();
      await page.evaluate(() => {
        const dialog = document.createElement('dialog');
        document.querySelector('main').replaceChildren(dialog);
        dialog.showModal();
      });
      await page.keyboard.press('Escape');
      expect(await page.locator('dialog[open]').count()).toBe(0);
    });

    it("closes a menu, whose rows are one program's, when another program starts", async () => {
      const page = await openPage(server.url);
      await play(page, 'zx80', '10 REM');
      await button(page, 'Saved states').click();
      expect(await button(page, 'Save state').isVisible()).toBe(true);
      await page.locator('backissue-player').evaluate((host) => {
        host.removeAttribute('machine');
        host.setAttribute('src', 'game.p');
      });
      await expect.poll(() => shown(page)).toContain('FROM TAPE');
      expect(await button(page, 'Save state').isVisible()).toBe(false);
    });

    it('types on the on-screen keyboard, by pointer and by keyboard alone', async () => {
      const page = await openPage(server.url);
      await play(page, 'spectrum48', '10 INPUT LINE a$: PRINT "GOT ";a$');
      await button(page, 'Keyboard').click();
      const caps = [/^CAPS SHIFT/, /^Q /, /^Q /, /^SYMBOL/, /^K /, /^CAPS SHIFT/, /^SYMBOL/, /^SYMBOL/, /^Y /];
      for (const name of caps) await button(page, name).click();
      await button(page, 'Full screen').focus();
      for (const key of ['Tab', 'ArrowRight', 'Enter', 'ArrowDown', 'Space']) await page.keyboard.press(key);
      await button(page, 'ENTER').click();
      expect(await shown(page, 3)).toContain('GOT Qq+[2w');
    });

    it('rewinds, keeps a state over a reload, and records it all as a script that verify passes', async () => {
      const page = await openPage(server.url);
      const listing = sampleListing(systemNamed('zx81'));
      await play(page, 'zx81', listing.program.text);
      await page.keyboard.type('ad');
      await runFor(page, 2);
      await page.keyboard.type('opt');
      expect(await shown(page, 1.2)).toContain('ADOPT');
      await page.keyboard.press('PageUp');
      expect(await shown(page)).toMatch(/"AD[^O]/);
      await choose(page, 'Saved states', 'Save state');
      await page.getByText('State saved.').waitFor();
      const saved = await readCanvas(page);

      await page.reload();
      await play(page, 'zx81', listing.program.text);
      const state = await downloaded(page, () => choose(page, 'Saved states', 'Download this state'));
      await button(page, 'into the game').click();
      await expect.poll(async () => (await readCanvas(page)).frame).toBe(saved.frame);
      expect((await readCanvas(page)).rgba.equals(saved.rgba)).toBe(true);

      await play(page, 'zx80', '10 REM');
      // The chooser opens from a page's modal dialog too, where the rest of the document is inert.
      await page.evaluate(() => {
        const dialog = document.body.appendChild(document.createElement('dialog'));
        dialog.style.width = '700px';
        dialog.append(document.querySelector('main'));
        dialog.showModal();
      });
      await machineStarted(page);
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Saved states', 'Open a')]);
      await chooser.setFiles({ name: state.name, mimeType: 'application/gzip', buffer: state.bytes });
      await expect.poll(async () => (await readCanvas(page)).frame).toBe(saved.frame);
      await choose(page, 'Download', 'Add a snapshot');
      await page.getByText('Snapshot 1').waitFor();
      await page.keyboard.type('a\n');
      expect(await shown(page, 8)).toMatch(/HELLO ADA.*BYE/);
      const cwd = scratchFolder(unzipSync((await exported(page, 'Play script')).bytes));
      const [result] = JSON.parse(backissue(['verify', '.', '--reporter', 'json'], { cwd }).stdout).results;
      expect([result.verdict, ...result.snapshots.map(({ name }) => name)]).toEqual(['passed', 'shot-1', 'end']);
    });

    it('gives pictures, the program, its cassette, its paper and its files', async () => {
      const page = await openPage(server.url);
      const text = '10 LPRINT "INK": FOR i=1 TO 9: PRINT i: PAUSE 10: NEXT i\n';
      const listing = { ...textListing(systemNamed('spectrum48'), text), name: 'listing' };
      await play(page, 'spectrum48', text);
      await choose(page, 'Download', 'Record a GIF');
      await runFor(page, 3);
      const gif = await downloaded(page, () => button(page, 'Stop GIF').click());
      const canvas = await readCanvas(page);
      const session = Session.open(listing, { seed: 7 });
      session.runFrames(canvas.frame);
      expectSamePixels(canvas, session.machine.frame());
      const screen = coloursOf(session.machine.frame());
      const { pictures } = decodeGif(gif.bytes);
      expect(pictures.length).toBeGreaterThan(5);
      deepStrictEqual(pictures.at(-1).colours, screen);
      deepStrictEqual(decodePng((await exported(page, 'Picture')).bytes).colours, screen);
      expect((await exported(page, 'listing.tap')).bytes.equals(programFile(listing).bytes)).toBe(true);
      const cwd = scratchFolder({ 'listing.bas': text });
      backissue(['tokenize', 'listing.bas', '-m', 'spectrum48', '-o', 'a.wav'], { cwd });
      expect((await exported(page, 'Cassette')).bytes.equals(readFileSync(`${cwd}/a.wav`))).toBe(true);
      const paper = decodePng((await exported(page, 'Printer paper')).bytes);
      deepStrictEqual(paper.colours, coloursOf(session.machine.outputs().printer.paper));

      await play(page, 'amiga', 'OPEN "Puzzle.info" FOR OUTPUT AS 1\nPRINT #1,"icon";\nCLOSE 1');
      const file = await exported(page, 'Puzzle.info');
      expect([file.name, strFromU8(file.bytes)]).toEqual(['Puzzle.info', 'icon']);
    });
  });
