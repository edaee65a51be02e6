// Cassette sound, for every row of the table that has a coding for it.
import { decodeWav, encodeWav, isWav } from '../formats/sound/wav.ts';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { betterFirst, type Cargo, carries, type FileFormat, faults, type Medium, wholePrograms } from './format.ts';

const WRITTEN_HERTZ = 44_100;

/** A cassette may have been shared by two machines. What one coding makes of another's sound is no damage. */
function together(heard: readonly Medium[]): Medium | undefined {
  const sorted = heard.toSorted(betterFirst);
  const real = sorted.filter((medium, index) => index === 0 || medium.programs.length > 0);
  if (real.length < 2) return real[0];
  return {
    kind: 'medium',
    programs: real.flatMap(({ programs }) => programs),
    damage: real.flatMap(({ damage }) => damage),
  };
}

function read(file: NamedFile, rows: readonly FileFormat[]): Medium {
  const channels: Medium[] = [];
  // One track may be silent, or carry speech, or be the only one that the head was true to.
  for (const recording of decodeWav(file)) {
    const heard = together(rows.flatMap(({ cassette }) => cassette?.hear(recording, file.name) ?? []));
    if (heard === undefined) continue;
    if (wholePrograms(heard) > 0 && faults(heard) === 0) return heard;
    channels.push(heard);
  }
  const [best] = channels.sort(betterFirst);
  if (best === undefined)
    throw new UnusableError(`${file.name} holds no tape signal of a machine that backissue knows`);
  return best;
}

function write(cargo: Cargo, rows: readonly FileFormat[]): Uint8Array {
  const coding = rows.find(({ machines }) => machines.includes(cargo.machine))?.cassette;
  if (coding === undefined) throw new UnusableError(`${cargo.name}: the ${cargo.machine} has no cassette port`);
  return encodeWav([coding.play(cargo, WRITTEN_HERTZ)], WRITTEN_HERTZ);
}

export function audioFormat(others: readonly FileFormat[]): FileFormat {
  const rows = others.filter(({ cassette }) => cassette !== undefined);
  return {
    title: 'Cassette audio',
    extensions: ['.wav'],
    machines: [...new Set(rows.flatMap(({ machines }) => machines))],
    mostMib: 1024,
    isAttachedAsFiles: true,
    recognises: ({ bytes }) => isWav(bytes),
    read: (file) => read(file, rows),
    write: (cargo) => write(cargo, rows),
    carriesMedia: (medium, machine) =>
      rows.some((row) => row.machines.includes(machine) && carries(row, medium, machine)),
  };
}
