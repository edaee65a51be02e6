import { UnsupportedError, type UnusableError, unlessRefused } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { systemNamed } from '../systems.ts';
import { openFile } from './index.ts';

/** What can still be listed of the damaged program that `refusal` is about, under a comment that says so; else null. */
export function listRemains(file: NamedFile, refusal: UnusableError): string | null {
  return unlessRefused(() => {
    const opened = openFile(file);
    const programs = opened.kind === 'medium' ? opened.programs : [];
    const held = programs.find((each) => each.refusal && refusal.message.startsWith(each.refusal.message));
    const bytes = held?.refusal instanceof UnsupportedError ? null : held?.remains?.();
    if (!held?.refusal || !bytes) return null;
    const { dialect } = systemNamed(held.machines[held.machines.length - 1]);
    const warning = `${held.refusal.message}. Lines may be missing or wrong.`.replace(/\s/g, ' ');
    return `# ${warning}\n${dialect.list({ name: 'remains', bytes })}`;
  });
}
