import type { HeroPick } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';
import { whyNotName } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { percent, span } from '../heroes/figures.ts';
import { HeroFace } from '../heroes/HeroFace.tsx';
import { prefer, usePreferences } from '../preferences.ts';
import './hunt.css';

export function HunterCards({
  busy,
  onPick,
}: {
  busy: boolean;
  onPick: (pick: HeroPick) => void;
}): ReactNode {
  const name = usePreferences(({ heroName }) => heroName);
  return (
    <div className="cards hunter-cards">
      {HERO_KINDS.map((hero) => {
        const { title, hitPoints, speed, damage, chanceToHit, chanceToBlock, skill } = heroProfile(hero);
        const stats = [
          { HP: hitPoints, Damage: span(damage) },
          { Speed: speed, Hit: percent(chanceToHit), Block: percent(chanceToBlock) },
        ] as const;
        const pick = (): void => {
          prefer({ hero });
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
            <HeroFace kind={hero} tint="blue" stats={stats} skill={skill.summary} />
            <span className="button">Fight as {title}</span>
          </button>
        );
      })}
    </div>
  );
}
