import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import type { Conquest } from '../state.ts';
import { unitById } from '../units/units.ts';
import { type OrderRule, type Orders, ownUnit } from './Order.ts';

export const disband: OrderRule<Orders['disband']> = {
  whyNot(state: Conquest, order: Orders['disband']): RefusalCode | undefined {
    const unit = ownUnit(state, order.unit);
    if (!unit) return 'noSuchUnit';
    return unit.kind === 'hero' ? 'heroStays' : undefined;
  },

  carryOut(draft: Draft, order: Orders['disband']): void {
    const unit = unitById(draft.state, order.unit);
    draft.dismiss(unit);
    draft.tell({ type: 'disbanded', unit: figureOf(unit) });
  },
};
