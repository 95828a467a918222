import { gameOf, type MatchView } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../art/Icon.tsx';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { useReplaySpeed } from '../replay/useReplaySpeed.ts';
import { usePresent, useSession, useShown } from '../session/useSession.ts';
import styles from './Transport.module.css';

function turnOf(view: MatchView): number {
  return view.game ? gameOf(view).turn(view.game as never).number : 0;
}

/** Pauses a live match, steps through its turns, and says whether the screen is live or behind. */
export function Transport(): ReactNode {
  const { player } = useSession();
  const { at, running } = useStore(player.store);
  const turn = useShown(({ viewerState }) => turnOf(viewerState.view));
  const behind = turnOf(usePresent().view) - turn;
  const paused = at !== undefined && !running;
  const lag = behind > 0 ? `${behind} behind` : paused ? 'Paused' : 'Behind';
  useReplaySpeed();
  return (
    <>
      <div className={styles.transport} data-controls>
        <button type="button" className="button" aria-label="Back a turn" onClick={() => player.stepTurn(-1)}>
          <Icon name="stepBack" />
        </button>
        <KeyButton
          hotkey="K"
          className="button"
          aria-label={paused ? 'Play' : 'Pause'}
          onClick={() => (paused ? player.setRunning(true) : player.pause())}
        >
          <Icon name={paused ? 'play' : 'pause'} />
        </KeyButton>
        <button
          type="button"
          className={clsx('button', styles.onward)}
          aria-label="On a turn"
          aria-disabled={at === undefined}
          onClick={() => at !== undefined && player.stepTurn(1)}
        >
          <Icon name="stepOn" />
        </button>
      </div>
      <button
        type="button"
        className={styles.liveMark}
        aria-disabled={at === undefined}
        data-controls
        onClick={() => at !== undefined && player.returnToPresent()}
      >
        {at === undefined ? (
          <b>Live</b>
        ) : (
          <>
            <small>{lag}</small> <b>Go live</b>
          </>
        )}
      </button>
    </>
  );
}
