import { heroProfile } from '@lairlands/core/battle';
import { delveRulesOf, depthOf, describeDepth, heroOf, type Run } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import styles from './Kit.module.css';
import { Kit } from './Kit.tsx';

interface Props {
  readonly run: Run;
  /** The day of a daily run. */
  readonly daily: string | undefined;
  readonly onClose: () => void;
}

export function KitDialog({ run, daily, onClose }: Props): ReactNode {
  const rules = delveRulesOf(run);
  const { name, kind, hp, maxHP } = heroOf(run);
  return (
    <Dialog label="Kit" className={styles.kitDialog} onClose={onClose}>
      <div className={styles.kitHead}>
        <Portrait kind={kind} tint="blue" />
        <div>
          <h2>{name}</h2>
          <p className="muted">
            {heroProfile(kind).title} · {hp} of {maxHP} HP · {rules.fight.heroes[kind].dice} dice · {run.gold}{' '}
            gold
          </p>
        </div>
        <button type="button" className="button" onClick={onClose}>
          Close
        </button>
      </div>
      <Kit run={run} />
      <p className="muted">
        {daily && `The daily Delve of ${daily}. `}
        Depth {run.depth}: {depthOf(run).title}. {describeDepth(rules, run.depth).join(' ')}
        {run.hinted && ' This run has had a hint.'}
      </p>
    </Dialog>
  );
}
