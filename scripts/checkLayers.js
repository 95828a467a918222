import { fileURLToPath } from 'node:url';
import { layerFaults } from './layerFaults.js';

/** For each app, the top-level entries of its source folder, highest layer first. */
const LAYERS = {};

for (const [folder, layers] of Object.entries(LAYERS)) {
  for (const fault of layerFaults(fileURLToPath(new URL(`../${folder}`, import.meta.url)), layers)) {
    console.error(`${folder}: ${fault}`);
    process.exitCode = 1;
  }
}
