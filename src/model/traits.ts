/** Something that a machine's programs tend to have, or with a negative weight, not to have. */
export interface Sign {
  /**
   * `code` is the lines with their strings, remarks and DATA emptied, `strings` what was in the strings and remarks,
   * and `text` everything. Lines keep their case and spacing, so a pattern must allow for `FORI=1TO10`.
   */
  readonly within: 'code' | 'strings' | 'text';
  readonly pattern: RegExp;
  /** 1 tips a balance. A line that the grammar refuses costs 4, or 8 if it has another BASIC's keyword. */
  readonly weight: number;
  /** Completes "the program …". */
  readonly says: string;
  /** Set on a habit that counts for nothing once the path or the page plainly names the machine. */
  readonly unlessNamed?: true;
}

/** Addresses that a machine's programs use. The weight is 3 unless it is given. */
export type AddressRange = readonly [first: number, last: number, what: string, weight?: number];

/** What tells a machine's listings from those of others whose grammar would take them too. */
export interface Traits {
  /** What people call the machine, beyond its id, aliases and title. */
  readonly nicknames?: readonly string[];
  /** Where nothing else tells, the highest is taken. */
  readonly commonness: number;
  readonly signs: readonly Sign[];
  /** A number counts after PEEK, POKE, USR, SYS, WAIT or CALL, and from 4096 up also where a variable is set to it. */
  readonly addresses: readonly AddressRange[];
  /** Keywords whose effect depends on the machine. Two machines run one alike if they describe it alike. */
  readonly meanings: Readonly<Record<string, string>>;
  /**
   * A BASIC of no one machine, such as "plain Microsoft BASIC". A program that is taken for this machine without its
   * name, an address of its own or a sign that weighs 3 or more is reported as that.
   */
  readonly standsInFor?: string;
  /** What such a program may have that does not suit this machine, with a sentence to warn of it. */
  readonly misfit?: { readonly pattern: RegExp; readonly warning: string };
  /** How the rows start, besides with `#`, that its tools write among the lines. */
  readonly headerRow?: RegExp;
  /** Set where the editor takes a line with a syntax error, so that such a line may be as its author left it. */
  readonly storesAnyLine?: true;
}
