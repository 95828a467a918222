import { capitalised } from '@lairlands/core';
import {
  describeDuelAction,
  describeLastPool,
  duelActionOf,
  heroAt,
  poolDuelRulesOf,
  withinReach,
} from '@lairlands/core/duel/pool';
import { does } from '../../../match/tableTalk.ts';
import type { PoolState } from '../editions.ts';
import { ownerOf } from '../naming.ts';
import type { Card, Held } from './holding.ts';
import { meaningsOf } from './meanings.ts';
import { headStartOf, recapOf, shortName, sideName, tell } from './recap.ts';
import { type Told, takesIn } from './takesIn.ts';

/** A card's whole text, with what its conditions mean. */
function cardText(state: PoolState, { seat, action: id }: Card): string {
  const { game: duel } = state.view;
  const action = duelActionOf(poolDuelRulesOf(duel), heroAt(duel, seat).kind, id);
  const owner = shortName(state, seat);
  const meanings = meaningsOf(action).map(({ condition, text }) => `${capitalised(condition)}: ${text}`);
  const text = describeDuelAction(action, { by: ownerOf(state, seat) });
  return [`${owner ? `${owner}’s ` : ''}${action.title}: ${text}`, ...meanings].join(' ');
}

/** The last take of this bout. */
function lastTake({ chronicle }: PoolState): Told | undefined {
  const draft = chronicle.findLastIndex(({ type }) => type === 'draftBegan');
  return takesIn(chronicle, Math.max(0, draft)).at(-1);
}

/** What a player on turn has to be told, if anything. */
function reminderOf({ view: { game: duel }, viewer, chronicle }: PoolState): string | undefined {
  if (heroAt(duel, duel.active).stunned > 0) return 'You are Stunned, and must take the lowest die.';
  const hasTaken = chronicle.some((event) => event.type === 'taken' && event.who === viewer);
  return hasTaken
    ? undefined
    : `Choose a die. Its tag is the most damage that it would give ${sideName(1 - duel.active)}.`;
}

/** The most pressing thing to say over the pool. `news` is in the chronicle too, and so is read out already. */
export function promptOf(state: PoolState, held: Held): { text: string; news?: true } {
  const { game: duel, place } = state.view;
  if (held.card) return { text: cardText(state, held.card) };
  const face = held.die === undefined ? undefined : duel.dice[held.die];
  if (face) {
    const takeable = place && withinReach(duel, duel.active).includes(face);
    return {
      text: takeable
        ? `Give the ${face} to one of your actions.`
        : `The cards show what the ${face} would do.`,
    };
  }
  const rules = poolDuelRulesOf(duel);
  if (
    duel.pool === rules.lastPool &&
    (duel.dice.length === 0 || state.chronicle.at(-1)?.type === 'poolRolled')
  )
    return { text: describeLastPool(rules) };
  const last = lastTake(state);
  const reminder = place && reminderOf(state);
  if (reminder) return { text: last ? `${tell(state, last.take)} ${reminder}` : reminder };
  if (last) return { text: recapOf(state, last), news: true };
  return { text: `${does(shortName(state, duel.active), 'take')} first. ${headStartOf(state)}`, news: true };
}
