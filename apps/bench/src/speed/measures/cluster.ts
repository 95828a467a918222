import { copyStore, openPostgres, openSqlite } from '@lairlands/server/store';
import { sql } from 'kysely';
import { postgres } from '../../rig/postgres.ts';
import { redis } from '../../rig/redis.ts';
import { inTurn, openLanes } from '../Lane.ts';
import { compare, type Figures, quantile, type Setting } from '../Setting.ts';
import { COMMANDS, crowdOf, flatOut } from './againstFloor.ts';

interface Cluster {
  /** Plays a run, and gives the nodes' CPU for each command. */
  run(): Promise<number>;
  /** For each command of each run, all the `select`s that PostgreSQL ran meanwhile. */
  readonly reads: number[];
  close(): Promise<void>;
}

/** So many nodes, with a PostgreSQL and a Redis of their own. */
async function openCluster(setting: Setting, count: number): Promise<Cluster> {
  const folder = setting.folder();
  const database = await postgres(folder, ['shared_preload_libraries=pg_stat_statements']);
  const relay = await redis(folder);
  const plans = crowdOf('conquest', setting);
  const [stocked, store] = [
    await openSqlite(await setting.store(plans)),
    await openPostgres(database.url, () => {}),
  ];
  await copyStore(stocked, store);
  await stocked.close();
  await sql`create extension pg_stat_statements; analyze`.execute(store.db);
  const selects = async (): Promise<number> => {
    const query = sql<{
      calls: string;
    }>`select sum(calls) as calls from pg_stat_statements where query ~* '^\\s*(select|with)'`;
    return Number((await query.execute(store.db)).rows[0]?.calls);
  };

  const nodes = await setting.nodes(count, { DATABASE_URL: database.url, REDIS_URL: relay.url });
  const lanes = await openLanes(nodes, plans);
  const reads: number[] = [];
  return {
    reads,
    async run(): Promise<number> {
      await inTurn(lanes, (lane) => lane.prepare(COMMANDS));
      const before = await selects();
      const cpu = await flatOut(nodes, lanes);
      reads.push(((await selects()) - before) / (lanes.length * COMMANDS));
      return cpu;
    },
    async close(): Promise<void> {
      await nodes.close();
      await store.close();
      await Promise.all([relay.program.stop(), database.program.stop()]);
    },
  };
}

/** The same crowd of Conquests on four nodes and on two. */
export async function cluster(setting: Setting): Promise<Figures> {
  const [four, two] = [await openCluster(setting, 4), await openCluster(setting, 2)];
  const [clusterCpuRatio, fourNodesCpuUs, twoNodesCpuUs] = await compare(four.run, two.run);
  await Promise.all([four.close(), two.close()]);
  return {
    clusterCpuRatio,
    fourNodesCpuUs,
    twoNodesCpuUs,
    clusterReadsPerCommand: quantile(four.reads, 0.5),
  };
}
