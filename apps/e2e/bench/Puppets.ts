import { think } from '@lairlands/bots';
import { Client } from '@lairlands/client';
import { whyNot } from '@lairlands/core/conquest';
import { plansOf } from '@lairlands/core/conquest/advice';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { destinations, isMilitary, mayMove, unitsOf } from '@lairlands/core/conquest/units';
import { dangerOf, wildsOf } from '@lairlands/core/conquest/wilds';
import { button, pick } from '../test/fixtures.ts';

/** Gives the orders of both sides of a Conquest, while a page shows it as blue. */
export class Puppets {
  static async behind(page, server, size = 17) {
    await page.goto('/conquest');
    for (const name of [`${size} × ${size}`, 'No clock']) await page.getByRole('radio', { name }).check();
    await button(page, 'Create the match').click();
    const code = (await page.getByLabel('Link to this match').inputValue()).split('/').at(-1);
    const [{ value: token }] = await page.context().cookies();
    const clients = [new Client({ url: server.url, token }), new Client({ url: server.url })];
    const tables = [(await clients[0].watch(code, 0)).table, (await clients[1].watch(code)).table];
    await tables[1].join();
    await tables[1].pick({ faction: 'aztecs', hero: 'paladin', name: 'Rex' });
    await pick(page, 'Greeks', 'Warrior', 'Ada');
    await Promise.all(tables.map((table) => table.until(({ view }) => view.game)));
    return Object.assign(new Puppets(), { clients, tables, mover: tables[0] });
  }

  get state() {
    return this.mover.state.view.game;
  }

  /** Catches up, and turns to the side whose turn it is. */
  async sync() {
    await Promise.all(this.tables.map((table) => table.sync()));
    this.mover = this.tables.find((table) => table.state.view.place) ?? this.mover;
  }

  /** Plays a turn as a Knight would, and calls `watch` after each order. */
  async playTurn(watch = () => {}) {
    await this.sync();
    const { active } = this.state;
    const goesOn = () => this.state.active === active && !this.state.outcome;
    while (goesOn()) {
      for (const order of think({ mode: 'conquest', level: 'knight', view: this.state, seed: 'look' })) {
        const { ok } = await this.mover.order(order);
        if (ok) await watch();
        if (!ok || !goesOn()) break;
      }
    }
    await this.sync();
  }

  soldiersOf(side) {
    return unitsOf(this.state, side).filter(isMilitary);
  }

  /** Spends a turn on recruits: Workers, who cost no upkeep and pay for more, and for blue Warriors up to `soldiers`. */
  async muster(soldiers) {
    if (this.state.outcome) throw new Error('The match ended before the armies were mustered.');
    const side = this.state.active;
    for (const { id } of this.soldiersOf(side)) await this.strikeWild(id);
    for (const { id, kind } of unitsOf(this.state, side))
      if (kind === 'worker') await this.mover.order({ type: 'assign', unit: id, duty: { type: 'work' } });
    for (const at of citiesOf(this.state, side)) {
      const kind = side === 'blue' && this.soldiersOf(side).length < soldiers ? 'warrior' : 'worker';
      const order = { type: 'recruit', at, kind };
      if (!whyNot(this.state, order)) await this.mover.order(order);
    }
    for (const { id } of unitsOf(this.state, side)) await this.stepAside(id);
    await this.mover.order({ type: 'endTurn' });
    await this.sync();
  }

  async strikeWild(id) {
    const plans = plansOf(this.state, this.state.units[id], false);
    const plan = wildsOf(this.state)
      .map(({ at }) => plans.get(at))
      .find(Boolean);
    for (const order of [plan?.move, plan?.action]) if (order) await this.mover.order(order);
  }

  /** To a safe tile of its own, so that every unit is drawn. */
  async stepAside(id) {
    const { state } = this;
    const unsafe = wildsOf(state).flatMap((wild) => dangerOf(state, wild));
    const isFree = (at) => !state.stacks[at] && !state.cities[at] && !unsafe.includes(at);
    const at = mayMove(state.units[id]) && destinations(state, state.units[id]).find(isFree);
    if (at) await this.mover.order({ type: 'move', unit: id, at });
  }

  close() {
    for (const client of this.clients) client.close();
  }
}
