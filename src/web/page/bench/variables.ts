import type { Variable } from '../../../model/machine.ts';
import { button, type Children, element } from '../../dom.ts';
import { counted, redrawKeepingFocus } from '../widgets.ts';

const ELEMENTS_AT_A_TIME = 100;

/** Such a value gets a row to itself, below the short ones. */
const isLong = ({ value, length = 0 }: Variable): boolean => value.length > 14 || length > 1;

/** The program's variables as it runs. Those that changed last are marked, and an array opens into its elements. */
export class Variables {
  readonly element: HTMLDetailsElement;
  private readonly list = element('dl', { tabindex: '0' });
  private readonly read: () => readonly Variable[];
  /** How many elements of each array are shown. */
  private readonly opened = new Map<string, number>();
  private shown = new Map<string, string>();
  private offered = false;

  constructor(read: () => readonly Variable[]) {
    this.read = read;
    this.element = element('details', { class: 'drawer variables' }, element('summary', {}, 'Variables'), this.list);
    this.element.addEventListener('toggle', () => this.refresh());
  }

  /** Opens the list at the first pause; after that it is the user's to open or close. */
  offer(): void {
    if (!this.offered) this.element.open = true;
    this.offered = true;
  }

  refresh(isForced: boolean = false): void {
    if (!this.element.open) return;
    const byLength = this.read().toSorted(
      (a, b) => Number(isLong(a)) - Number(isLong(b)) || a.name.localeCompare(b.name),
    );
    // An array is named by its bounds, and so like its last element.
    const rows = byLength.flatMap((variable) => [
      { variable, key: variable.name, isElement: false },
      ...this.elementsOf(variable).map((each) => ({ variable: each, key: ` ${each.name}`, isElement: true })),
    ]);
    const isNew = ({ key, variable }: (typeof rows)[number]): boolean => this.shown.get(key) !== variable.value;
    if (!isForced && rows.length === this.shown.size && !rows.some(isNew)) return;
    const views = rows.map((row) => {
      const { variable, isElement } = row;
      const view = element('div', {}, element('dt', {}, variable.name), element('dd', {}, this.valueView(variable)));
      view.classList.toggle('fresh', !isForced && this.shown.size > 0 && isNew(row));
      view.classList.toggle('long', isLong(variable));
      view.classList.toggle('element', isElement);
      return view;
    });
    redrawKeepingFocus(this.list, views);
    this.shown = new Map(rows.map(({ key, variable }) => [key, variable.value]));
  }

  private elementsOf(array: Variable): Variable[] {
    const length = Math.min(array.length ?? 0, this.opened.get(array.name) ?? 0);
    return Array.from({ length }, (_, place) => array.element?.(place) ?? []).flat();
  }

  private valueView({ name, value, length = 0 }: Variable): Children {
    if (length <= 1) return value;
    const count = Math.min(length, this.opened.get(name) ?? 0);
    const open = (label: string, wanted: number): Node => {
      const show = (): void => {
        this.opened.set(name, wanted);
        this.refresh(true);
      };
      return button(label, show, { class: 'link', 'aria-label': `${label}: ${name}` });
    };
    if (count === 0) return [open(counted(length, 'element'), ELEMENTS_AT_A_TIME), value];
    return [open('Close', 0), count < length && open(`${count} of ${length}: more`, 2 * count)];
  }
}
