import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import type { ComponentProps, ReactNode } from 'react';
import { percent, span } from '../numberText.ts';
import { HeroCards } from './HeroCards.tsx';
import { SkillLine } from './SkillLine.tsx';
import type { HeroStats } from './StatBars.tsx';

interface Props extends Omit<ComponentProps<typeof HeroCards>, 'statsOf'> {
  /** Whether speed counts in this mode. */
  readonly speed?: boolean;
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

/** The heroes as they fight in a Hunt or a Duel. */
export function BattleHeroCards({ speed = true, children, ...rest }: Props): ReactNode {
  return (
    <HeroCards {...rest} statsOf={(hero) => statsOf(hero, speed)}>
      {(hero) => (
        <>
          <SkillLine hero={hero}>{heroProfile(hero).skill.summary}</SkillLine>
          {children(hero)}
        </>
      )}
    </HeroCards>
  );
}
