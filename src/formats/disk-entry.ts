import type { NamedFile } from '../model/file.ts';

/** A file on a disk that has folders, or what can be had of it. */
export interface DiskEntry extends NamedFile {
  /** Each folder with the machine's separator after it; empty in the main directory. */
  readonly folder: string;
  /** How it is damaged, as words to follow its name. */
  readonly fault: string | null;
}

export interface DiskContents<Entry extends DiskEntry = DiskEntry> {
  readonly entries: readonly Entry[];
  /** Of the directories themselves. */
  readonly damage: readonly string[];
}

export const pathOf = ({ folder, name }: DiskEntry): string => folder + name;
