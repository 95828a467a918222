import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { postgres } from '../../../bench/src/rig/postgres.ts';
import { openPostgres } from '../../src/store/openPostgres.ts';

export default async function startPostgres({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-postgres-'));
  // These tests never kill it, so it need not wait for the disk. The chaos run's does.
  const { program, url } = await postgres(folder, ['fsync=off']);
  const client = new pg.Client(url);
  await client.connect();
  await client.query('create database migrated');
  await client.end();
  await (await openPostgres(new URL('migrated', url).href, () => {})).close();
  provide('postgres', url);
  provide('migrated', 'migrated');
  return async () => {
    await program.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
}
