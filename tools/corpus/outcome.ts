import type { Report } from '../../src/model/machine.ts';

/** Where a run stood when it stopped or its time was up. */
export interface Outcome {
  readonly status: string;
  readonly report: Report | null;
  readonly screen: readonly string[];
}

/** What differs: the status or report; else the screen, of programs at rest or of programs still `moving`. */
export type Verdict = 'same' | 'outcome' | 'screen' | 'moving';

export function describeOutcome({ status, report }: Outcome): string {
  return report === null ? status : `${status}, ${report.code} ${report.text}, line ${report.line ?? 'none'}`;
}

export function screenDifferences(free: Outcome, original: Outcome): string[] {
  return Array.from({ length: Math.max(free.screen.length, original.screen.length) }, (_, row) => row)
    .filter((row) => free.screen[row] !== original.screen[row])
    .map((row) => `${`${row}`.padStart(2)} free |${free.screen[row] ?? ''}| original |${original.screen[row] ?? ''}|`);
}

export function judge(free: Outcome, original: Outcome): Verdict {
  if (describeOutcome(free) !== describeOutcome(original)) return 'outcome';
  if (screenDifferences(free, original).length === 0) return 'same';
  return free.status === 'running' ? 'moving' : 'screen';
}
