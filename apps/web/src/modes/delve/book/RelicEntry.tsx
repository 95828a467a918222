import { describeRelic, type FightRules, type Relic } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { RelicIcon } from '../../shared/fight/RelicIcon.tsx';
import styles from './RelicEntry.module.css';

interface Props {
  readonly rules: FightRules;
  readonly relic: Relic;
  /** Until then it is only a shadow. */
  readonly met?: boolean;
}

export function RelicEntry({ rules, relic, met = true }: Props): ReactNode {
  return (
    <li className={clsx(styles.relicEntry, !met && styles.unfound)}>
      <RelicIcon relic={relic} />
      {met ? (
        <span>
          <b className="display">{rules.relics[relic].title}</b>{' '}
          <small className="muted">{describeRelic(rules, relic)}</small>
        </span>
      ) : (
        <small className="muted">Not found</small>
      )}
    </li>
  );
}
