import { counted, refuse } from '@lairlands/core';
import { type Action, type Fight, whyNotUse } from '@lairlands/core/fight';

/** Why an action can take none of the dice that are left, in a few words. */
export function hindranceOf(fight: Fight, action: Action, sealed: boolean): string | undefined {
  const reason = whyNotUse(fight, action);
  const rounds = (fight.resting[action.id] ?? 0) - fight.round;
  if (reason === 'actionUsed') return 'Used this round';
  if (reason === 'actionResting') return `${sealed ? 'Sealed' : 'Resting'} for ${counted(rounds, 'round')}`;
  if (reason === 'actionSpent') return 'Used for this fight';
  if (reason) return reason === 'tooWeak' ? 'Too few HP' : refuse(reason).message;
  const fits = fight.dice.length === 0 || fight.dice.some((die) => action.faces.includes(die));
  return fits ? undefined : 'No die fits';
}
