import { unlessRefused } from '../../../model/errors.ts';
import type { Listing } from '../../../model/listing.ts';
import { checkListing } from '../../../verify/check.ts';
import { button, element, setText } from '../../dom.ts';
import { download } from '../../files.ts';
import { memoize } from '../../memoize.ts';
import { isBlank } from '../../work/copy.ts';
import type { RunProgress } from '../../work/debugger.ts';
import { isFaultyListing, isListing, isPage } from '../../work/pasted.ts';
import type { Workbench } from '../../work/workbench.ts';
import { showShareLink } from '../dialogs.ts';
import { Editor } from '../editor/editor.ts';
import { complain, notify } from '../notices.ts';
import { checkbox, counted, type LiveView, part } from '../widgets.ts';
import type { Bench } from './bench.ts';
import { paletteView } from './palette.ts';
import { Problems } from './problems.ts';
import { Variables } from './variables.ts';

const CHECK_DELAY_MS = 300;
/** In a window that is lower than this, a pause folds the instructions away. */
const LOW_WINDOW = '(height < 50rem)';

function describe({ mode, place, row, failure }: RunProgress): string {
  const at = place === null ? '' : ` at ${place}`;
  if (failure !== null) {
    return `Error ${failure.code}${at}${place !== null && row === null ? ', as the machine has it' : ''}: ${failure.text}`;
  }
  if (mode === 'paused') return `Paused${at}`;
  if (mode === 'catching up') return 'Running your edit up to the same place…';
  return mode === 'stepping' ? 'Stepping. The line may be waiting for you on the screen.' : '';
}

