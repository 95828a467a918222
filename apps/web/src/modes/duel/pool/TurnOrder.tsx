import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import {
  boutWinner,
  describeLastPool,
  heroAt,
  nextOpener,
  type PoolDuel,
  poolDuelRulesOf,
  takersOf,
} from '@lairlands/core/duel/pool';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Chip } from '../../shared/dice/Chip.tsx';
import { Die } from '../../shared/dice/Die.tsx';
import type { PoolState } from '../editions.ts';
import { isBetweenTurns } from './isBetweenTurns.ts';
import styles from './Pool.module.css';
import { shortName } from './recap.ts';

interface Props {
  readonly state: PoolState;
  /** Where the weighed take of the hero on turn would lead. */
  readonly after: PoolDuel | undefined;
}

/** Which pool this is, who takes each die that is left of it, and what is known of the next. */
export function TurnOrder({ state, after }: Props): ReactNode {
  const { game: duel } = state.view;
  const rules = poolDuelRulesOf(duel);
  const last = duel.pool === rules.lastPool;
  const nearsEnd = duel.pool >= rules.lastPool - 1;
  const takers = isBetweenTurns(duel) ? [] : after ? [duel.active, ...takersOf(after)] : takersOf(duel);
  const nameOf = (seat: Seat): string => shortName(state, seat) ?? 'You';
  const face = (seat: Seat): ReactNode => (
    <Portrait className={styles.taker} kind={heroAt(duel, seat).kind} tint={sideOf(seat)} />
  );
  return (
    <div className={styles.order}>
      <Chip
        tone={nearsEnd ? 'harm' : 'plain'}
        heading="The last pool"
        explanation={<p>{describeLastPool(rules)}</p>}
      >
        {nearsEnd && <Icon name="flag" />} {last ? 'Last pool' : `Pool ${duel.pool}/${rules.lastPool}`}
      </Chip>
      <ol aria-label="Order of the takes">
        {[...takers.entries()].map(([ahead, seat]) => {
          const stunned = takers.indexOf(seat) === ahead && heroAt(duel, seat).stunned > 0;
          return (
            <li key={ahead} title={nameOf(seat)}>
              {face(seat)}
              {stunned && <Icon name="stunned" />}
              <span className="unseen">
                {nameOf(seat)}
                {stunned && ', Stunned'}
              </span>
            </li>
          );
        })}
      </ol>
      <p data-void={boutWinner(rules, duel) !== undefined || undefined}>
        {last ? (
          'then by HP'
        ) : (
          <>
            then {face(nextOpener(duel))}
            <span className="unseen">{nameOf(nextOpener(duel))} first in the next pool</span>
            {[...(after ?? duel).banked.entries()].map(([place, banked]) => (
              <span key={place} title="Put by for the next pool">
                +<Die face={banked} />
              </span>
            ))}
          </>
        )}
      </p>
    </div>
  );
}
