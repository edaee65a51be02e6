import { GifRecorder } from '../../formats/gif.ts';
import { encodePng } from '../../formats/png.ts';
import type { Listing } from '../../model/listing.ts';
import type { Machine } from '../../model/machine.ts';
import { type Export, outputExports, programExports } from '../../session/exports.ts';
import { button, type Children, setText } from '../dom.ts';
import { download } from '../files.ts';
import { isBlank, textOf, withEdits } from '../work/copy.ts';
import { MachineProgram } from '../work/machine-program.ts';
import { DropMenu, heading, iconButton, section } from './menu.ts';
import type { Player } from './player.ts';
import type { PlayerRun } from './run.ts';

const LONGEST_GIF_SECONDS = 60;

/** It brings the importer's code along, which most visits never need. */
const recording = (): Promise<typeof import('../../verify/recording.ts')> => import('../../verify/recording.ts');

/** Where there is no editor: the listing that was opened, with whatever has been entered at the prompt. */
function listingIn({ session }: PlayerRun): Listing | undefined {
  const { origin } = session;
  if (origin === null) return undefined;
  const { source } = new MachineProgram(session);
  return source.text === textOf(origin.listing) ? origin.listing : withEdits(origin.listing, source);
}

/** Everything that can be downloaded from the running machine. */
export class ExportMenu {
  readonly menu: DropMenu;
  /** In the bar while a GIF is being recorded. */
  readonly stopButton: HTMLButtonElement;
  private readonly player: Player;
  private gif: { readonly recorder: GifRecorder; readonly name: string; seconds: number } | null = null;

  constructor(player: Player) {
    this.player = player;
    this.menu = new DropMenu(player, iconButton('download', 'Download', 'pictures, files and a play script'), () =>
      player.run === null ? heading('Nothing is running') : this.contents(player.run),
    );
    const stop = player.acting(() => {
      this.menu.button.focus();
      this.finishGif();
    });
    this.stopButton = button('', stop, { class: 'recording', hidden: true });
  }

  /** Call after each frame. */
  film(machine: Machine): void {
    const { gif } = this;
    if (gif === null) return;
    gif.recorder.add(machine.frame(), 1 / machine.framesPerSecond);
    gif.seconds += 1 / machine.framesPerSecond;
    setText(this.stopButton, `Stop GIF ${Math.floor(gif.seconds)} s`);
    if (gif.seconds >= LONGEST_GIF_SECONDS) this.finishGif();
  }

  private contents(run: PlayerRun): Children {
    const { menu, player } = this;
    const { machine, system, origin } = run.session;
    const listing = player.host?.listing() ?? listingIn(run);
    const fileItem = ({ title, name, bytes }: Export): Node =>
      menu.item(title, name, () => download({ name, bytes: bytes() }));
    return [
      section('Screen', [
        fileItem({ title: 'Picture', name: player.fileName(run, '.png'), bytes: () => encodePng(machine.frame()) }),
        this.gif === null
          ? menu.item('Record a GIF', 'up to a minute', () => this.startGif(run))
          : menu.item('Finish the GIF', this.gif.name, () => this.finishGif()),
      ]),
      section('Made by the program', outputExports(machine.outputs(), origin?.listing.media ?? []).map(fileItem)),
      listing && !isBlank(listing) && section('For a real machine', programExports(system, listing).map(fileItem)),
      origin && section('This game as a test', this.scriptItems(run)),
    ];
  }

  private scriptItems(run: PlayerRun): Node[] {
    const { menu, player } = this;
    const mark = async (): Promise<void> => {
      const { markSnapshot } = await recording();
      run.marks.push(markSnapshot(run.timeline, `shot-${run.marks.length + 1}`));
      player.stage.notify(`Snapshot ${run.marks.length} will be in the play script.`);
    };
    const save = async (): Promise<void> => download((await recording()).zipRecording(run.timeline, run.marks));
    return [
      menu.item('Add a snapshot', run.marks.length > 0 ? `${run.marks.length} so far` : '', mark),
      menu.item(
        'Play script',
        player.host?.isBehind() ? 'of the machine’s older listing' : 'all since RUN, zipped',
        save,
      ),
    ];
  }

  private startGif(run: PlayerRun): void {
    this.gif = { recorder: new GifRecorder(), name: this.player.fileName(run, '.gif'), seconds: 0 };
    this.stopButton.hidden = false;
    this.film(run.session.machine);
  }

  /** Downloads the GIF, if one is being recorded. */
  finishGif(): void {
    const { gif } = this;
    this.gif = null;
    this.stopButton.hidden = true;
    if (gif !== null) this.player.attempt(() => download({ name: gif.name, bytes: gif.recorder.finish() }));
  }
}
