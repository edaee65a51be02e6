// Accepting and rejecting the importer's changes. A rejection is an edit of the text, so it goes wherever that goes.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Change } from '../../model/repair.ts';
import { lineNumberOf } from '../../text/draft.ts';
import { digestOf } from './copy.ts';
import { followRows, rowsOf } from './rows.ts';
import { followBreakpoints, type WorkingCopy } from './working-copy.ts';

/** How far from its own place a row is still taken for the one that was changed. */
const NEARBY_ROWS = 8;

/** `proposed`: in the text, and not yet looked at. `edited`: the user has written something else there since. */
export type Standing = 'proposed' | 'accepted' | 'rejected' | 'edited';

export const changeId = ({ kind, line, before, after, reason }: Change): string =>
  digestOf(utf8ToBytes(JSON.stringify([kind, line, before, after, reason])));

const rowsIn = (text: string): string[] => (text === '' ? [] : rowsOf(text.replace(/\n$/, '')));

/** Which of a row's forms the text has, and where. `form` is -1 if it has none of them. */
interface FoundForm {
  readonly form: number;
  readonly at: number;
  readonly length: number;
}

/** The importer's changes against the text as it is now. Make a new one when the text has changed. */
export class Review {
  readonly changes: readonly Change[];
  private readonly work: WorkingCopy;
  private readonly originalRows: readonly string[];
  private readonly rows: readonly string[];
  private readonly places: readonly number[];

  constructor(work: WorkingCopy) {
    this.work = work;
    this.changes = work.copy.report?.changes ?? [];
    this.originalRows = rowsOf(work.original);
    this.rows = rowsOf(work.text);
    this.places = followRows(this.originalRows, this.rows);
  }

  /** False for a change that the importer gave no text for, or whose text a later stage has rewritten. */
  canReject(change: Change): boolean {
    if (change.kind === 'note' || change.before === change.after) return false;
    const forms = this.formsOf(change).forms;
    return this.find(forms.slice(-1), this.originalRows, this.originalRowOf(change)).form === 0;
  }

  standing(change: Change): Standing {
    const chosen = this.work.edits.accepted?.includes(changeId(change)) ? 'accepted' : 'proposed';
    if (!this.canReject(change)) return chosen;
    const { forms, own } = this.formsOf(change);
    const { form } = this.find(forms, this.rows, this.indexOf(change));
    return form < 0 ? 'edited' : form < own ? 'rejected' : chosen;
  }

  /** The row of the text that a change is at, from 1; null for one outside the listing. */
  rowOf(change: Change): number | null {
    if (this.textRowOf(change) === undefined && change.line === null) return null;
    return this.find(this.formsOf(change).forms, this.rows, this.indexOf(change)).at + 1;
  }

  /** Later changes to the same row come back with it. */
  accept(change: Change): void {
    const standing = this.standing(change);
    const repaired = this.formsOf(change).forms.at(-1) ?? change.after;
    if (standing === 'rejected' || standing === 'edited') this.put(change, repaired, 'accepted');
    this.mark([change], true);
  }

  /** Later changes to the same row go with it, since they were made to its result. */
  reject(change: Change): void {
    if (this.standing(change) !== 'rejected') this.put(change, change.before, 'rejected');
    this.mark([change], false);
  }

  acceptTheRest(): void {
    this.mark(
      this.changes.filter((change) => change.kind !== 'note' && this.standing(change) === 'proposed'),
      true,
    );
  }

  private mark(changes: readonly Change[], isAccepted: boolean): void {
    const ids = changes.map(changeId);
    const others = (this.work.edits.accepted ?? []).filter((id) => !ids.includes(id));
    this.work.edit({ accepted: isAccepted ? [...others, ...ids] : others });
  }

  private put(change: Change, wanted: string, why: Standing): void {
    const { form, at, length } = this.find(this.formsOf(change).forms, this.rows, this.indexOf(change));
    const isGone = form < 0 && this.places[this.originalRowOf(change)] < 0;
    const text = this.rows.toSpliced(at, isGone ? 0 : length, ...rowsIn(wanted)).join('\n');
    const source = { text, notation: this.work.notation };
    if (form < 0) this.work.replace(source, `a repair was ${why}`);
    else this.work.write(source);
  }

