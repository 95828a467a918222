import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgres } from '../../../bench/src/rig/postgres.ts';

export default async function startPostgres({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-postgres-'));
  // These tests never kill it, so it need not wait for the disk. The chaos run's does.
  const { program, url } = await postgres(folder, ['fsync=off']);
  provide('postgres', url);
  return async () => {
    await program.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
}
