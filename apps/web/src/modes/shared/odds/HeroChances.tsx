import { capitalised } from '@lairlands/core';
import { type HeroKind, MONSTER_KINDS, type Position } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { useWorkerResult } from '../../../worker/useWorkerResult.ts';
import { chanceText } from './chanceText.ts';
import styles from './HeroChances.module.css';

export function HeroChances({ hero, classic }: { hero: HeroKind; classic: boolean }): ReactNode {
  return (
    <span className={styles.heroChances}>
      <span className="label">Wins with best play</span>
      <span className={styles.chances}>
        {MONSTER_KINDS.map((monster) => (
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
