import { type DiskContents, type DiskEntry, pathOf } from '../formats/disk-entry.ts';
import type { NamedFile } from '../model/file.ts';
import { checkProgramCount, damaged, type HeldProgram, type Medium } from './format.ts';

/**
 * A disk whose programs are the entries that are `found`. `hold` is also given the file under the name
 * that a message should call it.
 */
export function diskOf(
  name: string,
  { entries, damage }: DiskContents,
  found: readonly DiskEntry[],
  hold: (entry: DiskEntry, named: NamedFile) => Omit<HeldProgram, 'file'>,
): Medium {
  checkProgramCount(name, found.length);
  const faultOf = (entry: DiskEntry): string => `${pathOf(entry)} ${entry.fault}`;
  const programs = found.map((entry): HeldProgram => {
    const { bytes, fault } = entry;
    const held = hold(entry, { name: `${name}/${pathOf(entry)}`, bytes });
    const refusal = damaged(name, fault && faultOf(entry)) ?? held.refusal;
    return { ...held, storedName: pathOf(entry), file: { name: entry.name, bytes }, refusal };
  });
  const others = entries.filter((entry) => entry.fault !== null && !found.includes(entry));
  return { kind: 'medium', programs, damage: [...damage, ...others.map(faultOf)] };
}
