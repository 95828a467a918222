import { study, whyNotStudy } from '../arts/arts.ts';
import type { Draft } from '../Draft.ts';
import type { OrderRule, Orders } from './Order.ts';

export const learn: OrderRule<Orders['learn']> = {
  whyNot: (state, { art }) =>
    state.sides[state.active].studied === state.round ? 'studiedEnough' : whyNotStudy(state, art),

  carryOut(draft: Draft, { art }: Orders['learn']): void {
    study(draft, art);
    draft.setSide(draft.state.active, { studied: draft.state.round });
  },
};
