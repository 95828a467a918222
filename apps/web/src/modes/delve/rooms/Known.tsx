import { delveRulesOf, type Run } from '@lairlands/core/delve';
import { describeAction, describeFaces, loadoutOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { iconOfAction } from '../../shared/dice/actionLooks.ts';
import styles from './Room.module.css';

/** The skill and techniques that the hero has, and the faces that they take, to weigh a new one against. */
export function Known({ run }: { run: Run }): ReactNode {
  const { fight, mostTechniques } = delveRulesOf(run);
  const { kind, kit } = run.hero;
  const free = mostTechniques - kit.techniques.length;
  return (
    <ul className={styles.known} aria-label="Known already">
      {loadoutOf(fight, run.hero)
        .actions.filter(({ repeats }) => !repeats)
        .map((action) => (
          <li key={action.id} title={describeAction(fight, action)}>
            <Icon name={iconOfAction(action.id, kind)} /> {action.title} <b>{describeFaces(action.faces)}</b>
          </li>
        ))}
      <li className="muted">{free > 0 ? `Room for ${free} more` : 'A new technique replaces one'}</li>
    </ul>
  );
}
