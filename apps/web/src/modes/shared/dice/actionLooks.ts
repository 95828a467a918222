import type { HeroKind } from '@lairlands/core/battle';
import type { Action, ActionId, Condition } from '@lairlands/core/fight';
import type { IconName } from '../../../art/Icon.tsx';

/** What colours an icon or a number. Tone.module.css has the colours. */
export type Tone = Condition | 'harm' | 'guard' | 'heal' | 'dice' | 'plain';

/** The home row, in the order of the cards. */
export const ACTION_KEYS = ['A', 'S', 'D', 'F', 'G', 'H'];

/** Without a hero, Attack and the skill get icons that suit any. */
export function iconOfAction(id: ActionId, hero?: HeroKind): IconName {
  if (id === 'attack') return hero ? `${hero}Attack` : 'attack';
  if (id === 'skill') return hero ? `${hero}Skill` : 'glory';
  return id;
}

/** By the most telling thing that it does. */
export function toneOfAction({ effects }: Action): Tone {
  for (const effect of effects) if (effect.type === 'afflict') return effect.condition;
  const does = (type: string): boolean => effects.some((effect) => effect.type === type);
  if (does('strike')) return 'harm';
  if (does('heal')) return 'heal';
  return effects.every(({ type }) => type === 'guard') ? 'guard' : 'dice';
}

/** The die that lies on an action until the next roll. One that repeats keeps none. */
export function dieOn(
  { id, repeats }: Action,
  spent: readonly { readonly die: number; readonly action: ActionId }[],
): number | undefined {
  return repeats ? undefined : spent.find(({ action }) => action === id)?.die;
}
