import type { HeroKind } from '@lairlands/core/battle';
import { type FightRules, plainActionOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import styles from './FirstActions.module.css';

/** The Attack, Guard and skill that a hero sets out with, a line each. */
export function FirstActions({ rules, hero }: { rules: FightRules; hero: HeroKind }): ReactNode {
  return (
    <span className={styles.firstActions}>
      {(['attack', 'guard', 'skill'] as const).map((id) => (
        <ActionFace
          key={id}
          rules={rules}
          action={plainActionOf(rules, hero, id)}
          hero={hero}
          className={styles.firstAction}
        />
      ))}
    </span>
  );
}
