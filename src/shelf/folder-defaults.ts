// The format of backissue.yaml, in which a folder states what all the files at or below it are for.
import * as z from 'zod/mini';
import type { NamedFile } from '../model/file.ts';
import { readYamlFile } from './yaml-file.ts';

const VERSION = 1;

/** A listing folder states these too. */
export const machineKeys = {
  machine: z.string(),
  notation: z.optional(z.string()),
  ram: z.optional(z.int('must be a number of KB, such as 16')),
  frameRate: z.optional(z.literal([50, 60])),
};

const schema = z.strictObject(machineKeys);

export type FolderDefaults = z.infer<typeof schema>;

export const readFolderDefaults = (file: NamedFile): FolderDefaults => readYamlFile(file, VERSION, schema);
