import { type Battle, heroProfile, MONSTER_SKILL_CHANCE, monsterProfile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { percent, span } from '../numberText.ts';
import arenaStyles from './Arena.module.css';
import styles from './BattleStage.module.css';
import { Combatant } from './Combatant.tsx';
import { HeroFacts } from './HeroFacts.tsx';
import { StageMiddle } from './StageMiddle.tsx';

export function BattleStage({ battle, tint }: { battle: Battle; tint: 'blue' | 'red' }): ReactNode {
  const hero = heroProfile(battle.hero.kind);
  const monster = monsterProfile(battle.monster.kind);

  const { turnsLeft, turnsTaken, result } = battle;
  const turns = Array.from({ length: turnsTaken + turnsLeft }, (_, turn) => turn);
  return (
    <div className={arenaStyles.stage}>
      <Combatant
        who="hero"
        side="left"
        fighter={battle.hero}
        title={hero.title}
        maxHP={hero.hitPoints}
        tint={tint}
      >
        <HeroFacts profile={hero} />
      </Combatant>
      <StageMiddle>
        {!result && (
          <>
            <span className="label">
              {turnsLeft} {turnsLeft === 1 ? 'turn' : 'turns'} left
            </span>
            <span className={styles.pips}>
              {turns.map((turn) => (
                <i key={turn} className={turn < turnsTaken ? styles.spent : undefined} />
              ))}
            </span>
          </>
        )}
      </StageMiddle>
      <Combatant
        who="monster"
        side="right"
        fighter={battle.monster}
        title={monster.title}
        maxHP={monster.hitPoints}
        tint="monster"
      >
        <p>
          {span(monster.damage)} damage · hits {percent(monster.chanceToHit)} · heals {span(monster.healing)}{' '}
          ({percent(monster.chanceToHeal)})
        </p>
        {battle.monsterSkills ? (
          <p>
            <b>{monster.skill.name}</b> ({percent(MONSTER_SKILL_CHANCE)} of attacks): {monster.skill.summary}
          </p>
        ) : (
          <p>No skill in a classic Hunt</p>
        )}
      </Combatant>
    </div>
  );
}
