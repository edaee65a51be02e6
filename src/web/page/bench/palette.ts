import type { Notation, PaletteGroup } from '../../../model/dialect.ts';
import { button, element, roving } from '../../dom.ts';
import { memoize } from '../../memoize.ts';
import type { Workbench } from '../../work/workbench.ts';
import { glyphView } from '../editor/glyph.ts';
import { choice, type LiveView, redrawKeepingFocus } from '../widgets.ts';

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function groupView({ title, entries }: PaletteGroup, insert: (text: string) => void): HTMLElement {
  const keys = entries.map(({ text, looksLike, inverse = false, name }, index) =>
    button([looksLike && glyphView(looksLike, inverse), name], () => insert(text), {
      tabindex: index === 0 ? '0' : '-1',
      title: text,
      'aria-label': name ?? (inverse ? `inverse ${looksLike}` : text),
    }),
  );
  const onkeydown = roving((key, from) => keys[keys.indexOf(from) + MOVES[key]]);
  const caption = element('span', { class: 'aside' }, title);
  return element('div', { role: 'toolbar', 'aria-label': title, onkeydown }, caption, keys);
}

/** The machine's characters that a host keyboard lacks, and the notation in which the listing writes them. */
export function paletteView(workbench: Workbench, insert: (text: string) => void): LiveView {
  const { dialect } = workbench.system;
  const { notations } = dialect;
  const body = element('div');
  const change = ({ id }: Notation): void => workbench.change((work) => work.write({ text: work.text, notation: id }));
  const draw = memoize((notation: string) => {
    const groups = dialect.palette(notation).map((group) => groupView(group, insert));
    const current = notations.find(({ id }) => id === notation);
    redrawKeepingFocus(
      body,
      groups,
      notations.length > 1 && choice('Notation', notations, current, ({ title }) => title, change),
    );
  });
  const show = (): void => {
    if (drawer.open && workbench.work !== null) draw(workbench.work.notation);
  };
  const summary = element('summary', {}, 'Graphics characters');
  const drawer = element('details', { class: 'drawer palette', ontoggle: show }, summary, body);
  return { element: drawer, show };
}
