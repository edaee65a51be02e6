// The format of errata.yaml; docs/reference/listings.md describes it for those who write one.
import { Document } from 'yaml';
import * as z from 'zod/mini';
import type { NamedFile } from '../model/file.ts';
import { DIGEST_DIGITS } from './digest.ts';
import { formatFingerprint } from './fingerprint.ts';
import { fingerprintSchema, readYamlFile } from './yaml-file.ts';

/** Version 2 adds `exactly`, `yields` and an edit's `row`. */
const VERSION = 2;
/** Errata must not hold the listing, so they may quote only this much of it at a time. */
export const MAX_FRAGMENT = 40;

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

function parseRange(written: number | string): LineRange {
  const [first = 0, last = first] = String(written).split('-').map(Number);
  return { first, last };
}

const RANGE_HELP = 'must be a line number, or a range such as 10-140';
export const lineRangeSchema = z.pipe(
  z.union([z.int(), z.string().check(z.regex(/^\d+(?:-\d+)?$/, RANGE_HELP))], RANGE_HELP),
  z.transform(parseRange),
);

const fragment = z
  .string()
  .check(
    z.regex(/\S/, 'must have more than spaces in it'),
    z.maxLength(MAX_FRAGMENT, `may quote at most ${MAX_FRAGMENT} characters of the listing`),
  );
const reason = z.string().check(z.regex(/\S/, 'must say why'));
const flag = z.optional(z.boolean());
const digest = z.string().check(z.length(DIGEST_DIGITS, 'must be a digest that "backissue errata" wrote'));

const erratumSchema = z
  .strictObject({
    reason,
    guessed: flag,
    /** The new text is ours, in place of text that is lost. */
    reconstructed: flag,
    /** Only these lines are searched. */
    line: z.optional(lineRangeSchema),
    /** Only this row is searched, counted from 1 in the listing as the edits above leave it. */
    row: z.optional(z.int().check(z.positive('counts from 1'))),
    /** Only lines that contain this are searched, for listings without line numbers. */
    in: z.optional(fragment),
    find: z.optional(fragment),
    replace: z.optional(z.string()),
    /** `find` must not be part of a longer name or number. */
    word: flag,
    /** The rest of the line is replaced along with `find`. */
    toEnd: flag,
    /** Numbered lines of ours, each added unless the copy has a line of that number. */
    add: z.optional(z.string().check(z.regex(/^(?:\d.*(?:\n|$))+$/, 'every line must have a number'))),
  })
  .check(
    z.refine(
      ({ find, replace, add }) => [find, replace].every((part) => (part === undefined) === (add !== undefined)),
      'must have either find and replace, or add',
    ),
  );

/** How an article says to make another version of its program. */
const conversionSchema = z.strictObject({
  /** The name of the errata of the program that it starts from. */
  of: z.string(),
  reason,
  delete: z._default(z.array(lineRangeSchema), []),
  /** The numbers of the lines that the page prints anew, apart from the listing. */
  change: z._default(z.array(z.int()), []),
});

const errataSchema = z
  .strictObject({
    /** Recognises any copy. A short listing has none. */
    fingerprint: z.optional(fingerprintSchema),
    /** Digests of the very copy that they were written from: of its listing, and of its page. */
    exactly: z.optional(z.array(digest)),
    /** The digest of the program that the edits should give. Where they do, the importer's repairs are accepted too. */
    yields: z.optional(digest),
    conversion: z.optional(conversionSchema),
    /** Restore what was printed. */
    edits: z._default(z.array(erratumSchema), []),
    /** Correct the author's own bugs, and only on request. */
    mends: z._default(z.array(erratumSchema), []),
  })
  .check(z.refine(({ fingerprint, exactly }) => fingerprint ?? exactly, 'fingerprint: is missing'));

export type Erratum = z.infer<typeof erratumSchema>;
export type Conversion = z.infer<typeof conversionSchema>;
export type Errata = z.infer<typeof errataSchema>;

export const readErrata = (file: NamedFile): Errata => readYamlFile(file, VERSION, errataSchema);

/** The text of errata.yaml, for errata without a conversion. */
export function formatErrata({ fingerprint, exactly, yields, edits, mends }: Errata, comment: string): string {
  const written = ({ line, ...rest }: Erratum): object => ({
    line: line && (line.first === line.last ? line.first : `${line.first}-${line.last}`),
    ...rest,
  });
  const document = new Document({
    version: VERSION,
    fingerprint: fingerprint && formatFingerprint(fingerprint),
    exactly,
    yields,
    edits: edits.map(written),
    mends: mends.length > 0 ? mends.map(written) : undefined,
  });
  document.commentBefore = comment === '' ? null : comment.replace(/^/gm, ' ');
  return document.toString({ lineWidth: 100 });
}
