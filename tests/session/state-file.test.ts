import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UnusableError } from '../../src/model/errors.ts';
import { Session } from '../../src/session/session.ts';
import { openState, writeState } from '../../src/session/state-file.ts';
import { Timeline } from '../../src/session/timeline.ts';
import { systemNamed, systems } from '../../src/systems.ts';
import { finishAnswer, halfAnswered, playFor } from '../support/played.ts';
import { describeWithRoms } from '../support/shared.ts';

const NEWER_THAN_VERSION_1 = ['c64', 'vic20'];
const zx80 = systemNamed('zx80');
const fileOf = (timeline) => ({ name: 'a.state', bytes: writeState(timeline) });

function altered({ name, bytes }, change) {
  const content = JSON.parse(gunzipSync(bytes));
  change(content);
  return { name, bytes: gzipSync(JSON.stringify(content)) };
}

describe.each(systems)('a state of the $id', (system) => {
  it('goes on exactly as the machine that it was taken from', () => {
    const played = halfAnswered(system);
    const opened = openState(fileOf(played));
    deepStrictEqual(opened.session.machine.frame(), played.session.machine.frame());
    expect(opened.journal).toEqual(played.journal);
    expect(finishAnswer(opened)).toBe(finishAnswer(played));
    expect(opened.session.summary()).toEqual(played.session.summary());
  });

  // Users have such files: never write these again. Each is `halfAnswered`, with the firmware of its day.
  if (!NEWER_THAN_VERSION_1.includes(system.id)) {
    it('still opens from a version 1 file', () => {
      const bytes = readFileSync(new URL(`states/${system.id}.1.state`, import.meta.url));
      expect(finishAnswer(openState({ name: 'old.state', bytes }))).toMatch(/HELLO ADA[\s\S]*BYE/);
    });
  }

  if (system.freeFirmware === undefined) return;
  it('opens after the free firmware has changed', () => {
    const freeFirmware = system.freeFirmware.map((image, index) => {
      const bytes = Buffer.from(image.imageBase64, 'base64');
      if (index === 0) bytes[bytes.length - 7] ^= 1;
      return { ...image, imageBase64: bytes.toString('base64') };
    });
    const played = halfAnswered(system, { freeFirmware });
    expect(() => new Session(system).restore(played.session.save())).toThrow(/the saved state is of/);
    expect(openState(fileOf(openState(fileOf(played)))).session.machine.save().savedBy).toBe(
      played.session.machine.save().savedBy,
    );
  });
});

describe('a state file', () => {
  // Never write these again either. Each was saved in a long USR routine, or the Spectrum's in an interrupt routine.
  it.each(['zx81', 'spectrum48', 'atari'])('of version 1 comes back from machine code on the %s', (id) => {
    const bytes = readFileSync(new URL(`states/${id}-in-machine-code.1.state`, import.meta.url));
    const { session } = openState({ name: 'old.state', bytes });
    expect(session.machine.text().join()).not.toContain('BACK');
    session.settle(10);
    expect(session.machine.status().state).toBe('finished');
    expect(session.machine.text().join()).toContain('BACK');
  });

  it('opens after the same free image has been given as a ROM', () => {
    const bytes = Buffer.from(zx80.freeFirmware[0].imageBase64, 'base64');
    expect(new Session(zx80, { roms: [{ name: 'free.rom', bytes }], ramKb: 4 }).machine.firmware).toBe('custom');
    expect(openState(fileOf(new Timeline(new Session(zx80, { ramKb: 4 })))).session.machine.firmware).toBe('free');
  });

  it('keeps the hardware, and a machine that has no listing', () => {
    const timeline = new Timeline(new Session(zx80, { ramKb: 1, frameRate: 60 }));
    const { session } = openState(fileOf(timeline));
    expect([session.origin, session.options.ramKb, session.options.frameRate]).toEqual([null, 1, 60]);
  });

  it('is replayed when the machine has another layout by now, and refused if that leads elsewhere', () => {
    const played = halfAnswered(zx80);
    const older = altered(fileOf(played), ({ session }) => Object.assign(session.machine, { version: 0 }));
    deepStrictEqual(openState(older).session.machine.save(), played.session.machine.save());
    expect(() => openState(altered(older, ({ journal }) => journal.splice(0)))).toThrow(/a.state cannot be opened/);
  });

  it('lets go of a key that was down', () => {
    const played = halfAnswered(zx80);
    played.session.input({ type: 'key', key: 'SHIFT', down: true });
    playFor(played, 0.2);
    expect(finishAnswer(openState(fileOf(played)))).toContain('HELLO ADA');
  });

  it('names a newer version, and the place of any damage', () => {
    const file = fileOf(halfAnswered(zx80));
    const refusal = (change) => expect(() => openState(altered(file, change)));
    refusal((content) => content.version++).toThrow('a.state is a version 3 state, and needs a newer backissue');
    refusal(({ origin }) => delete origin.listing.media).toThrow('a.state is damaged at origin.listing.media');
    refusal(({ freeFirmware }) => freeFirmware.pop()).toThrow('a.state is damaged at freeFirmware');
    const refused = fc.property(fc.integer({ min: 10, max: file.bytes.length - 10 }), fc.boolean(), (at, cut) => {
      const bytes = cut ? file.bytes.slice(0, at) : file.bytes.with(at, file.bytes[at] ^ 0x55);
      expect(() => openState({ name: 'a.state', bytes })).toThrow(UnusableError);
    });
    fc.assert(refused, { seed: 9, numRuns: 20 });
  });
});

for (const system of systems.filter(({ knownRoms }) => knownRoms.length > 0)) {
  describeWithRoms(`a state of the ${system.id} on its original ROM`, system, (roms) => {
    it('names the ROM, holds none of it, and opens only with it', () => {
      const file = fileOf(halfAnswered(system, { roms }));
      const parts = [...String(gunzipSync(file.bytes)).matchAll(/"\$bytes":"(.*?)"/g)];
      const held = Buffer.concat(parts.map(([, base64]) => Buffer.from(base64, 'base64')));
      for (const { bytes } of roms) expect(held.includes(bytes.subarray(0x900, 0x980))).toBe(false);
      expect(() => openState(file)).toThrow(/a.state was saved on .*(ROM|revision)/);
      expect(finishAnswer(openState(file, roms))).toContain('HELLO ADA');
    });
  });
}