/** The editor with its buttons above, and below it the problems, the variables and the memory used. */
export class ListingPanel {
  readonly elements: readonly HTMLElement[];
  readonly editor: Editor;
  private readonly bench: Bench;
  private readonly workbench: Workbench;
  private readonly lifetime = new AbortController();
  private readonly problems: Problems;
  private readonly variables: Variables;
  private readonly palette: LiveView;
  private readonly runButton = button('Run', () => this.run(), {
    class: 'primary',
    title: 'Run the listing as it stands (Ctrl+Enter)',
  });
  private readonly pauseButton = button('Pause', () => this.togglePause(), {
    class: 'steady',
    title: 'Pause or continue (F8)',
  });
  private readonly where = element('p', { class: 'where', role: 'status' });
  private readonly meter = element('meter', { 'aria-label': 'Share of the RAM that the program takes' });
  private readonly size = element('span');
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly checkSoon = memoize((..._sources: unknown[]) => {
    this.problems.expire();
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => this.check(), CHECK_DELAY_MS);
  });
  private wasPaused = false;
  /** Once the user has run or paused this listing from here, its keys are the debugger's even where the machine has them too. */
  private isDebugging = false;
  private copied = '';

  /** `reveal` brings this panel's tab to the front. */
  constructor(bench: Bench, reveal: () => void) {
    const { workbench } = bench;
    const { signal } = this.lifetime;
    this.bench = bench;
    this.workbench = workbench;
    this.editor = new Editor(workbench.opened.source, {
      dialect: workbench.system.dialect,
      typed: (text) => workbench.type(text),
      toggleBreakpoint: (row) => workbench.change((work) => work.toggleBreakpoint(row)),
    });
    this.problems = new Problems(this.editor, () => this.check());
    this.variables = new Variables(() => workbench.variables());
    this.palette = paletteView(workbench, (text) => this.editor.insert(text));
    const drawers = [this.problems, this.variables, this.palette].map((drawer) => drawer.element);
    this.elements = [
      this.tools(),
      this.where,
      this.editor.element,
      element('div', { class: 'drawers' }, drawers),
      this.foot(),
    ];
    part('bench').addEventListener('keydown', (event) => this.shortcut(event, reveal), { capture: true, signal });
    for (const type of ['copy', 'cut'] as const) {
      this.editor.element.addEventListener(type, ({ clipboardData }) => {
        this.copied = clipboardData?.getData('text/plain') ?? '';
      });
    }
    this.show();
    this.check();
  }

  show(): void {
    const { workbench } = this;
    const work = workbench.opened;
    const progress = workbench.progress();
    const { mode, row, failure } = progress;
    const { isBehind } = workbench;
    setText(this.pauseButton, mode === 'paused' ? 'Continue' : 'Pause');
    setText(this.where, describe(progress));
    this.where.classList.toggle('failed', failure !== null);
    this.runButton.classList.toggle('ahead', isBehind);
    if (mode === 'paused' && !this.wasPaused && this.where.checkVisibility()) this.showPause();
    this.wasPaused = mode === 'paused';
    this.variables.refresh();
    this.palette.show();
    const mark = row === null ? null : { row, kind: failure === null ? ('paused' as const) : ('failed' as const) };
    this.editor.show({ ...work.source, breakpoints: work.breakpoints, mark });
    this.checkSoon(work.text, work.notation, work.edits.ramKb, work.edits.media, work.edits.saved);
  }

  /** Lines go in as they are. A page is imported, as is any listing in an empty editor, and a faulty one over all the text. */
  isForEditor(text: string): boolean {
    const { opened, system } = this.workbench;
    if (text.replace(/\r\n/g, '\n') === this.copied) return true;
    if (opened.text.trim() === '') return !isListing(text);
    return (
      !isPage(text, system.dialect) &&
      !(this.editor.isAllSelected && isFaultyListing(text, system.dialect, opened.notation))
    );
  }

  dispose(): void {
    clearTimeout(this.checkTimer);
    this.lifetime.abort();
    this.editor.dispose();
  }

  private check(): void {
    clearTimeout(this.checkTimer);
    const listing = this.workbench.listing();
    const diagnostics = isBlank(listing) ? [] : checkListing(listing);
    this.editor.showDiagnostics(diagnostics);
    this.problems.show(diagnostics);
    this.showSize(listing);
  }

  private showPause(): void {
    this.isDebugging = true;
    this.variables.offer();
    if (matchMedia(LOW_WINDOW).matches) this.bench.makeRoom();
  }

  private tools(): HTMLElement {
    const share = (): void => {
      const listing = this.workbench.listing();
      if (isBlank(listing)) notify('There is nothing to share until you have typed a line.');
      else showShareLink(listing).catch(complain);
    };
    return element(
      'div',
      { class: 'tools' },
      this.runButton,
      this.pauseButton,
      button('Step', () => this.step(), { title: 'Run until the next line starts (F10)' }),
      button('Breakpoint', () => this.editor.toggleBreakpoint(), {
        title: 'Set or clear one at the cursor’s line (F9)',
      }),
      button('Share', share, { class: 'apart', title: 'Make a link that holds this listing' }),
    );
  }

  private foot(): HTMLElement {
    const { workbench, editor } = this;
    const save = (): void => {
      const listing = workbench.listing();
      download(workbench.opened.savedText(listing));
    };
    return element(
      'div',
      { class: 'foot' },
      element('p', { class: 'size' }, this.meter, this.size),
      checkbox('Draw graphics', true, (drawn) => editor.drawGraphics(drawn)),
      button('Save text', save, { class: 'link' }),
    );
  }

  /** On the screen, a function key that the machine has is the machine's with Shift, or while a program is merely played. */
  private shortcut(event: KeyboardEvent, reveal: () => void): void {
    const { workbench } = this;
    const actions: Readonly<Record<string, () => void>> = {
      F8: () => this.togglePause(),
      F9: () => this.editor.toggleBreakpoint(),
      F10: () => this.step(),
      ...((event.ctrlKey || event.metaKey) && { Enter: () => this.run() }),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    if (part('player').contains(event.target as Node)) {
      const isPlaying = !this.isDebugging && workbench.opened.breakpoints.length === 0;
      const isOver = event.key === 'F10' && workbench.progress().mode === 'ended';
      const isMachines = event.key in workbench.system.keyboard.hostKeys && (event.shiftKey || (isPlaying && !isOver));
      if (isMachines || event.key === 'Enter' || event.key === 'F9') return;
      reveal();
    }
    event.preventDefault();
    event.stopPropagation();
    actions[event.key]();
  }

  run(): void {
    this.isDebugging = true;
    this.workbench.run();
    this.bench.focus();
  }

  private togglePause(): void {
    const { workbench } = this;
    if (workbench.progress().mode !== 'paused') {
      workbench.pause();
      return;
    }
    const focusScreen = (): void => {
      if (workbench.work?.breakpoints.length === 0 && workbench.progress().mode !== 'paused') this.bench.focus();
    };
    workbench.resume().then(focusScreen, complain);
  }

  private step(): void {
    this.workbench.step().catch(complain);
  }

  private showSize(listing: Listing): void {
    const { system, opened } = this.workbench;
    const ramKb = this.workbench.ramKb();
    const { text, notation } = opened;
    const bytes = isBlank(listing) ? 0 : unlessRefused(() => system.dialect.tokenize(text, { notation }).programBytes);
    Object.assign(this.meter, { max: ramKb * 1024, high: ramKb * 900, optimum: 0, value: bytes ?? 0 });
    setText(this.size, bytes === null ? 'Cannot be stored as it stands' : `${counted(bytes, 'byte')} of ${ramKb}K`);
  }
}
