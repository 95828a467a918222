import { capitalised } from '@lairlands/core';
import {
  describeDuelAction,
  describeLastPool,
  duelActionOf,
  heroAt,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import type { PoolState } from '../editions.ts';
import type { Card, Held } from './holding.ts';
import { isBetweenTurns } from './isBetweenTurns.ts';
import { meaningsOf } from './meanings.ts';
import { recapOf, shortName } from './recap.ts';
import { takesIn } from './takesIn.ts';

/** A card's whole text, with what its conditions mean. */
function cardText(state: PoolState, { seat, action: id }: Card): string {
  const { game: duel } = state.view;
  const action = duelActionOf(poolDuelRulesOf(duel), heroAt(duel, seat).kind, id);
  const owner = shortName(state, seat);
  const meanings = meaningsOf(action).map(({ condition, text }) => `${capitalised(condition)}: ${text}`);
  return [`${owner ? `${owner}’s ` : ''}${action.title}: ${describeDuelAction(action)}`, ...meanings].join(
    ' ',
  );
}

/** The most pressing thing to say over the pool. `news` is in the chronicle too, and so is read out already. */
export function promptOf(state: PoolState, held: Held): { text: string; news?: true } {
  const { view, viewer, chronicle } = state;
  const { game: duel, place } = view;
  if (held.card) return { text: cardText(state, held.card) };
  const takes = takesIn(chronicle);
  const last = takes.findLast(
    ({ serial }) => serial > chronicle.findLastIndex(({ type }) => type === 'draftBegan'),
  );
  const rules = poolDuelRulesOf(duel);
  if (duel.pool === rules.lastPool && (duel.dice.length === 0 || chronicle.at(-1)?.type === 'poolRolled'))
    return { text: describeLastPool(rules) };
  if (place && !isBetweenTurns(duel) && heroAt(duel, duel.active).stunned > 0)
    return { text: 'You are Stunned, and must take the lowest die.' };
  const face = held.die === undefined ? undefined : duel.dice[held.die];
  if (face)
    return {
      text: place ? `Give the ${face} to one of your actions.` : `The cards show what the ${face} would do.`,
    };
  if (place && !takes.some(({ take }) => take.who === viewer))
    return { text: 'Choose a die, and see what it is worth to each of you.' };
  if (last) return { text: recapOf(state, last), news: true };
  return { text: place ? 'Choose a die.' : `${shortName(state, duel.active) ?? 'You'} will take first.` };
}
