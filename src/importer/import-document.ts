// Errata settle how their own listing is read. A page may hold others, which they must leave as they were.
import { unlessRefused } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { lineNumberOf } from '../text/draft.ts';
import type { ImportedProgram, ImportOptions } from './imported.ts';
import { readDocument } from './read-document.ts';

/** Where each of its lines stands on the page. Many may share a row. */
function placesOf({ listing: { program }, sourceRows }: ImportedProgram): string[] {
  const rows = program.kind === 'text' ? program.text.split('\n') : [];
  return sourceRows.flatMap((row, index) => (row === null ? [] : `${row} ${lineNumberOf(rows[index] ?? '')}`));
}

function isSameListing(a: ImportedProgram, b: ImportedProgram): boolean {
  const places = new Set(placesOf(a));
  return placesOf(b).some((place) => places.has(place));
}

const hasErrata = ({ report }: ImportedProgram): boolean => report.errata !== null;
const isOnItsMachine = ({ listing, errataMachine }: ImportedProgram): boolean => listing.machine === errataMachine;

/**
 * The programs in a text listing or a saved page: at least one, the main one first. Each listing with errata is on
 * their machine, and each other keeps its machine, name and place.
 */
export function importDocument(file: NamedFile, options: ImportOptions): ImportedProgram[] {
  const first = readDocument(file, options);
  const isChosen = options.machine !== undefined || options.systems !== undefined;
  if (isChosen || !first.some(hasErrata) || first.every(isOnItsMachine)) return first;
  const plain = unlessRefused(() => readDocument(file, { ...options, errata: false }));
  if (plain === null) return first;
  // A short listing is recognised only as its own machine reads it.
  const machines = new Set([...first, ...plain].map(({ errataMachine, listing }) => errataMachine ?? listing.machine));
  const mended = first.filter(isOnItsMachine);
  machines.delete(mended[0]?.listing.machine);
  for (const machine of machines) {
    const programs = unlessRefused(() => readDocument(file, { ...options, machine })) ?? [];
    const isNew = (program: ImportedProgram): boolean => !mended.some((each) => isSameListing(each, program));
    mended.push(...programs.filter(isOnItsMachine).filter(isNew));
  }
  const others = plain.filter((program) => !mended.some((each) => isSameListing(each, program)));
  const waiting = new Set(mended);
  const placed = plain.flatMap((program) => {
    if (others.includes(program)) return program;
    const { name, title } = program.listing;
    return mended
      .filter((each) => isSameListing(each, program) && waiting.delete(each))
      .map((each) =>
        // Errata that were written from another page may have the name of another listing on this one.
        others.some(({ listing }) => listing.name === each.listing.name)
          ? { ...each, listing: { ...each.listing, name, title } }
          : each,
      );
  });
  return [...placed, ...waiting];
}
