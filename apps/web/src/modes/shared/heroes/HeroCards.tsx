import type { HeroPick } from '@lairlands/core';
import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../../../art/Figure.tsx';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import { percent, span } from '../numberText.ts';
import styles from './HeroCards.module.css';
import { SkillLine } from './SkillLine.tsx';
import { type HeroStats, StatBars } from './StatBars.tsx';

interface Props {
  readonly heroes: readonly HeroKind[];
  readonly busy: boolean;
  readonly tint?: 'blue' | 'red';
  /** Whether speed counts in this mode. */
  readonly speed?: boolean;
  readonly onPick: (pick: HeroPick) => void;
  /** What else a hero's card says. */
  readonly children: (hero: HeroKind) => ReactNode;
}

function statsOf(hero: HeroKind, speedCounts: boolean): HeroStats {
  const { hitPoints, speed, damage, chanceToHit, chanceToBlock } = heroProfile(hero);
  return {
    HP: hitPoints,
    Damage: [damage.min + damage.max, span(damage)],
    ...(speedCounts && { Speed: speed }),
    Hit: [chanceToHit, percent(chanceToHit)],
    Block: [chanceToBlock, percent(chanceToBlock)],
  };
}

/** One click picks a hero for a Hunt or a Duel. */
export function HeroCards({ heroes, busy, tint = 'blue', speed = true, onPick, children }: Props): ReactNode {
  const name = useMatchSetup(({ heroName }) => heroName);
  const everyone = heroes.map((hero) => statsOf(hero, speed));
  return (
    <div className={clsx(styles.heroCards, tint)}>
      {heroes.map((hero) => {
        const { title, skill } = heroProfile(hero);
        const pick = (): void => {
          setUp({ hero });
          onPick({ hero, name });
        };
        return (
          <button
            key={hero}
            type="button"
            className={styles.heroCard}
            disabled={busy || whyNotName(name) !== undefined}
            onClick={pick}
          >
            <Figure kind={hero} tint={tint} className={styles.heroFigure} />
            <span className={clsx(styles.heroCall, 'display')}>
              <small>Fight as</small> {title}
            </span>
            <span className={styles.heroStats}>
              <StatBars of={statsOf(hero, speed)} among={everyone} />
            </span>
            <span className={styles.heroMore}>
              <SkillLine hero={hero}>{skill.summary}</SkillLine>
              {children(hero)}
            </span>
          </button>
        );
      })}
    </div>
  );
}
