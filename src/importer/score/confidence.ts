// What the margins of a ranking say.
import type { Detection } from '../../model/repair.ts';
import type { Scored } from './index.ts';

/** With less of a lead than this, the machine is a guess. */
export const SURE = 2;

const meaningsOf = ({ hypothesis }: Scored): Readonly<Record<string, string>> | undefined =>
  hypothesis.system?.dialect.traits.meanings;

const plainBasicOf = ({ hypothesis, isTied }: Scored): string | undefined =>
  isTied ? undefined : hypothesis.system?.dialect.traits.standsInFor;

const equalsOf = ([best, ...others]: readonly Scored[]): Scored[] =>
  others.filter(({ score, hypothesis }) => score === best.score && hypothesis.system !== undefined);

/** Of the BASICs that we lack, the evidence shows only the likeliest. */
export function detectionOf(ranked: readonly Scored[]): Detection {
  const lacking = ranked.find(({ hypothesis }) => hypothesis.system === undefined);
  const shown = ranked.filter((each) => each.hypothesis.system !== undefined || each === lacking);
  const basic = plainBasicOf(ranked[0]);
  return {
    alternatives: equalsOf(ranked).map((other) => other.hypothesis.id),
    evidence: shown.map(({ hypothesis: { id }, score, clues }) => ({ machine: id, score, clues })),
    ...(basic !== undefined && { basic }),
  };
}

/** A keyword of the program's that the machines which suit it equally would run differently. */
export function decidingWord(ranked: readonly Scored[]): string | undefined {
  const [equals, own] = [equalsOf(ranked), meaningsOf(ranked[0])];
  return [...ranked[0].keywords].find((word) => equals.some((other) => meaningsOf(other)?.[word] !== own?.[word]));
}

/** Those that suit the program nearly as well as the best, but for machines that are the same in all that it knows of. */
export function closeRivals([best, ...others]: readonly Scored[]): Scored[] {
  const isSame = (other: Scored): boolean => meaningsOf(other) !== undefined && meaningsOf(other) === meaningsOf(best);
  // Plain BASIC is meant to suit several.
  const matters = (other: Scored): boolean =>
    plainBasicOf(best) === undefined || decidingWord([best, { ...other, score: best.score }]) !== undefined;
  return others.filter((other) => best.score - other.score < SURE && !isSame(other) && matters(other));
}

/** Why the best may not be the machine to run this text on, as sentences. */
export function doubtsOfMachine(ranked: readonly Scored[], text: string): string[] {
  const { id, system } = ranked[0].hypothesis;
  const rivals = closeRivals(ranked).map(({ hypothesis }) => hypothesis.id);
  if (rivals.length > 0) return [`It is taken for ${id}, but suits ${rivals.slice(0, 4).join(', ')} nearly as well.`];
  const misfit = plainBasicOf(ranked[0]) === undefined ? undefined : system?.dialect.traits.misfit;
  return misfit?.pattern.test(text) ? [misfit.warning] : [];
}

/** The evidence, a row for each machine and each clue. */
export function describeDetection({ evidence }: Detection): string[] {
  const signed = (weight: number): string => (weight > 0 ? `+${weight}` : `${weight}`);
  return evidence.flatMap(({ machine, score, clues }) => [
    `${machine}: ${signed(score)}${clues.length === 0 ? ', with nothing for or against it' : ''}`,
    ...clues.map(({ weight, says }) => `  ${signed(weight).padStart(4)} ${says}`),
  ]);
}
