import { type Battle, heroProfile, MONSTER_SKILL_CHANCE, monsterProfile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import { KeyButton } from '../frame/KeyButton.tsx';
import { percent, span } from '../heroes/figures.ts';
import { skipAhead, useMatch } from '../match/matchStore.ts';
import { Combatant } from './Combatant.tsx';
import './battle.css';

export function BattleStage({ battle, tint }: { battle: Battle; tint: 'blue' | 'red' }): ReactNode {
  const hero = heroProfile(battle.hero.kind);
  const monster = monsterProfile(battle.monster.kind);
  const playing = useMatch((match) => match.playing);
  const { turnsLeft, turnsTaken, result } = battle;
  const turns = Array.from({ length: turnsTaken + turnsLeft }, (_, turn) => turn);
  return (
    <div className="stage">
      <Combatant corner="hero" fighter={battle.hero} profile={hero} tint={tint}>
        <p>
          {span(hero.damage)} damage · hits {percent(hero.chanceToHit)} · blocks {percent(hero.chanceToBlock)}
        </p>
        <p>
          <b>{hero.skill.name}</b>: {hero.skill.summary}
        </p>
      </Combatant>
      <div className="stage-middle">
        <Icon name="swords" />
        {playing && (
          <KeyButton hotkey="X" className="link skip" onClick={skipAhead}>
            Skip
          </KeyButton>
        )}
        {!result && (
          <>
            <span className="label">
              {turnsLeft} {turnsLeft === 1 ? 'turn' : 'turns'} left
            </span>
            <span className="pips">
              {turns.map((turn) => (
                <i key={turn} className={turn < turnsTaken ? 'spent' : undefined} />
              ))}
            </span>
          </>
        )}
      </div>
      <Combatant corner="monster" fighter={battle.monster} profile={monster} tint="monster">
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
