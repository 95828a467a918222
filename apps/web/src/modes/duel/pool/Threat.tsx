import { sideOf } from '@lairlands/core/conquest';
import { poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import type { PoolState } from '../editions.ts';
import { threatOf } from './forecast.ts';
import styles from './Pool.module.css';
import { sideName } from './recap.ts';

/** What a die is worth to the viewer's rival. A spectator is shown the hero who waits. */
export function Threat({ state: { view, viewer }, die }: { state: PoolState; die: number }): ReactNode {
  const { game: duel } = view;
  const seat = 1 - (viewer === 'spectator' ? duel.active : viewer);
  const threat = view.outcome ? undefined : threatOf(poolDuelRulesOf(duel), duel, seat, die);
  if (!threat) return null;
  return (
    <span className={clsx(styles.threat, sideOf(seat))}>
      <Icon name={threat.lethal ? 'slain' : 'attack'} />
      {threat.damage}
      <span className="unseen">
        {' '}
        damage for {sideName(seat)}
        {threat.lethal && ', lethal'}
      </span>
    </span>
  );
}
