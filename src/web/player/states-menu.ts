import { toBase64 } from '@exodus/bytes/base64.js';
import { encodePng } from '../../formats/png.ts';
import type { NamedFile } from '../../model/file.ts';
import { button, dateAndTime, element, fill, messageOf } from '../dom.ts';
import { download, pickFiles } from '../files.ts';
import { forgetState, keepState, keptStates } from '../storage/states.ts';
import { copyOf } from '../work/copy.ts';
import { gameOf, type KeptState } from '../work/kept-state.ts';
import { DropMenu, heading, iconButton, section } from './menu.ts';
import type { Player } from './player.ts';
import type { PlayerRun } from './run.ts';

const EXTENSION = '.state';

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Saves the running machine, and lists what this browser has kept of the same listing. */
export class StatesMenu {
  readonly menu: DropMenu;
  private readonly player: Player;
  /** They stay in the list, with a way back, for as long as the page is open. */
  private readonly deleted = new Set<KeptState>();

  constructor(player: Player) {
    this.player = player;
    this.menu = new DropMenu(player, iconButton('states', 'Saved states', ''), () => {
      const { run, host } = player;
      const note = host?.isBehind() ? 'with the machine’s older listing' : 'in this browser';
      return [
        run && this.menu.item('Save state', note, () => this.save(run)),
        this.menu.item('Open a state file…', '', () => this.pick()),
        run && this.list(run),
      ];
    });
  }

  private identityOf({ session: { origin, system } }: PlayerRun): Pick<KeptState, 'game' | 'listing'> {
    const copy = this.player.host?.copy() ?? (origin && copyOf(origin.listing));
    return copy === null ? { game: `${system.id}/${system.id}` } : { game: gameOf(copy), listing: copy.key };
  }

  private async save(run: PlayerRun): Promise<void> {
    const { writeState } = await import('../../session/state-file.ts');
    const { frames, machine } = run.session;
    const file = { name: this.player.fileName(run, EXTENSION), bytes: writeState(run.timeline) };
    const playedSeconds = Math.round(frames / machine.framesPerSecond);
    const png = encodePng(machine.frame());
    try {
      await keepState({ ...this.identityOf(run), savedAt: Date.now(), playedSeconds, png, file });
      this.player.stage.notify('State saved.');
    } catch (error) {
      download(file);
      this.player.stage.notify(`${messageOf(error)} The state was downloaded instead.`);
    }
  }

  private pick(): void {
    const open = async (file: File): Promise<void> =>
      this.openAny({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    pickFiles({ accept: EXTENSION }, ([file]) => this.player.attempt(() => open(file)));
  }

  private openAny(file: NamedFile): Promise<void> {
    return (this.player.host ?? this.player).openState(file);
  }

  private list(run: PlayerRun): HTMLElement {
    const { player } = this;
    const list = element('div');
    const { game, listing } = this.identityOf(run);
    const isOwn = (state: KeptState): boolean => state.listing === listing;
    // The first release kept states by name alone, and a file that has changed on disk is another listing.
    const isStray = (state: KeptState): boolean =>
      !isOwn(state) && (state.listing === undefined || player.host?.keeps(state.listing) === false);
    // The first release knew a blank machine's states by the machine's own name.
    const games = [game, ...(run.session.origin === null ? [`${run.session.system.id}/${run.session.system.id}`] : [])];
    Promise.all([...new Set(games)].map(keptStates)).then(
      (kept) => {
        const states = [...kept.flat(), ...this.deleted].filter((state) => games.includes(state.game));
        states.sort((a, b) => b.savedAt - a.savedAt);
        const own = states.filter(isOwn).map((state) => this.row(state, () => player.openState(state.file)));
        const strays = states.filter(isStray).map((state) => this.row(state, () => this.openAny(state.file)));
        fill(list, section('Go back to', own), section('Of other versions with this name', strays));
      },
      (error) => fill(list, heading(messageOf(error))),
    );
    return list;
  }

  /** A deleted state's row keeps its place and its height, so that a second click meets nothing. */
  private row(state: KeptState, open: () => Promise<void>): HTMLElement {
    const { menu, player, deleted } = this;
    const setDeleted = (isDeleted: boolean): void =>
      player.attempt(async () => {
        await (isDeleted ? forgetState(state) : keepState(state));
        deleted[isDeleted ? 'add' : 'delete'](state);
        row.classList.toggle('deleted', isDeleted);
        (isDeleted ? undo : load).focus();
      });
    const picture = element('img', { alt: '', src: `data:image/png;base64,${toBase64(state.png)}` });
    const load = menu.item(`${clock(state.playedSeconds)} into the game`, dateAndTime(state.savedAt), open, picture);
    const save = iconButton('download', 'Download this state', '', () => download(state.file));
    const remove = iconButton('remove', 'Delete this state', '', () => setDeleted(true));
    const undo = button('Deleted. Undo', () => setDeleted(false), { class: 'undo' });
    const row = element('div', { class: deleted.has(state) ? 'kept deleted' : 'kept' }, load, save, remove, undo);
    return row;
  }
}
