import { boutWinner, isDrafting, type PoolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { does } from '../../../match/tableTalk.ts';
import { Banner } from '../../shared/battle/Banner.tsx';
import { Scenery, SHAKEN } from '../../shared/battle/Scenery.tsx';
import { isHeavy } from '../../shared/dice/fighterCues.ts';
import { IMPACT_MS } from '../../shared/dice/useTrailing.ts';
import { BoutScore } from '../BoutScore.tsx';
import type { PoolState } from '../editions.ts';
import { leftSeat } from '../naming.ts';
import styles from './DuelField.module.css';
import { DuellistFigure } from './DuellistFigure.tsx';
import { DuellistPlate } from './DuellistPlate.tsx';
import { shortName } from './recap.ts';
import type { Playing } from './useTakeCue.ts';

interface Props {
  readonly state: PoolState;
  readonly playing: Playing;
  /** Where the take that is being weighed would lead. */
  readonly after: PoolDuel | undefined;
  /** Notices. They lie over the sky, where no control is. */
  readonly children: ReactNode;
}

/** The heroes face to face over their plates, with the score between them. */
export function DuelField({ state, playing, after, children }: Props): ReactNode {
  const { game: duel, outcome } = state.view;
  const { cue, windUp } = playing;
  const left = leftSeat(state);
  const ofBout = isDrafting(duel) ? undefined : boutWinner(poolDuelRulesOf(duel), duel);
  const winner = outcome ? outcome.winner : ofBout;
  const last = state.chronicle.at(-1);
  const timing = {
    '--windup': `calc(${windUp}ms * var(--tempo))`,
    '--impact': `calc(${IMPACT_MS}ms * var(--tempo))`,
  };
  const plate = { state, after, decided: outcome !== undefined || winner !== undefined };
  return (
    <div className={styles.field} style={timing as CSSProperties}>
      <div className={styles.arena}>
        <div
          className={clsx(styles.world, cue && !cue.coming && cue.events.some(isHeavy) && SHAKEN)}
          aria-hidden="true"
        >
          <div className={styles.ground}>
            <Scenery scene="duel" fallen={winner === 1 - left && left === state.viewer} />
          </div>
          {[left, 1 - left].map((seat) => (
            <DuellistFigure
              key={`${duel.bout} ${seat}`}
              state={state}
              seat={seat}
              playing={playing}
              winner={winner}
            />
          ))}
        </div>
        <div className={styles.sky}>{children}</div>
        {last?.type === 'boutEnded' && (
          <Banner>{`${does(shortName(state, last.winner), 'win')} bout ${last.bout}`}</Banner>
        )}
      </div>
      <div className={styles.plates}>
        <DuellistPlate {...plate} seat={left} />
        <p className={styles.score}>
          <BoutScore state={state} />
          <span>Bout {duel.bout}</span>
        </p>
        <DuellistPlate {...plate} seat={1 - left} />
      </div>
    </div>
  );
}
