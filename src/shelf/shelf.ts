import type { NamedFile } from '../model/file.ts';
import { copyDigest } from './digest.ts';
import { isRecognisable, matcherFor } from './fingerprint.ts';
import { aboutFolder, type ErrataFolder, type ListingFolder, type ProgramFolder, readListingFolder } from './folder.ts';
import { LISTING_FILE } from './manifest.ts';

/** Our own games, and errata for printed listings: ours, and any that the user has. */
export interface Shelf {
  /** In the order of their paths. */
  folders(): readonly ListingFolder[];
  /** By `name`, or `machine/name`, in either case. */
  named(name: string): ListingFolder | undefined;
  /** The errata for the listing that a text holds. */
  errataFor(text: string): ErrataFolder | undefined;
  /** Our own program for a page that describes one without printing it. */
  standInFor(text: string): ProgramFolder | undefined;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/**
 * `read` is called only when first needed, which a short program never causes. Of errata that match alike, the first
 * win. `own` are the user's, which come before the rest and may be for a text of any length.
 */
export function shelfOf(read: () => readonly ListingFolder[], own: readonly ErrataFolder[] = []): Shelf {
  const folders = once(() => [...own, ...read()]);
  const exact = new Map(
    own.toReversed().flatMap((folder) => (folder.errata.exactly ?? []).map((digest) => [digest, folder] as const)),
  );
  const errata = once(() =>
    matcherFor(
      folders().filter((folder) => folder.kind === 'errata'),
      (folder) => folder.errata.fingerprint,
    ),
  );
  const standIns = once(() =>
    matcherFor(
      folders().filter((folder) => folder.kind === 'program'),
      (folder) => folder.standsInFor,
    ),
  );
  return {
    folders,
    named(name: string): ListingFolder | undefined {
      return folders().find((folder) => {
        const about = aboutFolder(folder);
        return [about.name, `${about.machine}/${about.name}`].includes(name.toLowerCase());
      });
    },
    errataFor(text: string): ErrataFolder | undefined {
      const same = exact.size > 0 ? exact.get(copyDigest(text)) : undefined;
      return same ?? (isRecognisable(text) ? errata()(text) : undefined);
    },
    standInFor: (text: string): ProgramFolder | undefined => (isRecognisable(text) ? standIns()(text) : undefined),
  };
}

/** `files` are named relative to the shelf, such as `zx80/mastermind/listing.yaml`. A function is called when needed. */
export function createShelf(files: readonly NamedFile[] | (() => readonly NamedFile[])): Shelf {
  return shelfOf(() => readFolders(typeof files === 'function' ? files() : files));
}

function readFolders(files: readonly NamedFile[]): ListingFolder[] {
  const suffix = `/${LISTING_FILE}`;
  const paths = files.filter(({ name }) => name.endsWith(suffix)).map(({ name }) => name.slice(0, -suffix.length));
  return paths.sort().map((path) => {
    const inside = files.filter(({ name }) => name.startsWith(`${path}/`));
    return readListingFolder(
      inside.map((file) => ({ name: file.name.slice(path.length + 1), bytes: file.bytes })),
      path,
    );
  });
}
