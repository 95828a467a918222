import { audit } from './audit/audit.ts';
import { BadLink } from './BadLink.ts';
import { Crowd } from './Crowd.ts';
import type { Plan } from './Plan.ts';
import { Renamers } from './Renamers.ts';
import type { Report } from './Report.ts';
import type { Rig } from './Rig.ts';
import { Storm } from './Storm.ts';

/** The commands that must be answered for each match and kill. A server that only limps stays below it. */
const LEAST_ANSWERS = 3;

export async function runChaos(rig: Rig, plan: Plan): Promise<Report> {
  const links = rig.ports.map((port) => new BadLink(port));
  const urls = await Promise.all(links.map((link) => link.open()));
  const crowd = new Crowd(urls, plan);
  const renamers = new Renamers(urls);
  const tally = await new Storm({ rig, links, crowd, renamers }, plan).run();
  const shortfall = Math.max(0, LEAST_ANSWERS * plan.matches * plan.kills - crowd.accepted);

  // A run that is bound to fail is not played out.
  if (!tally.stalledAfter && !plan.breakSaving) await crowd.finish(plan.patienceMs);
  for (const each of [crowd, ...links]) each.close();
  const store = await rig.openStore();
  const findings = await audit(store, crowd, renamers.names).finally(() => store.close());
  return {
    seed: plan.seed,
    matches: crowd.ledgers.length,
    ...tally,
    restarts: { redis: tally.faults.redisRestart, postgres: tally.faults.postgresRestart },
    crashes: rig.nodes.reduce((sum, node) => sum + node.crashes, 0),
    ...findings,
    shortfall,
  };
}
