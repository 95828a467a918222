import { gameOf, type HeroPick } from '@lairlands/core';
import type { ReactNode } from 'react';
import { BattleHeroCards } from '../shared/heroes/BattleHeroCards.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import { PickPage } from '../shared/heroes/PickPage.tsx';
import { HeroChances } from '../shared/odds/HeroChances.tsx';

interface Props {
  readonly rules: number;
  readonly classic: boolean;
  readonly busy: boolean;
  readonly onPick: (pick: HeroPick) => void;
  /** The settings that can still be changed. */
  readonly children?: ReactNode;
}

export function HuntPick({ rules, classic, busy, onPick, children }: Props): ReactNode {
  const { heroes, monsters } = gameOf({ mode: 'hunt', rules }).rules;
  return (
    <PickPage
      title="Choose your hero"
      lead={<p>The dice choose your monster. A faster hero gets more turns each round.</p>}
      footer={
        <>
          <NameField />
          {children}
        </>
      }
    >
      <BattleHeroCards heroes={heroes} busy={busy} onPick={onPick}>
        {(hero) => <HeroChances monsters={monsters} hero={hero} classic={classic} />}
      </BattleHeroCards>
    </PickPage>
  );
}
