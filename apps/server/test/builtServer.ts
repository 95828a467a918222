import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BUNDLE = fileURLToPath(new URL('../dist/lairlands.js', import.meta.url));

/** Windows ends a process outright, whatever the signal, and has no modes for files. */
export const HAS_SIGNALS = process.platform !== 'win32';

/** The built server in a process of its own, on a free port and an empty folder. */
export async function builtServer(settings = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'lairlands-'));
  let log = '';
  let child = spawnOn(0);
  const welcome = await firstWords(child);
  const url = welcome.match(/http:[^\s"]+/)[0];

  function spawnOn(port) {
    const env = { PORT: String(port), HOST: '127.0.0.1', DATA_DIR: dataDir, ...settings };
    const spawned = spawn(process.execPath, [BUNDLE], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    spawned.stdout.on('data', (data) => {
      log += data;
    });
    return spawned;
  }

  async function kill(signal = 'SIGKILL') {
    if (child.exitCode !== null || child.signalCode) return child.exitCode;
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }

  return {
    url,
    dataDir,
    kill,
    log: () => log,
    async restart() {
      await kill();
      child = spawnOn(new URL(url).port);
      await firstWords(child);
    },
    async remove() {
      await kill();
      rmSync(dataDir, { recursive: true, maxRetries: 3 });
    },
  };
}

function firstWords(child) {
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (data) => resolve(String(data)));
    child.once('exit', () => reject(new Error('The server did not start.')));
  });
}
