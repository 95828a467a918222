import { gameOf } from '@lairlands/core';
import { heroProfile, MONSTER_SKILL_CHANCE, monsterProfile, type Profile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { newest } from '../../settings/newest.ts';
import { Figures } from '../shared/Figures.tsx';
import { percent, span } from '../shared/numberText.ts';

function basics({ hitPoints, speed, chanceToHit, damage }: Profile): Record<string, string | number> {
  return { HP: hitPoints, Speed: speed, Hit: percent(chanceToHit), Damage: span(damage) };
}

function skillOf({ skill }: Profile): string {
  return `${skill.name}: ${skill.summary}`;
}

export function HuntRules(): ReactNode {
  const { heroes, monsters } = gameOf(newest('hunt')).rules;
  return (
    <section className="stack">
      <h2>Hunt</h2>
      <p>
        Each round your hero takes one turn for each time the monster’s speed fits into their own, and at
        least one. A turn is an attack or the hero’s skill. Then the monster attacks, and your hero may block.
        A wounded monster may heal after each blow. You can flee between rounds.
      </p>
      <Figures
        of={heroes.map((kind) => {
          const hero = heroProfile(kind);
          return {
            name: hero.title,
            picture: `figures/${kind}-blue`,
            numbers: { ...basics(hero), Block: percent(hero.chanceToBlock) },
            note: skillOf(hero),
          };
        })}
      />
      <p>{percent(MONSTER_SKILL_CHANCE)} of a monster’s attacks are its skill, unless the Hunt is classic.</p>
      <Figures
        of={monsters.map((kind) => {
          const monster = monsterProfile(kind);
          return {
            name: monster.title,
            picture: `figures/${kind}-monster`,
            numbers: {
              ...basics(monster),
              Heal: `${percent(monster.chanceToHeal)} for ${span(monster.healing)}`,
            },
            note: skillOf(monster),
          };
        })}
      />
    </section>
  );
}
