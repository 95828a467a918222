import { whyNot } from '@lairlands/core/conquest';
import { plansOf } from '@lairlands/core/conquest/advice';
import { whyNotFound } from '@lairlands/core/conquest/economy';
import { Atlas, stepsBetween } from '@lairlands/core/conquest/map';
import {
  destinations,
  hasMonster,
  inReach,
  isOccupied,
  unitsAt,
  unitsOf,
} from '@lairlands/core/conquest/units';
import { button, settled, tile } from './fixtures.ts';

/** Plays one side by clicks. The map is random, so it steers by what `table` sees. */
export class Commander {
  constructor(page, side, table) {
    Object.assign(this, { page, side, table });
  }

  get state() {
    return this.table.state.view.game;
  }

  unit(kind) {
    return unitsOf(this.state, this.side).find((unit) => unit.kind === kind);
  }

  async click(locator) {
    await locator.click();
    await settled(this.page);
    await this.table.sync();
  }

  /** Each click on a tile selects the next unit of its stack. */
  async select(kind) {
    const { at } = this.unit(kind);
    const title = kind === 'hero' ? this.state.sides[this.side].hero.name : kind;
    await tile(this.page, at).press('Escape');
    do await tile(this.page, at).click();
    while (
      !(await this.page
        .getByRole('region', { name: 'Selected unit' })
        .getByRole('heading', { name: title })
        .isVisible())
    );
  }

  /** Selects the unit and takes it one move along the way to the nearest tile that `isGoal`. */
  async walk(kind, isGoal) {
    await this.select(kind);
    const { state, side } = this;
    const unit = this.unit(kind);
    const ways = Atlas.of(state).ways(unit.at, (at) => hasMonster(state, at) || isOccupied(state, at, side));
    const moves = [unit.at, ...destinations(state, unit)];
    let to = [...ways.keys()].find(isGoal);
    // A raider may bar the way, but it moves on.
    if (!to && state.wilds) return;
    if (!to) throw new Error(`The ${kind} has no way to its goal.`);
    while (!moves.includes(to)) to = ways.get(to);
    if (to === unit.at) return;

    if (plansOf(state, unit, false).has(to)) return this.click(button(this.page, `Move onto ${to}`));
    await this.click(tile(this.page, to));
    if (state.cities[to]?.owner === side || unitsAt(state, to).some((other) => other.side === side))
      await this.click(button(this.page, /^Move .* here/));
  }

  async found() {
    const isSite = (at) => !whyNotFound(this.state, at, this.side);
    await this.walk('settler', isSite);
    if (isSite(this.unit('settler').at)) await this.click(button(this.page, 'Found a city'));
  }

  async improve() {
    await this.select('worker');
    await this.click(button(this.page, /^Build a/));
  }

  async recruit(kind) {
    const at = this.state.sides[this.side].capital;
    if (whyNot(this.state, { type: 'recruit', at, kind })) return;
    await tile(this.page, at).press('Escape');
    await tile(this.page, at).click();
    await this.click(button(this.page, new RegExp(`^${kind} \\d+ gold`, 'i')));
  }

  /** Tells whether the Archer got its shot. */
  async shoot(target) {
    await this.walk('archer', (at) => inReach(at, target, 2));
    if (!inReach(this.unit('archer').at, target, 2)) return false;
    await this.click(tile(this.page, target));
    return true;
  }

  /** Walks to an open lair that is no Ogre's, and tells whether a fight began. */
  async challenge() {
    const lairBeside = (at) =>
      Object.entries(this.state.lairs).find(
        ([lair, { monster, opens }]) =>
          stepsBetween(lair, at) === 1 && monster.kind !== 'ogre' && opens === 1,
      )?.[0];
    await this.walk('hero', lairBeside);
    const lair = lairBeside(this.unit('hero').at);
    if (lair) await this.click(tile(this.page, lair));
    return lair !== undefined;
  }
}