  /** What a row was at each stage of its repair, and which of those this change gave. */
  private formsOf(change: Change): { forms: string[]; own: number } {
    const isLink = (other: Change): boolean =>
      other.kind !== 'note' && other.textRow === change.textRow && other.before !== other.after;
    const index = this.changes.indexOf(change);
    const forms = [change.before, change.after];
    for (const other of this.changes.slice(0, index).reverse()) {
      if (forms[0] !== '' && other.after === forms[0] && isLink(other)) forms.unshift(other.before);
    }
    const own = forms.length - 1;
    for (const other of this.changes.slice(index + 1)) {
      if (forms.at(-1) !== '' && other.before === forms.at(-1) && isLink(other)) forms.push(other.after);
    }
    return { forms, own };
  }

  /** The first release did not record it, so there a row that has no number is known by its text, if only one has that. */
  private textRowOf({ textRow, line, after }: Change): number | undefined {
    if (textRow !== undefined || line !== null || after === '') return textRow;
    const [first] = rowsIn(after);
    const at = this.originalRows.indexOf(first);
    return at >= 0 && at === this.originalRows.lastIndexOf(first) ? at + 1 : undefined;
  }

  /** From 0. What was cut from around the listing goes above it or below it, as it stood in the file. */
  private originalRowOf(change: Change): number {
    const { kind, line, row } = change;
    const textRow = this.textRowOf(change);
    const isItsLine = (text: string | undefined): boolean => line !== null && lineNumberOf(text ?? '') === line;
    // A cut stands between lines, and its `line` is the one before it.
    const isPlaced =
      textRow !== undefined && (kind === 'cut' || line === null || isItsLine(this.originalRows[textRow - 1]));
    const numbered = isPlaced ? -1 : this.originalRows.findIndex(isItsLine);
    if (numbered >= 0) return numbered;
    if (textRow !== undefined) return textRow - 1;
    const first = this.changes.find((other) => other.textRow !== undefined && other.row !== null);
    return (row ?? 0) > (first?.row ?? Number.POSITIVE_INFINITY) ? this.originalRows.length - 1 : 0;
  }

  /** Where that is now: at its own row, or just after the last one before it that is left. */
  private indexOf(change: Change): number {
    const row = this.originalRowOf(change);
    if (this.places[row] >= 0) return this.places[row];
    return (this.places.slice(0, row).findLast((place) => place >= 0) ?? -1) + 1;
  }

  private find(forms: readonly string[], rows: readonly string[], near: number): FoundForm {
    let best = { form: forms.indexOf(''), at: near, length: forms.includes('') ? 0 : 1, distance: NEARBY_ROWS + 1 };
    for (const [form, wanted] of forms.map(rowsIn).entries()) {
      const { length } = wanted;
      for (let at = Math.max(0, near - length - NEARBY_ROWS); length > 0 && at <= near + NEARBY_ROWS; at++) {
        const distance = Math.max(0, at - near, near - (at + length - 1));
        if (distance <= best.distance && wanted.every((row, offset) => rows[at + offset] === row)) {
          if (distance < best.distance || length > best.length) best = { form, at, length, distance };
        }
      }
    }
    return best;
  }
}

/** Gives a file that was saved again the user's choices about its repairs, and the breakpoints. */
export function carryOver(from: WorkingCopy, to: WorkingCopy): void {
  const old = new Review(from);
  const rejected = new Set(old.changes.filter((change) => old.standing(change) === 'rejected').map(changeId));
  to.edit({ accepted: to.edits.accepted ?? from.edits.accepted });
  for (const change of to.copy.report?.changes ?? []) {
    const review = rejected.has(changeId(change)) ? new Review(to) : undefined;
    if (review?.canReject(change)) review.reject(change);
  }
  to.edit({ breakpoints: followBreakpoints(from.breakpoints, from.text, to.text) });
}
