import { type RefusalCode, refuse } from '@lairlands/core';
import {
  type BattleChoice,
  type Fighter,
  type HeroChoice,
  type HeroKind,
  heroProfile,
  mends,
  type Odds,
} from '@lairlands/core/battle';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { percent, span } from '../numberText.ts';
import { chanceText } from '../odds/chanceText.ts';
import styles from './BattleChoices.module.css';

interface Props<Choice extends BattleChoice> {
  readonly hero: Fighter<HeroKind> & { readonly maxHP?: number };
  readonly whyNot: (choice: Choice | HeroChoice) => RefusalCode | undefined;
  /** Getting away, where that is possible, and what it is called. */
  readonly leave?: { readonly choice: Choice; readonly label: string };
  /** The coach's, which may not have come yet. */
  readonly advice?: Partial<Odds>;
  readonly busy: boolean;
  /** It is the rival’s turn. */
  readonly waiting?: boolean;
  readonly onChoose: (choice: Choice | HeroChoice) => void;
}

export function BattleChoices<Choice extends BattleChoice = never>({
  hero,
  whyNot,
  leave,
  advice,
  busy,
  waiting,
  onChoose,
}: Props<Choice>): ReactNode {
  const { chanceToHit, damage, skill, hitPoints } = heroProfile(hero.kind);
  const wasted = hero.hp === (hero.maxHP ?? hitPoints) && mends(skill);
  const button = (choice: Choice | HeroChoice): ComponentProps<'button'> => {
    const reason = whyNot(choice);
    return {
      disabled: reason !== undefined,
      // Not `disabled`, which would throw away the keyboard's focus after every blow.
      'aria-disabled': busy || undefined,
      title: reason && refuse(reason).message,
      onClick: () => busy || onChoose(choice),
    };
  };
  const hint = (choice: HeroChoice): ReactNode => {
    const chance = advice?.choices?.[choice];
    const best = advice?.best === choice;
    return (
      chance !== undefined && (
        <span className={best ? clsx(styles.coachHint, styles.best) : styles.coachHint}>
          {best && 'Best · '}wins {chanceText(chance, 1)}
        </span>
      )
    );
  };
  return (
    <div
      className={leave ? styles.battleChoices : clsx(styles.battleChoices, styles.noEscape)}
      data-waiting={waiting || undefined}
    >
      <KeyButton hotkey="1" className="button main" {...button('attack')}>
        <Icon name="attack" />
        <span>
          Attack <small>{`${percent(chanceToHit)} for ${span(damage)}`}</small>
        </span>
        {hint('attack')}
      </KeyButton>
      <KeyButton hotkey="2" className="button display" {...button('skill')}>
        <Icon name={iconOr(`${hero.kind}Skill`, 'swords')} />
        <span>
          {skill.name} <small>{wasted ? 'You are already at full health' : skill.summary}</small>
        </span>
        {hint('skill')}
      </KeyButton>
      {leave && (
        <KeyButton hotkey="3" className="button" {...button(leave.choice)}>
          <Icon name="flee" />
          <span>
            {leave.label} <small>Between rounds</small>
          </span>
        </KeyButton>
      )}
    </div>
  );
}
