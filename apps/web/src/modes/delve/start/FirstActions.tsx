import type { HeroKind } from '@lairlands/core/battle';
import { describeAction, type FightRules, plainActionOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionLines } from '../../shared/dice/ActionLines.tsx';

/** The Attack, Guard and skill that a hero sets out with. */
export function FirstActions({ rules, hero }: { rules: FightRules; hero: HeroKind }): ReactNode {
  const actions = (['attack', 'guard', 'skill'] as const).map((id) => plainActionOf(rules, hero, id));
  return <ActionLines hero={hero} actions={actions} describe={(action) => describeAction(rules, action)} />;
}
