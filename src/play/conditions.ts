import { hasEnded, type Machine, type Report } from '../model/machine.ts';
import type { Session } from '../session/session.ts';
import type { Condition } from './script.ts';

const sameName = (a: string, b: string): boolean => a.toUpperCase() === b.toUpperCase();

function hasOutput(machine: Machine, kind: 'text' | 'speech' | 'printer', text: string): boolean {
  if (kind === 'speech') return machine.outputs().speech.some((said) => said.includes(text));
  if (kind === 'printer') return machine.outputs().printer?.text.includes(text) ?? false;
  const rows = machine.text();
  // Text may run over the edge of the screen, or name its row ends.
  return text.includes('\n')
    ? rows
        .map((row) => row.trimEnd())
        .join('\n')
        .includes(text)
    : rows.join('').includes(text);
}

export function holds(condition: Condition, session: Session): boolean {
  const { machine } = session;
  switch (condition.kind) {
    case 'text':
    case 'speech':
    case 'printer':
      return hasOutput(machine, condition.kind, condition.text) !== condition.absent;
    case 'row':
      return machine.text()[condition.row]?.trimEnd() === condition.text.trimEnd();
    case 'input': {
      const { state, listening } = machine.status();
      return state === 'waiting' || listening === 'poll';
    }
    case 'end':
      return hasEnded(machine.status());
    case 'line':
      return session.hasRun(condition.line);
    case 'status':
      return machine.status().state === condition.state;
    case 'report': {
      const { report } = machine.status();
      return (
        report !== null && sameName(report.code, condition.code) && (condition.line ?? report.line) === report.line
      );
    }
    case 'variable':
      return machine
        .variables()
        .some(
          ({ name, value }) =>
            sameName(name, condition.name) && [condition.value, `"${condition.value}"`].includes(value),
        );
    case 'peek':
      return machine.peek(condition.address) === condition.value;
    case 'file':
      return machine
        .outputs()
        .files.some(
          ({ name, bytes }) => sameName(name, condition.name) && (condition.size ?? bytes.length) === bytes.length,
        );
  }
}

export const describeReport = ({ code, line, text }: Report): string =>
  `report ${code}${line === null ? '' : ` in line ${line}`} (${text})`;

/** What the program is doing, for the message of a failed check. */
export function describeStatus(machine: Machine): string {
  const { state, report, line } = machine.status();
  if (report === null) return `the program is ${state}${line === null ? '' : ` in line ${line}`}`;
  return `the program ended with ${describeReport(report)}`;
}
