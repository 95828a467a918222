import { reserveOf, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { describeDuelCondition, describeDuelGuard, heroAt, type PoolDuel } from '@lairlands/core/duel/pool';
import { CONDITIONS, type Fighter } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { useServerTime } from '../../../match/time/useServerTime.ts';
import { SeatName } from '../../../ui/PlayerName.tsx';
import { clockName, timeLeft } from '../../../ui/spans.ts';
import { Chip } from '../../shared/dice/Chip.tsx';
import { FighterPlate } from '../../shared/dice/FighterPlate.tsx';
import type { PoolState } from '../editions.ts';
import styles from './DuelField.module.css';
import { sideName } from './recap.ts';

interface Props {
  readonly state: PoolState;
  readonly seat: Seat;
  readonly after: PoolDuel | undefined;
  readonly decided: boolean;
}

/** What only wears off with time is no news. */
function changesTo(hero: Fighter, after: Fighter): Partial<Fighter> {
  const grown = CONDITIONS.filter((condition) => after[condition] > hero[condition]);
  return {
    hp: after.hp,
    guard: after.guard,
    ...Object.fromEntries(grown.map((each) => [each, after[each]])),
  };
}

export function DuellistPlate({ state, seat, after, decided }: Props): ReactNode {
  const { view } = state;
  const hero = heroAt(view.game, seat);
  const next = after && heroAt(after, seat);
  const reserve = reserveOf(view, seat);
  return (
    <section
      className={clsx(styles.duellist, sideOf(seat))}
      aria-label={`${sideName(seat)}’s hero`}
      data-viewer={seat === state.viewer || undefined}
      data-lethal={next?.hp === 0 || undefined}
    >
      <FighterPlate
        className={styles.plate}
        fighter={hero}
        after={next && changesTo(hero, next)}
        caption={<SeatName viewerState={state} seat={seat} />}
        explain={
          decided
            ? undefined
            : (what, amount) =>
                what === 'guard' ? describeDuelGuard(amount) : describeDuelCondition(what, amount)
        }
      >
        {reserve !== undefined && (
          <Reserve
            clock={view.clock}
            reserve={reserve}
            deadline={view.game.active === seat ? view.deadline : undefined}
          />
        )}
      </FighterPlate>
    </section>
  );
}

function Reserve({
  clock,
  reserve,
  deadline,
}: {
  clock: number;
  reserve: number;
  deadline?: number;
}): ReactNode {
  const left = Math.min(reserve, (deadline ?? Number.POSITIVE_INFINITY) - useServerTime());
  return (
    <Chip
      tone={left < reserve ? 'burning' : 'plain'}
      heading="Reserve"
      explanation={
        <p>A take has {clockName(clock)}. Any longer comes out of this, which has to last the whole Duel.</p>
      }
    >
      <Icon name="hourglass" /> <span className="unseen">Reserve </span>
      <span className="countdown" translate="no">
        {timeLeft(left)}
      </span>
    </Chip>
  );
}
