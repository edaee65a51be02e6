import type { NamedFile } from '../../../model/file.ts';
import type { Detection } from '../../../model/repair.ts';
import { systemNamed, systems } from '../../../systems.ts';
import { element } from '../../dom.ts';
import { download } from '../../files.ts';
import { overlaid } from '../../work/copy.ts';
import { idsOf, type RomBox, titleOf } from '../../work/rom-box.ts';
import type { Workbench } from '../../work/workbench.ts';
import { readFile, receiving } from '../arrivals.ts';
import { pickFiles } from '../dialogs.ts';
import { notify } from '../notices.ts';
import { button, choice, counted } from '../widgets.ts';

export interface HardwareOwner {
  readonly workbench: Workbench;
  readonly roms: RomBox;
  /** Undefined has the machine detected. */
  readAs(machine: string | undefined): void;
}

/** Why the importer took the listing for this machine, and which others would have done. */
function detectionView(detection: Detection | undefined): HTMLElement[] {
  const clues = detection?.evidence[0]?.clues.filter(({ weight }) => weight > 0).map(({ says }) => says) ?? [];
  const others = detection?.alternatives.flatMap((id) => systems.find((system) => system.id === id)?.title ?? []) ?? [];
  return [
    ...(clues.length > 0 ? [element('p', {}, `Detected: ${clues.join('; ')}.`)] : []),
    ...(others.length > 0 ? [element('p', {}, `It suits these as well: ${others.join(', ')}.`)] : []),
  ];
}

function readAsView({ workbench, readAs }: HardwareOwner): HTMLElement[] {
  const { origin } = workbench.opened.copy;
  if (origin?.file === undefined) return [];
  const titles = ['Automatic', ...systems.map(({ title }) => title)];
  const chosen = origin.machine === undefined ? 0 : 1 + systems.indexOf(systemNamed(origin.machine));
  return [choice('Read as', titles, chosen, (index) => readAs(systems[index - 1]?.id))];
}

function firmwareView({ workbench, roms }: HardwareOwner): HTMLElement[] {
  const { system } = workbench;
  if (system.knownRoms.length === 0) return [];
  const sets = roms.setsFor(system);
  const chosen = sets.findIndex((set) => idsOf(set) === idsOf(roms.chosenFor(system)));
  const choose = (index: number): void => {
    roms.choose(system, sets[index]);
    workbench.run();
  };
  const forget = (): void => {
    roms.forgetDropped(system);
    workbench.run();
  };
  const known = system.knownRoms.map(({ title }) => title).join('; ');
  return [
    element('h2', {}, 'Firmware'),
    choice(
      'Boots',
      sets.map((set) => titleOf(system, set)),
      chosen,
      choose,
    ),
    element(
      'p',
      {},
      `The free firmware is backissue’s own. Drop an original ROM here to run on that instead; it is known by its hash, and stays in this browser. Known: ${known}.`,
    ),
    element(
      'div',
      { class: 'row' },
      button('Add a ROM…', pickFiles),
      ...(roms.hasDropped(system) ? [button('Forget the ROMs added', forget)] : []),
    ),
  ];
}

function mediaView({ workbench }: HardwareOwner): HTMLElement[] {
  const work = workbench.opened;
  const { media: given = work.copy.listing.media, saved = [] } = work.edits;
  const put = (files: readonly NamedFile[]): void => {
    const { media = work.copy.listing.media, saved: own } = work.edits;
    const others = own?.filter(({ name }) => !files.some((file) => file.name === name));
    workbench.refit({ media: overlaid(media, files), saved: others?.length ? others : undefined });
  };
  const picker = element('input', { type: 'file', multiple: '', hidden: '' });
  const add = async (): Promise<void> => {
    const added = await Promise.all([...(picker.files ?? [])].map((file) => readFile(file)));
    const replaced = overlaid(given, saved).filter(({ name }) => added.some((file) => file.name === name));
    put(added);
    if (replaced.length > 0)
      notify(`That replaced ${replaced.map(({ name }) => name).join(', ')}.`, {
        label: 'Undo',
        take: () => put(replaced),
      });
  };
  picker.addEventListener('change', () => receiving(add));
  const row = (file: NamedFile): HTMLElement => {
    const isSaved = saved.includes(file);
    const others = (isSaved ? saved : given).filter((other) => other !== file);
    const remove = (): void => {
      workbench.refit(isSaved ? { saved: others.length > 0 ? others : undefined } : { media: others });
      notify(`${file.name} is removed.`, { label: 'Undo', take: () => put([file]) });
    };
    return element(
      'li',
      {},
      element('code', {}, file.name),
      element('span', { class: 'aside' }, counted(file.bytes.length, 'byte'), isSaved ? ', saved here' : ''),
      button('Download', () => download(file), { class: 'link', 'aria-label': `Download ${file.name}` }),
      button('Remove', remove, { class: 'link once', 'aria-label': `Remove ${file.name}` }),
    );
  };
  const files = overlaid(given, saved);
  return [
    element('h2', {}, 'Tape and disk'),
    files.length > 0
      ? element('ul', { class: 'files' }, ...files.map(row))
      : element('p', {}, 'The program has no files to load.'),
    button('Add a file…', () => picker.click()),
    picker,
  ];
}

/** The machine that a listing runs on: model, RAM, television, firmware, and what is on its tape or disk. */
export function hardwareView(owner: HardwareOwner): HTMLElement[] {
  const { workbench } = owner;
  const { system } = workbench;
  const { ramKb = system.ramSizes[0], frameRate = system.frameRates[0] } = workbench.listing();
  const sizes = system.ramSizes.toSorted((a, b) => a - b);
  const rates = system.frameRates;
  return [
    element('h2', {}, system.title),
    ...detectionView(workbench.opened.copy.report?.detection),
    ...readAsView(owner),
    choice(
      'RAM',
      sizes.map((size) => `${size}K`),
      sizes.indexOf(ramKb),
      (index) => workbench.refit({ ramKb: sizes[index] }),
    ),
    choice(
      'Television',
      rates.map((rate) => `${rate} Hz`),
      rates.indexOf(frameRate),
      (index) => workbench.refit({ frameRate: rates[index] }),
    ),
    ...firmwareView(owner),
    ...mediaView(owner),
  ];
}
