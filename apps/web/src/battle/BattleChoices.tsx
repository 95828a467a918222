import { refuse } from '@lairlands/core';
import { type Battle, type BattleChoice, heroProfile, whyNotChoose } from '@lairlands/core/battle';
import type { ComponentProps, ReactNode } from 'react';
import { Icon, iconOr } from '../art/Icon.tsx';
import { KeyButton } from '../frame/KeyButton.tsx';
import { percent, span } from '../heroes/figures.ts';

interface Props {
  readonly battle: Battle;
  /** What getting away is called here. */
  readonly leave: string;
  readonly busy: boolean;
  readonly onChoose: (choice: BattleChoice) => void;
}

export function BattleChoices({ battle, leave, busy, onChoose }: Props): ReactNode {
  const { chanceToHit, damage, skill, hitPoints } = heroProfile(battle.hero.kind);
  const wasted =
    battle.hero.hp === hitPoints &&
    skill.outcomes.every(({ effects }) => effects.every(({ type }) => type === 'mend'));
  const button = (choice: BattleChoice): ComponentProps<'button'> => {
    const reason = whyNotChoose(battle, choice);
    return {
      disabled: reason !== undefined,
      // Not `disabled`, which would throw away the keyboard's focus after every blow.
      'aria-disabled': busy || undefined,
      title: reason && refuse(reason).message,
      onClick: () => busy || onChoose(choice),
    };
  };
  return (
    <div className="battle-choices">
      <KeyButton hotkey="1" className="button main" {...button('attack')}>
        <Icon name="attack" />
        <span>
          Attack <small>{`${percent(chanceToHit)} for ${span(damage)}`}</small>
        </span>
      </KeyButton>
      <KeyButton hotkey="2" className="button display" {...button('skill')}>
        <Icon name={iconOr(`${battle.hero.kind}Skill`, 'swords')} />
        <span>
          {skill.name} <small>{wasted ? 'You are already at full health' : skill.summary}</small>
        </span>
      </KeyButton>
      <KeyButton hotkey="3" className="button" {...button('flee')}>
        <Icon name="flee" />
        <span>
          {leave} <small>Between rounds</small>
        </span>
      </KeyButton>
    </div>
  );
}
