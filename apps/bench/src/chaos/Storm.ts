import { setTimeout as sleep } from 'node:timers/promises';
import { type Dice, FairDice, MINUTE, oneOf } from '@lairlands/core';
import type { BadLink } from './BadLink.ts';
import type { Crowd } from './Crowd.ts';
import type { Fault } from './faults/Fault.ts';
import { forgetLastOrders } from './forgetLastOrders.ts';
import type { Plan } from './Plan.ts';
import type { Renamers } from './Renamers.ts';
import type { Tally } from './Report.ts';
import type { Rig } from './Rig.ts';
import { waitFor } from './waitFor.ts';

const SHARE_CUT = 0.1;
/** How long the clubs may take to hash their passwords and begin. */
const GATHER_MS = 5 * MINUTE;

export interface Targets {
  readonly rig: Rig;
  readonly links: readonly BadLink[];
  readonly crowd: Crowd;
  readonly renamers: Renamers;
}

/** Rounds of a fault, play, cut connections, a kill and play. The kill shows what the fault left unsaved. */
export class Storm {
  readonly #targets: Targets;
  readonly #plan: Plan;
  readonly #dice: Dice;
  readonly #tally: Tally = { kills: 0, cuts: 0, faults: {}, refusals: {}, skipped: {} };

  constructor(targets: Targets, plan: Plan) {
    this.#targets = targets;
    this.#plan = plan;
    this.#dice = new FairDice(plan.seed);
  }

  async run(): Promise<Tally> {
    const wanted = this.#targets.rig.faults.filter(({ name }) => this.#plan.faults.includes(name));
    for (const { name, obstacle } of wanted) if (obstacle) this.#tally.skipped[name] = obstacle;
    // The faults take turns with a round that has only the kill.
    const turns = [...wanted.filter(({ obstacle }) => !obstacle), undefined];
    await this.#awaitPlay('start');
    if (!this.#tally.stalledAfter) await this.#awaitClubs();
    for (let round = 0; round < this.#plan.kills && !this.#tally.stalledAfter; round++) {
      const rename = await this.#targets.renamers.prepare();
      await rename();
      const fault = turns[round % turns.length];
      if (fault) await this.#inject(fault);
      if (!this.#tally.stalledAfter) await this.#kill();
    }
    return this.#tally;
  }

  /** Nobody renames from here to the kill: running a failed statement again could mend what it left behind. */
  async #inject(fault: Fault): Promise<void> {
    const { faults, refusals } = this.#tally;
    const rename = await this.#targets.renamers.prepare();
    await fault.inject(async () => {
      // However long a server waits for its store, the fault lasts until it has answered the renames.
      const [refused] = await Promise.all([rename(), sleep(this.#dice.between(...fault.lastsMs))]);
      refusals[fault.name] = (refusals[fault.name] ?? 0) + refused;
    });
    faults[fault.name] = (faults[fault.name] ?? 0) + 1;
    await this.#awaitPlay(fault.name);
  }

  async #kill(): Promise<void> {
    const { rig, links } = this.#targets;
    for (const link of links) this.#tally.cuts += await link.cut(SHARE_CUT, this.#dice);
    await sleep(this.#dice.between(0, 400));
    const node = oneOf(this.#dice, rig.nodes);
    await node.stop();
    this.#tally.kills++;
    if (this.#plan.breakSaving) {
      const store = await rig.openStore();
      await forgetLastOrders(store).finally(() => store.close());
    }
    await node.start();
    await this.#awaitPlay('kill');
  }

  /** Or a short storm would be over before the accounts were made. */
  async #awaitClubs(): Promise<void> {
    const { clubs } = this.#plan;
    if (!(await waitFor(() => this.#targets.crowd.tournamentsBegun >= clubs, GATHER_MS)))
      this.#tally.stalledAfter = 'start';
  }

  /** Waits for a few answers a match. With less than one, play has not come back. */
  async #awaitPlay(after: Tally['stalledAfter']): Promise<void> {
    const { crowd } = this.#targets;
    const { matches, patienceMs } = this.#plan;
    const before = crowd.accepted;
    const wanted = matches * this.#dice.between(3, 8);
    await waitFor(() => crowd.accepted - before >= wanted, patienceMs);
    if (crowd.accepted - before < matches) this.#tally.stalledAfter = after;
  }
}
