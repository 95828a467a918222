import { capitalised } from '@lairlands/core';
import type { HeroKind, MonsterKind, Position } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { chanceText } from '../../../ui/chanceText.ts';
import { useWorkerResult } from '../../../worker/useWorkerResult.ts';
import styles from './HeroChances.module.css';

interface Props {
  readonly hero: HeroKind;
  readonly monsters: readonly MonsterKind[];
  readonly classic: boolean;
}

export function HeroChances({ hero, monsters, classic }: Props): ReactNode {
  return (
    <span className={styles.heroChances}>
      <span className="label">Wins with best play</span>
      <span className={styles.chances}>
        {monsters.map((monster) => (
          <Chance key={monster} position={{ hero, monster, monsterSkills: !classic }} />
        ))}
      </span>
    </span>
  );
}

function Chance({ position }: { position: Position }): ReactNode {
  const { answer, stale } = useWorkerResult('winChance', [position]);
  return (
    <span>
      <b>{answer === undefined || stale ? '…' : chanceText(answer)}</b>{' '}
      <small className="muted">{capitalised(position.monster)}</small>
    </span>
  );
}
