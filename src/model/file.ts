/** A file by value. Its extension says what format it has. */
export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const baseName = (path: string): string => path.split(/[/\\]/).findLast((part) => part !== '') ?? path;

/** Lower case, with the dot; empty if there is none. */
export const extensionOf = (path: string): string => /(?<=.)\.\w+$/.exec(baseName(path))?.[0].toLowerCase() ?? '';

export function stemOf(path: string): string {
  const name = baseName(path);
  return name.slice(0, name.length - extensionOf(name).length);
}

/** A file whose bytes are made when they are first used. */
export function onDemand(name: string, make: () => Uint8Array): NamedFile {
  let bytes: Uint8Array | undefined;
  return {
    name,
    get bytes(): Uint8Array {
      bytes ??= make();
      return bytes;
    },
  };
}

/** The first of NAME, NAME-2, NAME-3 and so on that will do. */
export function freeName(name: string, willDo: (name: string) => boolean): string {
  let numbered = name;
  for (let copy = 2; !willDo(numbered); copy++) numbered = `${name}-${copy}`;
  return numbered;
}
