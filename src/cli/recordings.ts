import { UnusableError } from '../model/errors.ts';
import { writeOutput } from '../node/files.ts';
import type { Session } from '../session/session.ts';

const SAMPLE_RATE = 44_100;

export interface RecordingFlags {
  readonly png?: string;
  readonly gif?: string;
  readonly wav?: string;
  readonly scr?: string;
}

/** Returns the function that writes the files, once the run is over. An encoder is loaded only if it is wanted. */
export async function startRecordings(session: Session, { png, gif, wav, scr }: RecordingFlags): Promise<() => void> {
  const { machine, system } = session;
  const files: [path: string, content: () => Uint8Array][] = [];
  const frameTakers: (() => void)[] = [];
  if (png !== undefined) {
    const { encodePng } = await import('../formats/png.ts');
    files.push([png, () => encodePng(machine.frame())]);
  }
  if (gif !== undefined) {
    const recorder = new (await import('../formats/gif.ts')).GifRecorder();
    const addFrame = (): void => recorder.add(machine.frame(), 1 / machine.framesPerSecond);
    const finish = (): Uint8Array => {
      if (session.frames === 0) addFrame();
      return recorder.finish();
    };
    frameTakers.push(addFrame);
    files.push([gif, finish]);
  }
  if (wav !== undefined) {
    const { encodeWav } = await import('../formats/sound/wav.ts');
    const runs: Float32Array[] = [];
    machine.setSampleRate(SAMPLE_RATE);
    frameTakers.push(() => runs.push(machine.audio().slice()));
    files.push([wav, () => encodeWav(runs, SAMPLE_RATE)]);
  }
  if (scr !== undefined) {
    const screenFile = machine.screenFile?.bind(machine);
    if (screenFile === undefined) throw new UnusableError(`the ${system.title} has no .scr screen format; use --png`);
    files.push([scr, screenFile]);
  }
  session.onFrame = (): void => {
    for (const take of frameTakers) take();
  };
  return () => {
    for (const [path, content] of files) writeOutput(path, content());
  };
}
