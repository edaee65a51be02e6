// Times a real program on two firmwares, line by line, which shows the idioms that no probe has.

export interface LineStart {
  readonly line: number;
  readonly seconds: number;
}

export interface ProgramPace {
  /** Our time over the original's. */
  readonly ratio: number;
  /** The line that gains or loses the most time. */
  readonly worst: { readonly line: number; readonly ratio: number };
}

/** A shorter run says more about where a frame began than about the firmware. */
const SHORTEST_SECONDS = 0.5;

/** Over the lines that both ran in the same order; null if those took too short a time. */
export function comparePace(free: readonly LineStart[], original: readonly LineStart[]): ProgramPace | null {
  const lines = new Map<number, { ours: number; theirs: number }>();
  const total = { ours: 0, theirs: 0 };
  for (let at = 1; at < free.length && free[at].line === original[at]?.line; at++) {
    const { line } = free[at - 1];
    const spent = lines.get(line) ?? { ours: 0, theirs: 0 };
    lines.set(line, spent);
    for (const sum of [spent, total]) {
      sum.ours += free[at].seconds - free[at - 1].seconds;
      sum.theirs += original[at].seconds - original[at - 1].seconds;
    }
  }
  if (total.theirs < SHORTEST_SECONDS) return null;
  const [[line, { ours, theirs }]] = [...lines].sort(
    ([, a], [, b]) => Math.abs(b.ours - b.theirs) - Math.abs(a.ours - a.theirs),
  );
  return { ratio: total.ours / total.theirs, worst: { line, ratio: ours / theirs } };
}

export const describePace = ({ ratio, worst }: ProgramPace): string =>
  `${ratio.toFixed(3)} of the original's time; ${worst.ratio.toFixed(3)} in line ${worst.line}`;

export function describePaces(paces: readonly ProgramPace[]): string {
  const errors = paces.map(({ ratio }) => 100 * Math.abs(ratio - 1)).sort((a, b) => a - b);
  const [median, worst] = [errors.length >> 1, errors.length - 1].map((at) => errors[at].toFixed(1));
  return `${errors.length} programs timed, out by ${median}% at the median and ${worst}% at worst`;
}
