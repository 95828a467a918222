import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { FairDice, MINUTE, SECOND } from '@lairlands/core';
import type { Store } from '@lairlands/server/store';
import { audit, type Findings } from './audit.ts';
import { BadLink } from './BadLink.ts';
import type { Ledger } from './Ledger.ts';
import { playLane } from './playLane.ts';
import type { Rig } from './Rig.ts';

export interface Plan {
  readonly seed: string;
  readonly matches: number;
  readonly kills: number;
  readonly breakSaving: boolean;
}

export interface Report extends Findings {
  readonly seed: string;
  readonly matches: number;
  readonly kills: number;
  readonly cuts: number;
  readonly restarts: Record<string, number>;
  /** Nodes that ended without being killed. */
  readonly crashes: number;
}

const FINISH_MS = 3 * MINUTE;
/** Longer than a heartbeat, which is the slowest way that a viewer catches up. */
const CATCH_UP_MS = 25 * SECOND;
const SHARE_CUT = 0.1;

function within(ms: number, task: Promise<unknown>): Promise<unknown> {
  return Promise.race([task, sleep(ms, undefined, { ref: false })]);
}

/** Leaves the store as a server would that answers first and saves a moment later. */
async function forgetLastOrders({ db }: Store): Promise<void> {
  const last = await db
    .selectFrom('steps')
    .innerJoin('matches', 'id', 'match_id')
    .where('status', '=', 'underWay')
    .groupBy(['match_id', 'step'])
    .select(({ fn }) => ['match_id', 'step', fn.max('number').as('number')])
    .execute();
  for (const { match_id, step, number } of last) {
    if (number > step)
      await db.deleteFrom('steps').where('match_id', '=', match_id).where('number', '=', number).execute();
  }
}

export async function runChaos(rig: Rig, { seed, matches, kills, breakSaving }: Plan): Promise<Report> {
  const links = rig.ports.map((port) => new BadLink(port));
  const urls = await Promise.all(links.map((link) => link.open()));
  const clients: Client[] = [];
  // Guests take the nodes in turn, so the three of a match are on different ones where there are three.
  const guest = (node: number): Client => {
    const client = new Client({ url: urls[node % urls.length] ?? '' });
    clients.push(client);
    return client;
  };
  const withStore = async <T>(use: (store: Store) => Promise<T>): Promise<T> => {
    const store = await rig.openStore();
    return use(store).finally(() => store.close());
  };
  const ledgers: Ledger[] = [];
  const answers = (): number => ledgers.reduce((sum, { accepted }) => sum + accepted.size, 0);
  let stormy = true;
  const lanes = Array.from({ length: matches }, (_, lane) =>
    playLane({
      seed: `${seed} ${lane}`,
      host: guest(lane),
      rival: guest(lane + 1),
      spectator: guest(lane + 2),
      ledgers,
      isStormy: () => stormy,
    }),
  );

  const dice = new FairDice(seed);
  const restarts: Record<string, number> = {};
  let cuts = 0;
  for (let kill = 0; kill < kills; kill++) {
    // A kill proves nothing unless play has come back since the last.
    const wanted = answers() + matches * dice.between(2, 8);
    for (const until = performance.now() + CATCH_UP_MS; answers() < wanted && performance.now() < until; )
      await sleep(20);
    for (const link of links) cuts += await link.cut(SHARE_CUT, dice);
    await sleep(dice.between(0, 400));
    const restarted = await rig.strike(kill, dice, async () =>
      breakSaving ? withStore(forgetLastOrders) : undefined,
    );
    for (const name of restarted) restarts[name] = (restarts[name] ?? 0) + 1;
  }
  stormy = false;

  await within(breakSaving ? SECOND : FINISH_MS, Promise.all(lanes));
  const tables = ledgers.flatMap((ledger) => ledger.tables);
  await within(
    breakSaving ? 0 : CATCH_UP_MS,
    Promise.all(tables.map((table) => table.until(({ view }) => view.outcome))),
  );
  // At the end of a match under fog, a table goes on to fetch what was hidden.
  await sleep(SECOND);
  const findings = await withStore((store) => audit(store, ledgers));
  for (const each of [...clients, ...links]) each.close();
  const crashes = rig.nodes.reduce((sum, node) => sum + node.crashes, 0);
  return { seed, matches: ledgers.length, kills, cuts, restarts, crashes, ...findings };
}
