import type { Diagnostic } from './diagnostic.ts';

/** The call or a file cannot be used. The message names the cause and the place, and is shown as it is. */
export class UnusableError extends Error {
  override readonly name: string = 'UnusableError';
}

/** A listing has lines that cannot be stored at all. */
export class ListingError extends UnusableError {
  override readonly name: string = 'ListingError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(message: string, diagnostics: readonly Diagnostic[]) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

/** The limit is ours, not the file's: it is for a machine or a BASIC that we lack, and the message names which. */
export class UnsupportedError extends UnusableError {
  override readonly name: string = 'UnsupportedError';
}

/** Refuses what a later release has written. `known` is the last version of its format that this one reads. */
export function refuseNewer(name: string, version: unknown, known: number): void {
  if (typeof version !== 'number' || !(version > known)) return;
  throw new UnusableError(`${name} has version ${version}, and needs a newer backissue; this one reads ${known}`);
}

/** What `work` gives, or null if it refuses. */
export function unlessRefused<Result>(work: () => Result): Result | null {
  const result = attempt(work);
  return result instanceof UnusableError ? null : result;
}

/** What `work` gives, or the refusal that it throws. */
export function attempt<Result>(work: () => Result): Result | UnusableError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnusableError) return error;
    throw error;
  }
}
