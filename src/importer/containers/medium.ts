// Files that the machine itself saved, whose programs are kept byte for byte.
import { attempt, UnusableError } from '../../model/errors.ts';
import { baseName, type NamedFile, stemOf } from '../../model/file.ts';
import type { Detection } from '../../model/repair.ts';
import type { System } from '../../model/system.ts';
import type { HeldProgram, Medium } from '../../open/index.ts';
import { systemNamed, systems } from '../../systems.ts';
import { slugOf } from '../../text/slug.ts';
import { importDocument } from '../import-document.ts';
import type { ImportedProgram, ImportOptions } from '../imported.ts';
import { AmbiguousMachineError, NoListingError } from '../refusals.ts';
import { decidingWord, detectionOf } from '../score/confidence.ts';
import { rankFile, settledBy } from '../score/index.ts';
import { faultOfRefusal, gather, untouched } from './gather.ts';

export function importMedium(name: string, medium: Medium, options: ImportOptions): ImportedProgram[] {
  const programs: ImportedProgram[] = [];
  const lost: UnusableError[] = [];
  let { machine } = options;
  for (const held of medium.programs) {
    const result = attempt(() => importHeld(name, held, options, machine));
    // Running a later program in place of the main one would be no answer to this question.
    if (result instanceof AmbiguousMachineError) throw result;
    if (!(result instanceof UnusableError))
      programs.push({ ...result, storedNames: held.storedName === undefined ? [] : [held.storedName] });
    // A text that is no listing is one of the disk's data files.
    else if (!(result instanceof NoListingError)) lost.push(result);
    machine ??= programs[0]?.listing.machine;
  }
  const damage = medium.damage.map((what) => new UnusableError(`${name}: ${what}`));
  const none = new UnusableError(`${name} holds no BASIC program${medium.holds ? `: ${medium.holds}` : ''}`);
  const distinct = [...new Map(lost.map((refusal) => [refusal.message, refusal])).values()];
  const isLost = medium.programs.length === 0 && damage.length > 0;
  return gather(programs, [...distinct, ...(isLost ? [none] : []), ...damage], none);
}

/** `likely` is the machine of the programs before it, which settles a doubt. */
function importHeld(name: string, held: HeldProgram, options: ImportOptions, likely?: string): ImportedProgram {
  const { file, media } = held;
  let { refusal } = held;
  const owners = ownersOf(name, held, options);
  const title = held.title ?? stemOf(name);
  const about = { name: slugOf(title), title, media };
  if (held.isText && refusal === undefined) {
    const read = attempt(() =>
      importDocument({ ...file, name: `${name}/${file.name}` }, { ...options, machine: owners[0].id }),
    );
    if (read instanceof NoListingError) throw read;
    if (!(read instanceof UnusableError)) return { ...read[0], listing: { ...read[0].listing, ...about } };
    refusal = read;
  }
  const isSettled = refusal !== undefined || options.machine !== undefined;
  const { system, detection } = isSettled
    ? { system: owners[0], detection: undefined }
    : machineOfFile(name, file, owners, likely, options.location);
  const program = { kind: 'file', file: { name: baseName(file.name), bytes: file.bytes } } as const;
  const listing = { ...about, machine: system.id, program };
  return untouched({ listing }, refusal ? { faults: [faultOfRefusal(refusal)] } : { detection });
}

function ownersOf(
  name: string,
  { machines, loadsOn = machines }: HeldProgram,
  { machine, systems: among = systems }: ImportOptions,
): System[] {
  const wanted = machine === undefined ? among : [systemNamed(machine)];
  const owners = wanted.filter(({ id }) => (machine === undefined ? machines : loadsOn).includes(id));
  if (owners.length > 0) return owners;
  const others = wanted.map(({ id }) => id).join(' or ');
  throw new UnusableError(`${name} is a program file for ${machines.join(' or ')}, not for ${others}`);
}

/** Machines that share a file format still differ in their keywords, their addresses and their arithmetic. */
function machineOfFile(
  name: string,
  file: NamedFile,
  owners: readonly System[],
  likely?: string,
  location?: string,
): { system: System; detection?: Detection } {
  if (owners.length === 1) return { system: owners[0], detection: settledBy(owners[0], 'the file is in its format') };
  const ranked = rankFile(file, owners, location ?? name);
  const word = decidingWord(ranked);
  if (word === undefined) return { system: ranked[0].hypothesis.system ?? owners[0], detection: detectionOf(ranked) };
  const system = owners.find(({ id }) => id === likely);
  if (system === undefined) throw new AmbiguousMachineError(name, ranked, word);
  return { system, detection: settledBy(system, 'the main program beside it is for this machine') };
}
