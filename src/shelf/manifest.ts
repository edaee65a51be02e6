// The format of listing.yaml, which says what a listing folder holds.
import { stringify } from 'yaml';
import * as z from 'zod/mini';
import type { NamedFile } from '../model/file.ts';
import { encodeText } from '../text/decode.ts';
import { lineRangeSchema } from './errata-file.ts';
import { machineKeys } from './folder-defaults.ts';
import { fingerprintSchema, readYamlFile } from './yaml-file.ts';

export const LISTING_FILE = 'listing.yaml';
export const PROGRAM_FILE = 'program.bas';
export const ERRATA_FILE = 'errata.yaml';
/** Version 2 adds `steps`, `start` and a program in parts. */
const VERSION = 2;

/** In either case, and with either of YAML's extensions. */
export const isYamlNamed = (name: string, wanted: string): boolean =>
  name.toLowerCase().replace(/\.yml$/, '.yaml') === wanted;

const text = z.optional(z.string());
const textOrNumber = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const command = z.optional(textOrNumber.check(z.regex(/^.*\S.*$/, 'must be one line for the prompt')));

const stepSchema = z
  .strictObject({
    command,
    type: z.optional(textOrNumber),
    /** A file, each of whose rows is a command. */
    enter: text,
    delete: z.optional(lineRangeSchema),
    report: z.optional(textOrNumber),
  })
  .check(
    z.refine(
      ({ report, ...actions }) => Object.keys(actions).length === 1,
      'must have one of command, type, enter and delete',
    ),
  );

const manifestSchema = z
  .strictObject({
    title: z.optional(textOrNumber),
    ...machineKeys,
    credit: text,
    howToPlay: text,
    program: z.optional(z.union([z.string(), z.array(z.string()).check(z.minLength(1))])),
    autostart: z.optional(z.int().check(z.nonnegative('must be a line number'))),
    media: z.optional(z.array(z.string())),
    steps: z.optional(z.array(stepSchema)),
    start: command,
    standsInFor: z.optional(fingerprintSchema),
  })
  .check(
    z.refine(
      ({ autostart, steps, start }) => autostart === undefined || (steps === undefined && start === undefined),
      'autostart comes before any step; say "start: GOTO line" in its place',
    ),
  );

export type ManifestStep = z.infer<typeof stepSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export const readManifest = (file: NamedFile): Manifest => readYamlFile(file, VERSION, manifestSchema);

/** In the oldest version that has all its keys, so that a folder stays open to earlier releases where it can. */
export function writeManifest(manifest: Manifest): NamedFile {
  const version = manifest.steps === undefined && manifest.start === undefined ? 1 : VERSION;
  return { name: LISTING_FILE, bytes: encodeText(stringify({ version, ...manifest }, { lineWidth: 120 })) };
}

export const plainPath = (path: string): string => path.replace(/^\.\//, '');

export const programFilesOf = ({ program = PROGRAM_FILE }: Pick<Manifest, 'program'>): string[] =>
  [program].flat().map(plainPath);

/** The files that a manifest has a use for, relative to its folder. */
export function filesNamedIn(manifest: Pick<Manifest, 'program' | 'media' | 'steps'>): string[] {
  const { media = [], steps = [] } = manifest;
  return [...programFilesOf(manifest), ...[...media, ...steps.flatMap(({ enter }) => enter ?? [])].map(plainPath)];
}
