import { capitalised, says, thirdPerson, YOU } from '../../../grammar.ts';
import { ageOf, ageTitle } from '../ages/ages.ts';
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
  const own = state.sides[side].glory;
  const { ages, lastRound } = rulesOf(state);
  if (peril.remote) {
    const surprise = ages ? 'a strong blow' : `far more than ${glory} glory suggests`;
    return `${capitalised(enemy.name)} could win ${when[peril.after]} only if the fog hides ${surprise}.`;
  }
  const warning = `${capitalised(enemy.name)} may win ${when[peril.after]}`;
  if (ages) {
    const utmost = `${enemy.possessive} lead could reach ${peril.most - peril.least}`;
    return peril.type === 'glory'
      ? `${warning}: ${utmost}, and ${ages.decisiveLead} wins when the ${ageTitle(state, ageOf(state))} ends.`
      : `${warning}: the match ends, and ${utmost}.`;
  }
  const standing =
    peril.type === 'glory'
      ? `${glory} of ${state.gloryGoal} glory`
      : `round ${lastRound} is the last, at ${glory} glory to ${own}`;
  const unseen = state.seenBy === side ? ' under fog' : '';
  const gain = peril.most > glory ? `, with up to ${peril.most - glory} to come${unseen}` : '';
  return `${warning}: ${standing}${gain}.`;
}
