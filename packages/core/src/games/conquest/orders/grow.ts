import type { Draft } from '../Draft.ts';
import type { Gift } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side } from '../state.ts';
import type { OrderRule, Orders } from './Order.ts';

/** The gifts of which a side has yet to choose one, for a lair that its hero has cleared. They keep. */
export function giftsOnOffer(state: Conquest, side: Side): readonly Gift[] {
  const { hero, level = 0, gifts = [] } = state.sides[side];
  return (level > gifts.length && rulesOf(state).forays?.gifts[hero.kind][gifts.length]) || [];
}

export const grow: OrderRule<Orders['grow']> = {
  whyNot: (state, { gift }) =>
    giftsOnOffer(state, state.active).some(({ technique }) => technique === gift) ? undefined : 'noSuchOffer',

  carryOut(draft: Draft, { gift }: Orders['grow']): void {
    const { active: side, sides } = draft.state;
    draft.setSide(side, { gifts: [...(sides[side].gifts ?? []), gift] });
    draft.tell({ type: 'grew', side, gift });
  },
};
