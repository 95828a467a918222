import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { ageOf, ageTitle, roundsLeftInAge } from '@lairlands/core/conquest/ages';
import { decreeOf } from '@lairlands/core/conquest/arts';

export type DecreeState = 'Ready' | 'Last chance' | 'In force' | 'Spent';

/** A decree that does all it does at once is never said to be in force. */
export function decreeStateOf(state: Conquest, side: Side): DecreeState {
  const { decree } = state.sides[side];
  if (decree) return decree === 'force' && decreeOf(state, side)?.perks.length ? 'In force' : 'Spent';
  return roundsLeftInAge(state) === 0 && state.active === side && !state.outcome ? 'Last chance' : 'Ready';
}

export function describeDecreeState(state: Conquest, side: Side): string {
  const age = ageOf(state);
  const again = age < (rulesOf(state).ages?.list.length ?? 0) ? ` until the ${ageTitle(state, age + 1)}` : '';
  const words: Record<DecreeState, string> = {
    Ready: 'Ready, once an age',
    'Last chance': 'Ready, and lost if not given this turn',
    'In force': 'In force this turn',
    Spent: `Spent${again}`,
  };
  return words[decreeStateOf(state, side)];
}
