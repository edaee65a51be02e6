// What the Commodores skip for speed changes no result.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { c64, vic20 } from '../../src/machines/commodore/index.ts';
import { assemble6502 } from '../../tools/probes/assemble-6502.ts';
import { runFrames, startBasic } from '../support/commodore.ts';

const calling = (source) => {
  const bytes = assemble6502(source, 828);
  return `10 FOR I=828 TO ${827 + bytes.length}:READ B:POKE I,B:NEXT\n20 SYS 828:PRINT TI:GOTO 20\n30 DATA ${bytes}`;
};

/** Runs both for so many frames, with a key pressed now and then, and checks each frame's state. */
function expectAlike(machines, frames, stateOf) {
  for (let frame = 0; frame < frames; frame++) {
    for (const machine of machines) {
      machine.input({ type: 'key', key: 'ENTER', down: frame % 20 > 16 });
      machine.runFrame();
    }
    expect(isDeepStrictEqual(...machines.map(stateOf)), `frame ${frame}`).toBe(true);
  }
}

describe.each([
  ['C64', c64, '$DC04'],
  ['VIC-20', vic20, '$9124'],
])('passing over a wait on the %s', (_, system, timer) => {
  it.each([
    ['INPUT', '10 INPUT A:PRINT TI;RND(0):GOTO 10', true],
    ['WAIT', '10 WAIT 198,1:GET A$:PRINT TI:GOTO 10', true],
    ['machine code', calling('wait: lda 197;cmp #64;beq wait;rts'), true],
    ['a loop that counts in a register', calling('wait: inx;lda 198;beq wait;stx 251;rts'), false],
    ['a loop that flips a byte', calling('wait: lda 251;eor #1;sta 251;lda 198;beq wait;rts'), false],
    ['a loop that watches a timer', calling(`wait: lda ${timer};beq end;lda 198;beq wait;end: rts`), false],
  ])('leaves the same state after each frame of %s', (_, text, isIdle) => {
    const [quick, slow] = [0, 1].map(() => startBasic(system, text, { seed: 1 }));
    slow.board.idleLoop.variableRead = () => {};
    const reads = [quick, slow].map(({ board }) => {
      let count = 0;
      const { controlsRead } = board.hooks;
      board.hooks.controlsRead = (stick) => controlsRead(stick, count++);
      return () => count;
    });
    expectAlike([quick, slow], 45, (machine) => machine.save());
    expect(reads[0]() < reads[1]() / 2).toBe(isIdle);
  });
});

const SPRITES = `10 V=53248:FOR I=832 TO 894 STEP 9:POKE I,129:NEXT:POKE 2040,13:POKE 2041,13:POKE V+21,3
20 POKE V+3,Y+9:POKE V+1,Y:POKE V,200*RND(1):POKE V+2,PEEK(V):Y=Y+37 AND 127:N=N+PEEK(V+30)+PEEK(V+31):GOTO 20`;

it.each([
  ['characters in RAM', c64, '10 POKE 53272,16:PRINT TI;:GOTO 10'],
  ['a bitmap', c64, '10 POKE 53265,59:POKE 53272,16\n20 POKE 53265,56+(TI AND 7):GOTO 20'],
  ['sprites over text', c64, SPRITES],
  ['sprites over a bitmap', c64, `5 POKE 53265,59:POKE 53272,16\n${SPRITES}`],
  ['a VIC-20', vic20, '10 PRINT TI;:POKE 36865,30+(TI AND 7):GOTO 10'],
])('an unwanted picture changes nothing else with %s', (_, system, text) => {
  const [watched, unseen] = [0, 1].map(() => startBasic(system, text, { seed: 1 }));
  unseen.setPictureWanted(false);
  expectAlike([watched, unseen], 60, (machine) => {
    const { video, ...rest } = machine.save();
    return [rest, { ...video, log: null, shown: null }];
  });
  expect(isDeepStrictEqual(unseen.save(), watched.save())).toBe(false);
  if (text.includes('N=N+'))
    expect(Number(unseen.variables().find(({ name }) => name === 'N').value)).toBeGreaterThan(0);
  unseen.setPictureWanted(true);
  for (const machine of [watched, unseen]) runFrames(machine, 1);
  expect(Buffer.compare(unseen.frame().pixels, watched.frame().pixels)).toBe(0);
});

it('gives the same state by stopping the CPU only where a sprite starts as by stopping it on every line', () => {
  const [sparing, always] = [0, 1].map(() =>
    startBasic(c64, SPRITES.replace('AND 127', 'AND 255').replace('Y+9', 'Y'), { seed: 1 }),
  );
  always.board.video.sprites.linesToStart = () => 0;
  expectAlike([sparing, always], 60, (machine) => machine.save());
});
