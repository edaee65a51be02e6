/** Calls `work` only when its arguments differ from those of the last call, and otherwise gives the same result again. */
export function memoize<Args extends readonly unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { readonly args: Args; readonly result: Result } | undefined;
  return (...args) => {
    if (last === undefined || last.args.some((arg, at) => arg !== args[at])) last = { args, result: work(...args) };
    return last.result;
  };
}
