import { fileURLToPath } from 'node:url';
import { layerFaults } from './layerFaults.js';

/** For each app, the top-level entries of its source folder, highest layer first. */
const LAYERS = {
  'apps/server/src': [
    ['main.ts'],
    ['command'],
    ['kit'],
    ['createServer.ts', 'assembly', 'ServerOptions.ts'],
    ['http', 'sockets'],
    ['sharing', 'moderation'],
    ['tournaments', 'friends', 'tv'],
    ['privacy', 'accounts', 'notices'],
    ['show', 'daily', 'ratings', 'lobby', 'scheduling', 'bots', 'matches', 'guards', 'guests'],
    ['cluster', 'store'],
    ['platform'],
  ],
  'apps/web/src': [
    ['main.tsx'],
    ['app'],
    ['pages'],
    ['modes'],
    ['match'],
    ['ui'],
    ['art', 'worker'],
    ['api', 'settings'],
    ['browser'],
  ],
};

for (const [folder, layers] of Object.entries(LAYERS)) {
  for (const fault of layerFaults(fileURLToPath(new URL(`../${folder}`, import.meta.url)), layers)) {
    console.error(`${folder}: ${fault}`);
    process.exitCode = 1;
  }
}
