import type { HeroKind } from '@lairlands/core/battle';
import type { Action } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionFace } from './ActionFace.tsx';
import styles from './ActionLines.module.css';

interface Props<A extends Action> {
  readonly hero: HeroKind;
  readonly actions: readonly A[];
  readonly describe: (action: A) => string;
}

/** Some of a hero's actions, a line each. */
export function ActionLines<A extends Action>({ hero, actions, describe }: Props<A>): ReactNode {
  return (
    <span className={styles.actionLines}>
      {actions.map((action) => (
        <ActionFace key={action.id} action={action} hero={hero} className={styles.actionLine}>
          {describe(action)}
        </ActionFace>
      ))}
    </span>
  );
}
