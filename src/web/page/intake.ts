import { AmbiguousMachineError, ForeignListingError, NoListingError } from '../../importer/refusals.ts';
import { UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import { LARGEST_ROM_BYTES } from '../../session/roms.ts';
import { systemNamed, systems } from '../../systems.ts';
import { keepState, keptStates } from '../storage/states.ts';
import { copyOf, digestOf, isBlank, type ListingCopy } from '../work/copy.ts';
import type { CopyReader, ReadChoices, ReadFile } from '../work/copy-reader.ts';
import { isShareLink } from '../work/pasted.ts';
import { titleOf } from '../work/rom-box.ts';
import { keptAddress, SHELF_ADDRESS } from './addresses.ts';
import type { App } from './app.ts';
import { chooseFiles } from './arrivals.ts';
import { chooseMachine } from './dialogs.ts';
import { complain, notify, type Offer } from './notices.ts';
import { counted } from './widgets.ts';

const MOST_COMPLAINTS = 5;

/** What has come of one drop. It is told once, after the window has gone where the drop leads. */
interface DropOutcome {
  readonly news: string[];
  readonly errors: unknown[];
  offer?: Offer;
  /** Goes with the errors. */
  remedy?: Offer;
}

/** One file's programs, for a machine if it is named. */
interface ProgramSource {
  readonly name: string;
  read(machine?: string): ReadFile;
}

const loadReader = async (): Promise<CopyReader> => (await import('./reader.ts')).loadReader();
const isState = ({ name }: NamedFile): boolean => extensionOf(name) === '.state';

/** Decides what each of the user's files is: a ROM, a saved state, a whole library, or something for the importer. */
export class Intake {
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  /** Lets the user pick files to `take`. */
  readonly choose = (): void => chooseFiles((files) => this.take(files));

  /** Keeps everything that can be used, says why the rest cannot, and opens the first program. */
  take(given: readonly NamedFile[]): Promise<void> {
    return this.telling(async (outcome) => {
      const reader = await loadReader();
      const files: NamedFile[] = [];
      for (const file of given) {
        try {
          if (!(await this.takeLibrary(file, outcome))) files.push(...reader.withExtras(file));
        } catch (error) {
          outcome.errors.push(error);
        }
      }
      const others = files.filter((file) => !this.takeRom(file, outcome));
      const { folders, loose, leftOut } = reader.sortOut(others.filter((file) => !isState(file)));
      if (leftOut > 0) outcome.news.push(`Left out, as no listings: ${counted(leftOut, 'file')}.`);
      await this.takePrograms(outcome, [
        ...folders.map((read) => ({ name: 'The folder', read: () => ({ copies: [read()], refusals: [] }) })),
        ...loose.map((file) => ({ name: file.name, read: (machine?: string) => this.read(reader, file, machine) })),
      ]);
      for (const state of others.filter(isState))
        await this.takeState(state).catch((error) => outcome.errors.push(error));
    });
  }

  /** Each paste is a listing of its own, unless the very same text is here already. */
  takeText(text: string): Promise<void> {
    if (isShareLink(text)) return this.app.go(text.slice(text.indexOf('#')).replace(/\s/g, ''));
    return this.telling(async (outcome) => {
      const { library } = this.app;
      const reader = await loadReader();
      const bytes = new TextEncoder().encode(text);
      const earlier = library.all().find(({ origin }) => origin?.digest === digestOf(bytes));
      const file = { name: earlier?.origin?.file?.name ?? library.freeTitle('Pasted text'), bytes };
      const here = this.app.bench.inSight();
      const read = (machine?: string): ReadFile =>
        machine === undefined && here !== null
          ? reader.readOn(file, here.machine, isBlank(here))
          : reader.read(file, { machine });
      await this.takePrograms(outcome, [{ name: file.name, read }]);
    });
  }

  /** A state holds its listing, which goes beside the screen: the copy that is here, or else a new one. */
  async takeState(file: NamedFile): Promise<void> {
    const { library, roms, bench } = this.app;
    const { openState } = await import('../../session/state-file.ts');
    const timeline = openState(file, roms.all());
    const { origin, system } = timeline.session;
    const here = bench.inSight();
    if (origin === null || here === null || copyOf(here).key !== copyOf(origin.listing).key) {
      const copy =
        origin === null ? library.blank(system.id) : (library.holding(origin.listing) ?? copyOf(origin.listing));
      library.keep(copy);
      await this.app.go(keptAddress(copy));
    }
    bench.resume(timeline);
  }

  /** A copy's program as another reading of its file gives it. Null if the user declines to choose a machine. */
  async readAgain(copy: ListingCopy, choices: ReadChoices): Promise<ListingCopy | null> {
    const reader = await loadReader();
    const read = (machine?: string): ListingCopy => reader.readAgain(copy, { ...choices, ...(machine && { machine }) });
    return this.asking(copy.listing.title, read);
  }

  /** What to say of a listing that has opened otherwise than as it came; null for any other. */
  editedNotice(copy: ListingCopy): { text: string; offer: Offer } | null {
    const { app } = this;
    if (!app.library.isAltered(copy)) return null;
    const offer = { label: 'Open it as it came', take: () => app.go(keptAddress(app.library.keepAfresh(copy))) };
    return { text: 'You have edited this listing before, and this is your version.', offer };
  }

  async hasMends(copy: ListingCopy): Promise<boolean> {
    return copy.origin?.file !== undefined && Boolean(copy.report?.errata) && (await loadReader()).hasMends(copy);
  }

  private async telling(work: (outcome: DropOutcome) => Promise<void>): Promise<void> {
    const outcome: DropOutcome = { news: [], errors: [] };
    await work(outcome).catch((error) => outcome.errors.push(error));
    const { news, errors, offer, remedy } = outcome;
    if (news.length > 0) notify(news.join(' '), offer);
    const more = errors.length - MOST_COMPLAINTS;
    if (more > 1) errors.splice(MOST_COMPLAINTS, more, new UnusableError(`${more} more files cannot be used.`));
    if (errors.length > 0) complain(errors, remedy);
  }

  private async takePrograms(outcome: DropOutcome, sources: readonly ProgramSource[]): Promise<void> {
    const { library, site } = this.app;
    const copies: ListingCopy[] = [];
    let standIn: Listing | undefined;
    for (const source of sources) {
      try {
        const found = await this.asking(source.name, source.read);
        if (found !== null) copies.push(...library.keepImport(found.copies));
        outcome.errors.push(...(found?.refusals ?? []));
      } catch (error) {
        if (error instanceof NoListingError && error.standIn !== undefined) standIn = error.standIn;
        else outcome.errors.push(error instanceof ForeignListingError ? new UnusableError(`${error.finding}.`) : error);
        if (error instanceof ForeignListingError && sources.length === 1)
          outcome.remedy = { label: 'Try it anyway…', take: () => void this.takeAnyway(source) };
      }
    }
    const [first] = copies;
    if (first === undefined && standIn !== undefined) {
      const { machine, title } = standIn;
      const game = site.entries.find((each) => !each.given && each.machine === machine && each.title === title);
      await this.app.go(game === undefined ? SHELF_ADDRESS : `#${game.id}`);
      outcome.news.push(`That page prints no listing. This is backissue’s own ${title}, written from its rules.`);
    }
    if (first === undefined) return;
    await this.app.go(keptAddress(first));
    if (sources.length > 1) outcome.news.push(`${counted(copies.length, 'program')} went on the shelf.`);
    const notice = this.editedNotice(first);
    if (notice !== null) outcome.news.push(notice.text);
    outcome.offer = notice?.offer;
  }

  private async takeAnyway({ name, read }: ProgramSource): Promise<void> {
    const machine = await chooseMachine(`${name} may need rewriting before it runs on any of these.`, systems);
    if (machine !== null)
      await this.telling((outcome) => this.takePrograms(outcome, [{ name, read: () => read(machine.id) }]));
  }

  private read(reader: CopyReader, file: NamedFile, machine: string | undefined): ReadFile {
    if (extensionOf(file.name) !== '.rom') return reader.read(file, { machine });
    throw new UnusableError(
      `${file.name} is not a ROM that backissue knows by its hash. To boot it all the same, start with: backissue play --machine M --rom FILE`,
    );
  }

  /** Asks which machine, if `read` cannot tell. Null if the user declines to choose. */
  private async asking<Result>(name: string, read: (machine?: string) => Result): Promise<Result | null> {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof AmbiguousMachineError)) throw error;
      const machine = await chooseMachine(
        `${name} reads equally well as the BASIC of each of these.`,
        error.machines.map(systemNamed),
      );
      return machine && read(machine.id);
    }
  }

  private async takeLibrary(file: NamedFile, { news }: DropOutcome): Promise<boolean> {
    const { readBackup, restoreBackup } = await import('../work/backup.ts');
    const backup = readBackup(file);
    if (backup === null) return false;
    const { listings, states } = restoreBackup(backup, this.app.tables, await keptStates());
    for (const state of states) await keepState(state);
    await this.app.go(SHELF_ADDRESS);
    news.push(`${file.name} added ${counted(listings, 'listing')} and ${counted(states.length, 'saved state')}.`);
    return true;
  }

  private takeRom(file: NamedFile, { news }: DropOutcome): boolean {
    const { roms } = this.app;
    const machines = file.bytes.length > LARGEST_ROM_BYTES ? [] : roms.add(file);
    for (const system of machines) {
      news.push(
        `${file.name} is kept in this browser. The ${system.title} boots: ${titleOf(system, roms.chosenFor(system))}.`,
      );
      this.app.bench.firmwareChanged(system);
    }
    return machines.length > 0;
  }
}
