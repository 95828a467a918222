import type { HeroPick } from '@lairlands/core';
import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import { percent, span } from '../numberText.ts';
import styles from './HeroCards.module.css';
import { HeroFace } from './HeroFace.tsx';

interface Props {
  readonly heroes: readonly HeroKind[];
  readonly busy: boolean;
  readonly className?: string;
  readonly tint?: 'blue' | 'red';
  /** Whether speed counts in this mode. */
  readonly speed?: boolean;
  readonly onPick: (pick: HeroPick) => void;
  /** What else a hero's card says. */
  readonly children: (hero: HeroKind) => ReactNode;
}

/** One click picks a hero for a Hunt or a Duel. */
export function HeroCards({
  heroes,
  busy,
  className,
  tint = 'blue',
  speed: speedCounts = true,
  onPick,
  children,
}: Props): ReactNode {
  const name = useMatchSetup(({ heroName }) => heroName);
  return (
    <div className={clsx('cards', styles.hunterCards, className)}>
      {heroes.map((hero) => {
        const { title, hitPoints, speed, damage, chanceToHit, chanceToBlock, skill } = heroProfile(hero);
        const stats = [
          { HP: hitPoints, Damage: span(damage) },
          { ...(speedCounts && { Speed: speed }), Hit: percent(chanceToHit), Block: percent(chanceToBlock) },
        ] as const;
        const pick = (): void => {
          setUp({ hero });
          onPick({ hero, name });
        };
        return (
          <button
            key={hero}
            type="button"
            className="card panel"
            disabled={busy || whyNotName(name) !== undefined}
            onClick={pick}
          >
            <HeroFace kind={hero} tint={tint} stats={stats} skill={skill.summary} />
            {children(hero)}
            <span className="button">Fight as {title}</span>
          </button>
        );
      })}
    </div>
  );
}
