import { button, element, setText } from '../../dom.ts';
import type { Workbench } from '../../work/workbench.ts';
import type { LiveView } from '../widgets.ts';

function describe(workbench: Workbench): string {
  if (workbench.progress().mode !== 'paused') return 'The machine does not have this text.';
  return workbench.cannotCatchUp
    ? 'Your edit does not come to this place with the same keys. Continue goes on with the older listing.'
    : 'The machine has an older listing. Continue runs your edit up to here, and goes on.';
}

/** Says, under whichever tab is open, that the machine's program is not the editor's. */
export function lagView(workbench: Workbench, run: () => void): LiveView {
  const words = element('span', { role: 'status' });
  const take = button('Take the machine’s', () => workbench.takeMachinesProgram(), {
    class: 'link',
    title: 'Put the machine’s program in the editor. This text stays among the earlier versions.',
  });
  const strip = element('p', { class: 'behind' }, words, button('Run it afresh', run, { class: 'link' }), take);
  const show = (): void => {
    const { isBehind, machinesText } = workbench;
    setText(words, isBehind ? describe(workbench) : '');
    strip.hidden = !isBehind;
    take.hidden = machinesText.trim() === '';
  };
  return { element: strip, show };
}
