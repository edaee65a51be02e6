import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cliPath, scratchFolder } from '../support/cli.ts';
import { call } from '../support/in-process.ts';
import { listingFolder } from '../support/verify.ts';

const FILES = {
  ...listingFolder(
    'h',
    '10 PRINT 1\n',
    { 'a.play': 'snapshot end\n', 'snapshots/a.end.png': 'picture' },
    'machine: atari\n',
  ),
  'out/report.html': '<h1>My own report</h1>',
  'o.lst': '10 PRINT 2\n',
  'mine.bas': '10 REM MY ONLY COPY\n',
};

it.each([
  ['tokenize h -o h/program.bas', 'h/program.bas'],
  ['tokenize h --force -o h/program.bas', 'h/program.bas'],
  ['run h --png h/program.bas', 'h/program.bas'],
  ['run h --png h/snapshots/a.end.png', 'h/snapshots/a.end.png'],
  ['verify h --reporter html --out out', 'out/report.html'],
  ['run h --gif mine.bas', 'mine.bas'],
  ['tokenize o.lst -m atari -o mine.bas', 'mine.bas'],
])('%s is refused', async (words, path) => {
  const cwd = scratchFolder(FILES);
  const { status, stderr } = await call(cwd, ...words.split(' '));
  expect([status, readFileSync(join(cwd, path), 'utf8')]).toEqual([2, FILES[path]]);
  expect(stderr).toContain('would be lost');
});

it('replaces its own earlier output, and text with --force', async () => {
  const cwd = scratchFolder(FILES);
  for (const words of ['tokenize o.lst -m atari -o mine.bas --force', 'tokenize h -o mine.bas']) {
    expect((await call(cwd, ...words.split(' '))).status).toBe(0);
  }
});

/** Runs the command where no file may grow past some blocks, as on a disk that fills up. */
const onFullDisk = (cwd, blocks, words) =>
  spawnSync('sh', ['-c', `trap '' XFSZ; ulimit -f ${blocks}; "$0" "$1" ${words}`, process.execPath, cliPath], {
    cwd,
    encoding: 'utf8',
  });

it('fails if only a part of its result fits the disk', async () => {
  const long = Array.from({ length: 99 }, (_, index) => `${index + 1} PRINT "A LINE OF SOME LENGTH"\n`).join('');
  const { status, stderr } = onFullDisk(scratchFolder({ 'x.bas': long }), 1, 'list x.bas -m zx81 > game.bas');
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write the result')]);
});

it('stops a check at once when its findings cannot be written, and blames no listing for that', () => {
  const cwd = scratchFolder({ 'a.bas': '10 PRINT (\n', 'b.bas': '10 PRINT (\n' });
  const { status, stderr } = onFullDisk(cwd, 0, 'check . -m zx81 > findings.txt');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^backissue: cannot write the result: .*\n$/)]);
});

it('writes a site over what a run on a full disk has left', async () => {
  const large = listingFolder(
    'b',
    '10 ? 2\n',
    { 'data.bin': new Uint8Array(2 << 20) },
    'machine: atari\nmedia: [data.bin]\n',
  );
  const cwd = scratchFolder({ ...listingFolder('a', '10 PRINT 1\n'), ...large });
  expect(onFullDisk(cwd, 2000, 'site out a b').stderr).toMatch(/cannot write out.listings/);
  writeFileSync(join(cwd, 'a/program.bas'), '10 PRINT 3\n');
  expect((await call(cwd, 'site', 'out', 'a')).status).toBe(0);
});
