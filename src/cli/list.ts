import { Command } from 'commander';
import { UnusableError } from '../model/errors.ts';
import { readInput, statOf } from '../node/files.ts';
import { resolveWhole, type SourceOptions } from '../node/source.ts';
import { listRemains } from '../open/remains.ts';
import { tokenized } from '../session/session.ts';
import { systemNamed } from '../systems.ts';
import { syntaxFaults } from '../verify/prepare.ts';
import { withSourceOptions } from './options.ts';
import { EXIT_FAILED, print, tell, tellSome } from './terminal.ts';

async function list(source: string, flags: SourceOptions): Promise<void> {
  const { listing, notes } = await resolveWhole(source, flags).catch((error) => {
    const remains =
      error instanceof UnusableError && statOf(source)?.isFile() ? listRemains(readInput(source), error) : null;
    if (remains !== null) print(remains.trimEnd());
    throw error;
  });
  const { file, diagnostics } = tokenized(listing);
  const faults = syntaxFaults(diagnostics);
  const text = systemNamed(listing.machine).dialect.list(file);
  if (text === '') tell(`${source} holds a program of no lines`);
  else print(text.replace(/\n$/, ''));
  tellSome(notes);
  tellSome(faults);
  if (faults.length > 0) process.exitCode = EXIT_FAILED;
}

export function command(): Command {
  return withSourceOptions(new Command('list'))
    .description('print a tokenized file as text that tokenizes back to the same bytes')
    .argument('<file>', 'a tokenized file, or any other source')
    .action(list);
}
