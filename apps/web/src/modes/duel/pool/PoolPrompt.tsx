import { duelActionOf, heroAt, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import type { PoolState } from '../editions.ts';
import type { Coach } from './Coach.ts';
import styles from './Pool.module.css';
import { promptOf } from './promptOf.ts';
import type { Holding } from './useHolding.ts';

interface Props {
  readonly state: PoolState;
  readonly holding: Holding;
  readonly coach: Coach | undefined;
}

/** The line over the dice, and the button that makes the take in hand. It grows upward, so no control moves. */
export function PoolPrompt({ state, holding: { held, ready, confirm }, coach }: Props): ReactNode {
  const { game: duel } = state.view;
  const { text, news } = promptOf(state, held);
  const title =
    ready && duelActionOf(poolDuelRulesOf(duel), heroAt(duel, duel.active).kind, ready.action).title;
  return (
    <>
      {coach && <div className={styles.coach}>{coach.says}</div>}
      <div className={styles.prompt} data-coached={coach && ''}>
        <p role="status" className={ready || coach || news ? 'unseen' : undefined}>
          {ready ? `Press ${title} again to spend the ${ready.die}.` : !news && text}
        </p>
        {news && !coach && <p>{text}</p>}
        {ready && (
          <KeyButton hotkey="T" className={clsx(styles.confirm, 'button main')} onClick={confirm}>
            Take the {ready.die} for {title}
          </KeyButton>
        )}
      </div>
    </>
  );
}
