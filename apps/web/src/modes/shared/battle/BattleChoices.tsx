import {
  type Fighter,
  type HeroChoice,
  type HeroKind,
  heroProfile,
  mends,
  type Odds,
} from '@lairlands/core/battle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { chanceText } from '../../../ui/chanceText.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { percent, span } from '../numberText.ts';
import styles from './BattleChoices.module.css';
import type { ChoiceButton } from './useChoices.ts';

interface Props {
  readonly hero: Fighter<HeroKind> & { readonly maxHP?: number; readonly healsLeft?: number };
  readonly button: ChoiceButton<HeroChoice>;
  /** The coach's, which may not have come yet. */
  readonly advice?: Partial<Odds>;
}

/** A hero's action cards. */
export function BattleChoices({ hero, button, advice }: Props): ReactNode {
  const { chanceToHit, damage, skill, hitPoints } = heroProfile(hero.kind);
  const wasted = hero.hp === (hero.maxHP ?? hitPoints) && mends(skill);
  const uses = hero.healsLeft === undefined ? '' : ` (${hero.healsLeft} left)`;
  const card = (
    choice: HeroChoice,
    hotkey: string,
    icon: IconName,
    name: string,
    effect: string,
  ): ReactNode => {
    const chance = advice?.choices?.[choice];
    const best = advice?.best === choice;
    return (
      <KeyButton
        hotkey={hotkey}
        className={styles.action}
        data-choice={choice}
        data-best={best || undefined}
        {...button(choice)}
      >
        <span className="display">
          <Icon name={icon} /> {name}
        </span>{' '}
        <small>{effect}</small>
        {chance !== undefined && (
          <span className={clsx(styles.coachHint, best && styles.best)}>
            {best && 'Best · '}wins {chanceText(chance, 1)}
          </span>
        )}
      </KeyButton>
    );
  };
  return (
    <>
      {card('attack', '1', `${hero.kind}Attack`, 'Attack', `${percent(chanceToHit)} for ${span(damage)}`)}
      {card(
        'skill',
        '2',
        `${hero.kind}Skill`,
        skill.name,
        (wasted ? 'Already at full health' : skill.summary) + uses,
      )}
    </>
  );
}

/** Getting away, by whatever name the mode has for it. */
export function LeaveButton({ label, button }: { label: string; button: ChoiceButton<'flee'> }): ReactNode {
  return (
    <KeyButton hotkey="3" className="button" {...button('flee')}>
      <Icon name="flee" /> {label}
    </KeyButton>
  );
}
