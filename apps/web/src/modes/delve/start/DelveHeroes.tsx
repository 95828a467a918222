import { type HeroPick, keysOf } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import type { DelveRules } from '@lairlands/core/delve';
import { actionOf, describeAction } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { HeroCards } from '../../shared/heroes/HeroCards.tsx';
import { SkillLine } from '../../shared/heroes/SkillLine.tsx';

interface Props {
  readonly rules: DelveRules;
  /** The one hero of a daily Delve. */
  readonly only?: HeroKind;
  readonly busy: boolean;
  readonly onPick: (pick: HeroPick) => void;
}

/** The heroes as they set out. One click picks one. */
export function DelveHeroes({ rules: { fight }, only, busy, onPick }: Props): ReactNode {
  return (
    <HeroCards
      heroes={only ? [only] : keysOf(fight.heroes)}
      call="Delve as"
      statsOf={(hero) => ({ HP: fight.heroes[hero].hp, Dice: fight.heroes[hero].dice })}
      busy={busy}
      onPick={onPick}
    >
      {(kind) => (
        <SkillLine hero={kind}>
          {describeAction(
            fight,
            actionOf(fight, { kind, kit: { techniques: [], sharpened: [], relics: [] } }, 'skill'),
          )}
        </SkillLine>
      )}
    </HeroCards>
  );
}
