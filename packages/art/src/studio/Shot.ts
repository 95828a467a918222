export interface Shot {
  take(): HTMLCanvasElement;
  /** Of its WebP, from 0 to 1. */
  readonly quality: number;
}

export type NamedShots = readonly (readonly [name: string, shot: Shot])[];

/** The models of a folder, each under the name of its file. */
export function byFileName<M>(files: Record<string, M>): [string, M][] {
  return Object.entries(files).map(([path, model]) => [path.replace(/^.*\/|\.ts$/g, ''), model]);
}
