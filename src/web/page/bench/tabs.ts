import { button, element, roving } from '../../dom.ts';

/** A row of tabs and their panels, worked by the arrow keys as a screen reader expects. */
export class Tabs<Name extends string> {
  readonly elements: readonly HTMLElement[];
  selected: Name;
  private readonly tabs = new Map<Name, { readonly tab: HTMLElement; readonly panel: HTMLElement }>();
  private readonly shown: () => void;

  constructor(names: readonly Name[], shown: () => void) {
    const list = element('div', { role: 'tablist', 'aria-label': 'About this listing' });
    for (const name of names) {
      const id = name.toLowerCase();
      const tab = button(name, () => this.select(name), {
        role: 'tab',
        id: `${id}-tab`,
        'aria-controls': `${id}-panel`,
      });
      const panel = element('div', { role: 'tabpanel', id: `${id}-panel`, 'aria-labelledby': tab.id });
      this.tabs.set(name, { tab, panel });
      list.append(tab);
    }
    list.onkeydown = roving((key) => {
      const at = names.indexOf(this.selected);
      const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
      if (next === undefined) return undefined;
      this.select(names[(next + names.length) % names.length]);
      return this.tabs.get(this.selected)?.tab;
    });
    this.elements = [list, ...[...this.tabs.values()].map(({ panel }) => panel)];
    this.shown = shown;
    this.selected = names[0];
  }

  panel(name: Name): HTMLElement {
    return this.tabs.get(name)?.panel as HTMLElement;
  }

  select(chosen: Name): void {
    this.selected = chosen;
    for (const [name, { tab, panel }] of this.tabs) {
      tab.ariaSelected = String(name === chosen);
      tab.tabIndex = name === chosen ? 0 : -1;
      panel.hidden = name !== chosen;
    }
    this.shown();
  }

  /** Shows a number beside a tab's name, unless it is 0. */
  count(name: Name, count: number): void {
    if (count > 0) this.tabs.get(name)?.tab.append(' ', element('span', { class: 'count' }, String(count)));
  }
}
