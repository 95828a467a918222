import { fileURLToPath } from 'node:url';
import { LOOPBACK, Program } from './Program.ts';

/** The same way up from here and from `dist/<run>/main.js`, where this file ends up. */
export const BUNDLE = fileURLToPath(new URL('../../../server/dist/lairlands.js', import.meta.url));

/** A run's whole crowd comes from one address, and plays faster than people do. */
const RAISED = [
  'commandsPerGuest',
  'commandsPerAddress',
  'chatPerGuest',
  'chatPerAddress',
  'replaysPerAddress',
  'newGuestsPerAddress',
  'newMatchesPerGuest',
  'newMatchesPerAddress',
  'socketsPerAddress',
  'tablesPerSocket',
  'openMatchesPerGuest',
  'openMatchesPerAddress',
];

/** The built server on loopback. It gets none of the caller's settings, so it cannot touch a real store. */
export function gameServer(
  port: number,
  settings: Record<string, string>,
  nodeFlags: string[] = [],
  bundle: string = BUNDLE,
): Program {
  const env = {
    HOST: LOOPBACK,
    PORT: String(port),
    LIMITS: RAISED.map((name) => `${name}=100000000`).join(),
    ...settings,
  };
  return new Program([process.execPath, ...nodeFlags, bundle], /is ready/, {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}
