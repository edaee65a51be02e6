import type { Diagnostic } from '../model/diagnostic.ts';
import type { Listing } from '../model/listing.ts';
import type { Script } from '../play/script.ts';
import { Session, type SessionOptions, tokenized } from '../session/session.ts';
import { stepFaults } from './steps.ts';

export interface Prepared {
  readonly session: Session;
  /** One message for each line that the machine's own editor would have refused. */
  readonly faults: readonly string[];
}

export function describeDiagnostic({ line, row, message, code }: Diagnostic): string {
  if (code === 'step') return message;
  return `${line === undefined ? `row ${row}` : `line ${line}`}: ${message}`;
}

export function syntaxFaults(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.filter(({ severity }) => severity === 'error').map(describeDiagnostic);
}

/** Starts a listing. `options` come before the script's setup, and that before the listing's own. */
export function prepare(source: Listing, script: Script | null, options: SessionOptions = {}): Prepared {
  const { file, diagnostics } = tokenized(source);
  const listing: Listing = { ...source, program: { kind: 'file', file } };
  const session = Session.open(listing, {
    roms: options.roms,
    isPictureWanted: options.isPictureWanted,
    seed: options.seed ?? script?.setup.seed,
    ramKb: options.ramKb ?? script?.setup.ramKb,
    frameRate: options.frameRate ?? script?.setup.frameRate,
  });
  return { session, faults: syntaxFaults([...diagnostics, ...stepFaults(source)]) };
}
