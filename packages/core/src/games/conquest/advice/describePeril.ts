import { capitalised, says, thirdPerson, YOU } from '../../../grammar.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side } from '../state.ts';
import type { Peril, Reckoning } from './perils.ts';

/** Tells a peril of `side` to the player of `reader`, or in neutral words when there is none. */
export function describePeril(peril: Peril, state: Conquest, side: Side, reader?: Side): string {
  const victim = side === reader ? YOU : thirdPerson(capitalised(side));
  const enemy = enemyOf(side) === reader ? YOU : thirdPerson(capitalised(enemyOf(side)));
  const nextTurn = `when ${enemy.possessive} next turn begins`;

  if (peril.type === 'siege') {
    const when = peril.turnsLeft === 1 ? nextTurn : `in ${peril.turnsLeft} turns`;
    return `${capitalised(victim.possessive)} capital is occupied. Unless it is freed, it falls ${when}.`;
  }
  if (peril.type === 'seizure') {
    const places = peril.places.map((at) => state.cities[at]?.name ?? `the shrine at ${at}`).join(' and ');
    return `${says(victim, 'lose')} ${places} if still occupied ${nextTurn}.`;
  }
  const when: Record<Reckoning, string> = {
    ownTurn: 'when this turn ends',
    enemyTurn: `before ${victim.possessive} next turn`,
    ownNextTurn: `when ${victim.possessive} next turn ends`,
  };
  const { glory } = state.sides[enemyOf(side)];
  if (peril.remote)
    return `${capitalised(enemy.name)} could win ${when[peril.after]} only if the fog hides far more than ${glory} glory suggests.`;
  const standing =
    peril.type === 'glory' && state.gloryGoal
      ? `${glory} of ${state.gloryGoal} glory`
      : `round ${rulesOf(state).lastRound} is the last, at ${glory} glory to ${state.sides[side].glory}`;
  const unseen = state.seenBy === side ? ' under fog' : '';
  const gain = peril.most > glory ? `, with up to ${peril.most - glory} to come${unseen}` : '';
  return `${capitalised(enemy.name)} may win ${when[peril.after]}: ${standing}${gain}.`;
}
