import { parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { decodeText } from '../text/decode.ts';
import { parseFingerprint } from './fingerprint.ts';

/** Reads a YAML file of any version up to `version`, each of which only adds keys. Every fault is an `UnusableError` that names the file and the key. */
export function readYamlFile<T>(file: NamedFile, version: number, schema: z.ZodMiniType<T>): T {
  const { version: written, ...rest } = readMapping(file);
  const found = typeof written === 'string' || typeof written === 'number' ? Number(written) : 0;
  if (found > version) {
    throw new UnusableError(`${file.name} has version ${found}, and this backissue reads up to ${version}; upgrade it`);
  }
  if (!Number.isInteger(found) || found < 1) throw new UnusableError(`${file.name} must say "version: 1"`);

  const result = schema.safeParse(rest, { error: describeIssue });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.map((key) => (typeof key === 'number' ? `item ${key + 1}` : String(key))).join(', ');
  throw new UnusableError(`${file.name}: ${place ? `${place}: ` : ''}${issue?.message}`);
}

export const fingerprintSchema = z.pipe(
  z.string().check(z.regex(/^[\da-f]{8}(?:\s+[\da-f]{8})+\s*$/, 'must be words of 8 hexadecimal digits')),
  z.transform(parseFingerprint),
);

function readMapping(file: NamedFile): Record<string, unknown> {
  const text = decodeText(file);
  let value: unknown;
  try {
    const document = parseDocument(text);
    if (document.errors[0] !== undefined) throw document.errors[0];
    value = document.toJS();
  } catch (error) {
    const [summary] = (error instanceof Error ? error.message : String(error)).split(/:?\n/);
    throw new UnusableError(`${file.name} is not valid YAML: ${summary}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new UnusableError(`${file.name} must hold keys and values, such as "version: 1"`);
  }
  return value as Record<string, unknown>;
}

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') return `there is no key "${issue.keys[0]}"`;
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be of type ${issue.expected}`;
  if (issue.code === 'invalid_value') return `must be ${issue.values.join(' or ')}`;
  return 'has a value that is not allowed';
}
