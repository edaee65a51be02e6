import type { Diagnostic, Fix } from '../../../model/diagnostic.ts';
import { button, type Children, element, fill, setText } from '../../dom.ts';
import type { Editor } from '../editor/editor.ts';
import { counted } from '../widgets.ts';

const SHOWN_AT_A_TIME = 100;

/** What `check` finds, as a list in which each fix is one click. */
export class Problems {
  readonly element: HTMLDetailsElement;
  private readonly summary = element('summary');
  private readonly list = element('ul');
  private readonly editor: Editor;
  private readonly recheck: () => void;
  private hadErrors = false;
  private mostShown = SHOWN_AT_A_TIME;

  constructor(editor: Editor, recheck: () => void) {
    this.editor = editor;
    this.recheck = recheck;
    this.element = element('details', { class: 'drawer problems' }, this.summary, this.list);
  }

  show(diagnostics: readonly Diagnostic[]): void {
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const warnings = diagnostics.length - errors;
    const counts = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')];
    setText(this.summary, counts.filter(Boolean).join(', ') || 'No problems found');
    this.summary.dataset.worst = errors > 0 ? 'error' : warnings > 0 ? 'warning' : 'none';
    const rows = diagnostics.slice(0, this.mostShown).map((diagnostic) => this.row(diagnostic));
    fill(
      this.list,
      this.offerOfAll(diagnostics),
      rows,
      diagnostics.length > rows.length && this.offerOfMore(diagnostics.length),
    );
    // It opens for the first error only, so that one who closes it is left in peace.
    if (errors > 0 && !this.hadErrors) this.element.open = true;
    this.hadErrors ||= errors > 0;
  }

  /** The text has changed, so the fixes' places are wrong until the next `show`. */
  expire(): void {
    for (const fix of this.list.querySelectorAll<HTMLButtonElement>('button.fix')) fix.disabled = true;
  }

  private offerOfMore(count: number): Children {
    const more = (): void => {
      this.mostShown += SHOWN_AT_A_TIME;
      this.recheck();
    };
    const shown = element('p', {}, `These are the first ${this.mostShown} of ${count}.`);
    return element('li', {}, shown, button('Show more', more, { class: 'link' }));
  }

  /** One fix a row, since two in a row may overlap. The next check offers what is left. */
  private offerOfAll(diagnostics: readonly Diagnostic[]): Children {
    const taken = new Set<number>();
    const certain = diagnostics.flatMap(({ fixes = [] }) => {
      const fix = fixes.find((each) => each.certain && each.edits.every(({ row }) => !taken.has(row)));
      for (const { row } of fix?.edits ?? []) taken.add(row);
      return fix ?? [];
    });
    const title = `Apply the ${certain.length} certain fixes`;
    const all = { title, edits: certain.flatMap(({ edits }) => edits), certain: true };
    return certain.length > 1 && element('li', {}, this.offer(all));
  }

  private row(diagnostic: Diagnostic): HTMLElement {
    const { severity, line, row, message, fixes = [] } = diagnostic;
    const place = button(line === undefined ? `Row ${row}` : `Line ${line}`, () => this.editor.goTo(diagnostic), {
      class: 'link',
    });
    const offers = fixes.map((fix) => this.offer(fix));
    return element('li', { class: severity }, place, element('p', {}, message, ' ', offers));
  }

  private offer(fix: Fix): HTMLElement {
    return button(fix.certain ? fix.title : `${fix.title} (a guess)`, () => this.apply(fix), { class: 'fix' });
  }

  private apply(fix: Fix): void {
    this.editor.apply(fix);
    this.recheck();
    // The button has gone with its problem. The focus stays in the list, ready for the next.
    (this.list.querySelector<HTMLElement>('button.fix') ?? this.summary).focus({ preventScroll: true });
  }
}
