import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { study, whyNotStudy } from '../arts/arts.ts';
import { decreeOf } from '../arts/perks.ts';
import type { Draft } from '../Draft.ts';
import { incomeOf } from '../economy/income.ts';
import { figureOf } from '../events.ts';
import type { Conquest } from '../state.ts';
import { unitById } from '../units/units.ts';
import { disband } from './disband.ts';
import type { OrderRule, Orders } from './Order.ts';

export const decree: OrderRule<Orders['decree']> = {
  whyNot(state: Conquest, { unit, art }: Orders['decree']): RefusalCode | undefined {
    const row = decreeOf(state, state.active);
    if (!row) return 'notInRules';
    if (state.sides[state.active].decree) return 'decreeGiven';
    const { deed } = row;
    if (
      (unit !== undefined) !== (deed?.type === 'sacrifice') ||
      (art !== undefined) !== (deed?.type === 'oracle')
    )
      return 'wrongOffering';
    if (unit !== undefined) return disband.whyNot(state, { unit });
    if (art && deed?.type === 'oracle') return whyNotStudy(state, art, deed.share);
    return deed && incomeOf(state, state.active).gold.land === 0 ? 'nothingToHarvest' : undefined;
  },

  carryOut(draft: Draft, { unit, art }: Orders['decree']): void {
    const { active: side, sides } = draft.state;
    const { deed } = sure(decreeOf(draft.state, side), 'a decree');
    draft.setSide(side, { decree: 'force' });
    draft.tell({ type: 'decreed', side });
    if (deed?.type === 'oracle') study(draft, sure(art, 'an art'), deed.share);
    if (deed?.type === 'harvest')
      draft.reward(side, sides[side].capital, 'harvest', {
        gold: incomeOf(draft.state, side).gold.land * deed.times,
        glory: 0,
      });
    if (deed?.type === 'sacrifice') {
      const victim = unitById(draft.state, sure(unit, 'a unit'));
      draft.dismiss(victim);
      draft.tell({ type: 'sacrificed', unit: figureOf(victim) });
    }
  },
};
