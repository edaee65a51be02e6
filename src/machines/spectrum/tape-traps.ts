// Loading and saving at once. Both routines take the flag in A, the address in IX and the length in DE.
import { REFETCH, type Z80 } from '../../../cores/z80/z80.ts';
import { HEADER_FLAG, isSound, makeBlock, readHeader, writeTap } from '../../formats/sinclair/tap.ts';
import { freeName, type NamedFile } from '../../model/file.ts';
import type { Cassette } from './cassette.ts';

const CARRY = 0x01;
/** What a block's own length in a .tap file allows. */
const LONGEST_PAYLOAD = 0xffff - 2;

function leave(cpu: Z80, bytesDone: number, succeeded: boolean): number {
  cpu.ix = (cpu.ix + bytesDone) & 0xffff;
  cpu.de = (cpu.de - bytesDone) & 0xffff;
  cpu.f = succeeded ? CARRY : 0;
  cpu.iff1 = cpu.iff2 = true;
  cpu.pc = cpu.pop();
  return REFETCH;
}

/** Loads, or with carry clear verifies. With nothing to offer, it lets the firmware listen to the silent tape. */
export function loadBlock(cpu: Z80, cassette: Cassette, opcode: number): number {
  const block = cassette.offerBlock(cpu.a);
  if (block === null) return opcode;
  if (block[0] !== cpu.a) return leave(cpu, 0, false);
  const { ix: start, de: length } = cpu;
  const verifies = (cpu.f & CARRY) === 0;
  let done = 0;
  for (; done < length && 1 + done < block.length; done++) {
    const address = (start + done) & 0xffff;
    if (!verifies) cpu.write(address, block[1 + done]);
    else if (cpu.read(address) !== block[1 + done]) break;
  }
  const succeeded = done === length && length + 2 <= block.length && isSound(block.subarray(0, length + 2));
  if (succeeded && (cpu.a !== HEADER_FLAG || readHeader(block) === null)) cassette.endSearch();
  return leave(cpu, done, succeeded);
}

export function saveBlock(cpu: Z80, cassette: Cassette): number {
  const length = Math.min(cpu.de, LONGEST_PAYLOAD);
  const payload = Uint8Array.from({ length }, (_, offset) => cpu.read(cpu.ix + offset));
  cassette.record(makeBlock(cpu.a, payload));
  return leave(cpu, cpu.de, true);
}

/** A .tap file for each SAVE, named after its header where that makes a safe name. */
export function savedFiles(blocks: readonly Uint8Array[]): NamedFile[] {
  const saves: Uint8Array[][] = [];
  for (const block of blocks) {
    if (saves.length === 0 || readHeader(block) !== null) saves.push([]);
    saves[saves.length - 1].push(block);
  }
  const names = new Set<string>();
  return saves.map((save) => {
    const stem = (readHeader(save[0])?.name.match(/[A-Za-z0-9_]+/g) ?? ['saved']).join('-');
    const name = freeName(stem, (each) => !names.has(each.toLowerCase()));
    names.add(name.toLowerCase());
    return { name: `${name}.tap`, bytes: writeTap(save) };
  });
}
