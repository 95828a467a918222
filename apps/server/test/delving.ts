import { DELVERS } from '@lairlands/bots/delve';
import { FairDice } from '@lairlands/core';
import { legalOrders } from '@lairlands/core/delve';
import { expect } from 'vitest';
import { tableOf } from './testServer.ts';

export const NONCE = 'ab'.repeat(8);

/** Seeds that differ from one another, and are the same in every run of a test. */
export function seeds(name = 'delve') {
  const dice = new FairDice(name);
  return () => Array.from({ length: 64 }, () => dice.between(0, 15).toString(16)).join('');
}

export async function delveOf(client, { hero = 'warrior', ...settings } = {}) {
  const { match } = await client.createMatch({ mode: 'delve', listed: true, ...settings });
  const table = await tableOf(client, match);
  await table.pick({ hero, name: 'Ada' }, NONCE);
  return table;
}

export async function dailyOf(client, nonce = NONCE) {
  const table = await tableOf(client, (await client.beginDaily()).match);
  await table.pick({ hero: table.state.view.options.daily.hero, name: 'Ada' }, nonce);
  return table;
}

/** Plays well until the run ends or passes `stop`. */
export async function playOn(table, stop = () => false) {
  const dice = new FairDice('play');
  while (!table.state.view.outcome && !stop(table.state.view.game))
    for (const order of DELVERS.planner(table.state.view.game, dice))
      expect(await table.order(order)).toMatchObject({ ok: true });
  return table;
}

/** Gives up at the doors, with that many rooms behind. */
export async function giveUpAfter(table, rooms = 0) {
  await playOn(table, ({ visits, stage }) => visits.length >= rooms && stage.type === 'doors');
  await table.order({ type: 'giveUp' });
  return table;
}

/** Every hero can guard with any die, and that rolls nothing. */
export function guardOrder({ state }) {
  return legalOrders(state.view.game).find(({ action }) => action === 'guard');
}
