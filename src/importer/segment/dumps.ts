// Program files that a page prints as rows of numbers.
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { NamedFile } from '../../model/file.ts';
import type { System } from '../../model/system.ts';
import type { SourceRow, TextBlock } from '../document/blocks.ts';

const FEWEST_ROWS = 3;
/** A dump goes on past this many other rows, such as the foot and head of a page. */
const LONGEST_BREAK = 8;

export interface FoundDump {
  readonly system: System;
  readonly title: string;
  readonly file: NamedFile;
  /** Their rows count in the page. */
  readonly faults: readonly Diagnostic[];
  readonly rows: readonly SourceRow[];
}

export function dumpsIn(blocks: readonly TextBlock[], systems: readonly System[], stem: string): FoundDump[] {
  const all = blocks.flatMap(({ rows }) => rows);
  const found = new Map<SourceRow, FoundDump>();
  for (const system of systems.toSorted((a, b) => b.dialect.traits.commonness - a.dialect.traits.commonness)) {
    for (const { title, isRow, read } of system.dialect.dumps ?? []) {
      const runs: SourceRow[][] = [];
      let last = Number.NEGATIVE_INFINITY;
      for (const [index, row] of all.entries()) {
        if (!isRow(row.text)) continue;
        if (index - last > LONGEST_BREAK) runs.push([]);
        runs[runs.length - 1].push(row);
        last = index;
      }
      for (const rows of runs.filter((run) => run.length >= FEWEST_ROWS && !found.has(run[0]))) {
        const texts = rows.map(({ text }) => text);
        const dump = read(texts, found.size === 0 ? stem : `${stem}-${found.size + 1}`);
        if (dump === null) continue;
        const faults = dump.faults.map((fault) => ({ ...fault, row: rows[fault.row - 1]?.row ?? fault.row }));
        found.set(rows[0], { system, title, file: dump.file, faults, rows });
      }
    }
  }
  return [...found.values()];
}
