import type { HeroPick } from '@lairlands/core';
import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../../../art/Figure.tsx';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import styles from './HeroCards.module.css';
import { type HeroStats, StatBars } from './StatBars.tsx';

interface Props {
  readonly heroes: readonly HeroKind[];
  readonly busy: boolean;
  readonly tint?: 'blue' | 'red';
  /** The words before a hero's title. */
  readonly call?: string;
  readonly statsOf: (hero: HeroKind) => HeroStats;
  readonly onPick: (pick: HeroPick) => void;
  /** What else a hero's card says. */
  readonly children: (hero: HeroKind) => ReactNode;
}

/** One click picks a hero. */
export function HeroCards({
  heroes,
  busy,
  tint = 'blue',
  call = 'Fight as',
  statsOf,
  onPick,
  children,
}: Props): ReactNode {
  const name = useMatchSetup(({ heroName }) => heroName);
  const everyone = heroes.map(statsOf);
  return (
    <div className={clsx(styles.heroCards, tint)}>
      {heroes.map((hero) => {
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
              <small>{call}</small> {heroProfile(hero).title}
            </span>
            <span className={styles.heroStats}>
              <StatBars of={statsOf(hero)} among={everyone} />
            </span>
            <span className={styles.heroMore}>{children(hero)}</span>
          </button>
        );
      })}
    </div>
  );
}
