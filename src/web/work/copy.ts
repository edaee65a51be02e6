import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { stringifyWithBytes } from '../../formats/json.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import type { ImportReport } from '../../model/repair.ts';
import { notationOf, programText } from '../../session/program-text.ts';
import { systemNamed } from '../../systems.ts';
import { slugOf } from '../../text/slug.ts';

/** The file that a program was imported from, and how it was read. */
export interface CopySource {
  /** Absent if it was too large to keep. */
  readonly file?: NamedFile;
  /** The same for every program of the file. */
  readonly digest: string;
  /** The same for the programs that were imported together. */
  readonly batch?: string;
  /** Absent where it was detected. */
  readonly machine?: string;
  readonly mends: boolean;
}

/** A listing as it reached the workbench. `Edits` lie over it. */
export interface ListingCopy {
  /** Its identity, which its edits and saved states go by. */
  readonly key: string;
  readonly listing: Listing;
  readonly report?: ImportReport;
  readonly origin?: CopySource;
}

export interface Edits extends Partial<Pick<Listing, 'title' | 'ramKb' | 'frameRate' | 'media'>> {
  readonly text?: string;
  readonly notation?: string;
  /** What the program has saved. It lies over `media`, name by name. */
  readonly saved?: readonly NamedFile[];
  /** Rows of the text, from 1. */
  readonly breakpoints?: readonly number[];
  /** The importer's changes that the user has accepted, by `changeId`. */
  readonly accepted?: readonly string[];
}

const KEY_BYTES = 6;

export const digestOf = (bytes: Uint8Array): string => bytesToHex(sha1(bytes).subarray(0, KEY_BYTES));

export const newKey = (): string => bytesToHex(randomBytes(KEY_BYTES));

/** For a listing that this browser did not import. Its key comes from its content, so it finds its edits again. */
export function copyOf(listing: Listing, report?: ImportReport): ListingCopy {
  const { machine, name, program, media } = listing;
  const content = program.kind === 'text' ? program.text : program.file;
  const identity = [machine, name, content, media.map((file) => [file.name, file.bytes.length])];
  return { key: digestOf(utf8ToBytes(stringifyWithBytes(identity))), listing, ...(report && { report }) };
}

export const isBlank = ({ program }: Listing): boolean => program.kind === 'text' && program.text.trim() === '';

/** As the editor shows it. */
export const textOf = (listing: Listing): string => programText(listing).replace(/\r\n?/g, '\n');

/** The notation that a text is read in, once it has one. Typing in it never changes that, unless a row names another. */
export function notationFor(listing: Listing, { text, notation }: Edits): string {
  const { dialect } = systemNamed(listing.machine);
  const named = /^#! +notation +(\S+)/m.exec(text ?? '')?.[1];
  const known = [named, notation, notationOf(listing)].find((id) => dialect.notations.some((each) => each.id === id));
  return known ?? dialect.detectNotation(text ?? textOf(listing));
}

/** A line to start at means nothing once it is gone. */
function autostartFor({ program }: Listing, text: string): number | undefined {
  if (program.kind === 'file' || program.autostart === undefined) return undefined;
  const line = new RegExp(`^ *${program.autostart}\\b`, 'm');
  return line.test(text) || !line.test(program.text) ? program.autostart : undefined;
}

export function withEdits(listing: Listing, edits: Edits): Listing {
  const { title, ramKb, frameRate, media = listing.media, saved = [] } = edits;
  const text = edits.text ?? (edits.notation === undefined ? undefined : textOf(listing));
  return {
    ...listing,
    ...(title !== undefined && { title, name: slugOf(title) }),
    ramKb: ramKb ?? listing.ramKb,
    frameRate: frameRate ?? listing.frameRate,
    media: overlaid(media, saved),
    program:
      text === undefined
        ? listing.program
        : { kind: 'text', text, notation: notationFor(listing, edits), autostart: autostartFor(listing, text) },
  };
}

/** Each of `newer` takes the place of the file with its name, or comes last. */
export function overlaid(files: readonly NamedFile[], newer: readonly NamedFile[]): readonly NamedFile[] {
  const replaced = files.map((file) => newer.find(({ name }) => name === file.name) ?? file);
  return [...replaced, ...newer.filter((file) => !replaced.includes(file))];
}
