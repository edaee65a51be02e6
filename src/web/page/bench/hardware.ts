import type { NamedFile } from '../../../model/file.ts';
import type { Detection } from '../../../model/repair.ts';
import { systemNamed, systems } from '../../../systems.ts';
import { button, type Children, element } from '../../dom.ts';
import { download } from '../../files.ts';
import { overlaid } from '../../work/copy.ts';
import { idsOf, type RomSet, titleOf } from '../../work/rom-box.ts';
import type { Workbench } from '../../work/workbench.ts';
import { chooseFiles } from '../arrivals.ts';
import { notify } from '../notices.ts';
import { choice, counted } from '../widgets.ts';
import type { Bench } from './bench.ts';
import type { SidePanel } from './side-panel.ts';

/** Why the importer took the listing for this machine, and which others would have done. */
function detectionView({ evidence, alternatives }: Detection): Children {
  const clues = evidence[0]?.clues.filter(({ weight }) => weight > 0).map(({ says }) => says) ?? [];
  const others = alternatives.flatMap((id) => systems.find((system) => system.id === id)?.title ?? []);
  return [
    clues.length > 0 && element('p', {}, `Detected: ${clues.join('; ')}.`),
    others.length > 0 && element('p', {}, `It suits these as well: ${others.join(', ')}.`),
  ];
}

/** No machine means that it is detected. */
function readAsView(side: SidePanel, current: string | undefined): Children {
  return choice(
    'Read as',
    [undefined, ...systems.map(({ id }) => id)],
    current,
    (machine) => (machine === undefined ? 'Automatic' : systemNamed(machine).title),
    (machine) => side.readAgain({ machine }, 'it was read for another machine'),
  );
}

function firmwareView({ workbench, app: { roms, intake } }: Bench): Children {
  const { system } = workbench;
  const sets = roms.setsFor(system);
  const chosen = sets.find((set) => idsOf(set) === idsOf(roms.chosenFor(system)));
  const choose = (set: RomSet): void => {
    roms.choose(system, set);
    workbench.run();
  };
  const forget = (): void => {
    roms.forgetDropped(system);
    workbench.run();
  };
  const known = system.knownRoms.map(({ title }) => title).join('; ');
  return [
    element('h2', {}, 'Firmware'),
    choice('Boots', sets, chosen, (set) => titleOf(system, set), choose),
    element(
      'p',
      {},
      `The free firmware is backissue’s own. Drop an original ROM here to run on that instead; it is known by its hash, and stays in this browser. Known: ${known}.`,
    ),
    element(
      'div',
      { class: 'row' },
      button('Add a ROM…', intake.choose),
      roms.hasDropped(system) && button('Forget the ROMs added', forget),
    ),
  ];
}

function mediaView(workbench: Workbench): Children {
  const work = workbench.opened;
  const { media: given = work.copy.listing.media, saved = [] } = work.edits;
  const files = overlaid(given, saved);
  const put = (added: readonly NamedFile[]): void => {
    const { media = work.copy.listing.media, saved: own } = work.edits;
    const others = own?.filter(({ name }) => !added.some((file) => file.name === name));
    workbench.refit({ media: overlaid(media, added), saved: others });
  };
  const add = (added: readonly NamedFile[]): void => {
    const replaced = files.filter(({ name }) => added.some((file) => file.name === name));
    const names = replaced.map(({ name }) => name).join(', ');
    put(added);
    if (replaced.length > 0) notify(`That replaced ${names}.`, { label: 'Undo', take: () => put(replaced) });
  };
  const row = (file: NamedFile): HTMLElement => {
    const isSaved = saved.includes(file);
    const others = (isSaved ? saved : given).filter((other) => other !== file);
    const remove = (): void => {
      workbench.refit(isSaved ? { saved: others } : { media: others });
      notify(`${file.name} is removed.`, { label: 'Undo', take: () => put([file]) });
    };
    return element(
      'li',
      {},
      element('code', {}, file.name),
      element('span', { class: 'aside' }, counted(file.bytes.length, 'byte'), isSaved && ', saved here'),
      button('Download', () => download(file), { class: 'link', 'aria-label': `Download ${file.name}` }),
      button('Remove', remove, { class: 'link once', 'aria-label': `Remove ${file.name}` }),
    );
  };
  return [
    element('h2', {}, 'Tape and disk'),
    files.length > 0
      ? element('ul', { class: 'files' }, files.map(row))
      : element('p', {}, 'The program has no files to load.'),
    button('Add a file…', () => chooseFiles(add)),
  ];
}

/** The machine that a listing runs on: model, RAM, television, firmware, and what is on its tape or disk. */
export function hardwareView(side: SidePanel): Children {
  const { workbench } = side.bench;
  const { system } = workbench;
  const { report, origin } = workbench.opened.copy;
  const { frameRate = system.frameRates[0] } = workbench.listing();
  const sizes = system.ramSizes.toSorted((a, b) => a - b);
  const setRam = (size: number): void => workbench.refit({ ramKb: size });
  const setRate = (rate: 50 | 60): void => workbench.refit({ frameRate: rate });
  return [
    element('h2', {}, system.title),
    report?.detection && detectionView(report.detection),
    origin?.file && readAsView(side, origin.machine),
    choice('RAM', sizes, workbench.ramKb(), (size) => `${size}K`, setRam),
    choice('Television', system.frameRates, frameRate, (rate) => `${rate} Hz`, setRate),
    system.knownRoms.length > 0 && firmwareView(side.bench),
    mediaView(workbench),
  ];
}
