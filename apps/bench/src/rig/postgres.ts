import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './findProgram.ts';
import { freePort, LOOPBACK, Program } from './Program.ts';

/** PostgreSQL refuses to run as root. */
function ownerOf(folder: string, data: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const [uid = 0, gid = 0] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chmodSync(folder, 0o711);
  chownSync(data, uid, gid);
  return { uid, gid };
}

/** Starts a new PostgreSQL of the run's own, on loopback. Stopping it is a crash: it recovers from its log. */
export async function postgres(
  folder: string,
  settings: string[] = [],
): Promise<{ program: Program; url: string }> {
  const data = join(folder, 'postgres');
  mkdirSync(data);
  const options = { ...ownerOf(folder, data), cwd: data, env: { LC_ALL: 'C' } };
  execFileSync(
    findProgram('initdb', 'postgresql'),
    ['--username=lairlands', '--auth=trust', '--encoding=UTF8', '--no-sync', data],
    options,
  );
  const port = await freePort();
  const flags = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    'unix_socket_directories=',
    ...settings,
  ].flatMap((setting) => ['-c', setting]);
  const program = new Program(
    [findProgram('postgres', 'postgresql'), '-D', data, ...flags],
    /ready to accept connections/,
    options,
    'SIGQUIT',
  );
  await program.start();
  return { program, url: `postgres://lairlands@${LOOPBACK}:${port}/postgres` };
}
