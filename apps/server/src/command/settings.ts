import { resolve } from 'node:path';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
}

/** An empty variable counts as unset. */
export function readSettings({ PORT, HOST, DATA_DIR }: NodeJS.ProcessEnv): Settings {
  const port = PORT || '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not ${JSON.stringify(port)}.`);
  }
  return { port: Number(port), host: HOST || 'localhost', dataDir: resolve(DATA_DIR || 'data') };
}
