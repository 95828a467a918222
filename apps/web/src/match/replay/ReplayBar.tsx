import type { Viewer } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../art/Icon.tsx';
import { useBare } from '../../ui/bare.ts';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { REPLAY_SPEEDS } from '../session/ReplayPlayer.ts';
import { useSession } from '../session/useSession.ts';
import { MoreTools } from './MoreTools.tsx';
import styles from './ReplayBar.module.css';
import { ReplayTools } from './ReplayTools.tsx';
import { describeMoment, stopsOf } from './turnsOf.ts';
import { useReplaySpeed } from './useReplaySpeed.ts';
import { useWholeReplay } from './useWholeReplay.ts';

const EYES: readonly [Viewer, string][] = [
  ['spectator', 'See all'],
  [0, 'Blue’s eyes'],
  [1, 'Red’s eyes'],
];

/** Under a finished match, and under a live one while a spectator looks back. `present` is the match as it stands. */
export function ReplayBar({ present }: { present: ViewerState }): ReactNode {
  const { mode, loader, player } = useSession();
  const { replay, eyes, failure } = useStore(loader.store);
  const { at, running, speed } = useStore(player.store);
  const stops = useMemo(() => (replay ? stopsOf(replay) : []), [replay]);
  const over = present.view.outcome !== undefined;
  useWholeReplay(over);
  useReplaySpeed();
  if (useBare() || (!over && at === undefined)) return null;

  if (failure !== undefined && at === undefined)
    return (
      <section className={clsx(styles.replayBar, styles.missing)} aria-label="Replay" data-replay-bar>
        <TryAgain
          what="The record of this match"
          failure={{ error: { message: failure }, refetch: () => loader.retry() }}
        />
      </section>
    );

  const last = (replay?.moments.length ?? 1) - 1;
  const shown = at ?? last;
  const lastStop = Math.max(1, stops.length - 1);
  const stopOf = (moment: number): number => stops.findLastIndex((stop) => stop <= moment);
  const view = (at !== undefined && replay?.moments[at]?.view) || present.view;
  const go = (moment: number, animate = false): void => {
    player.setRunning(false);
    player.seek(moment, animate);
  };
  const toggle = (): void =>
    !running && shown === last ? void player.playFromStart() : player.setRunning(!running);
  const look = (chosen: Viewer): void => void player.open(shown === last ? last - 1 : shown, chosen);
  const whole = over && (at === undefined || replay?.moments[last]?.view.outcome !== undefined);
  const fogged = whole && mode.hasFog(view);
  const leaving = whole ? 'Result' : over ? 'It has ended: see how' : 'Back to live';
  return (
    <section className={styles.replayBar} aria-label="Replay" data-replay-bar>
      <button
        type="button"
        className="button"
        aria-label="Step back"
        disabled={!replay || shown === 0}
        onClick={() => go(shown - 1)}
      >
        <Icon name="stepBack" />
      </button>
      <KeyButton hotkey="K" className={clsx('button', styles.replayPlay)} disabled={!replay} onClick={toggle}>
        <Icon name={running ? 'pause' : 'play'} />
        <span className={styles.wordy}>{running ? 'Pause' : at === undefined ? 'Replay' : 'Play'}</span>
      </KeyButton>
      <button
        type="button"
        className="button"
        aria-label="Step forward"
        disabled={shown === last}
        onClick={() => go(shown + 1, true)}
      >
        <Icon name="stepOn" />
      </button>
      <span className={styles.scrubber}>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={describeMoment(view, mode)}
          disabled={!replay}
          max={lastStop}
          value={replay ? stopOf(shown) : 1}
          onChange={({ target }) => go(stops[target.valueAsNumber] ?? last)}
        />
        {whole && mode.ReplayMarks && <mode.ReplayMarks shareOf={(moment) => stopOf(moment) / lastStop} />}
      </span>
      <span className={styles.replayMoment} data-detailed={mode.detailOf && ''}>
        {describeMoment(view, mode)}
      </span>
      {at !== undefined && (
        <button
          type="button"
          className={whole ? 'button' : 'button main'}
          title={leaving}
          onClick={() => player.returnToPresent()}
        >
          <Icon name={over ? 'flag' : 'eye'} />
          <span className={styles.wordy}>{leaving}</span>
        </button>
      )}
      <MoreTools>
        <select
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => player.setSpeed(Number(target.value))}
        >
          {REPLAY_SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        {fogged && (
          <select
            aria-label="Whose eyes"
            value={eyes}
            onChange={({ target }) => look(EYES[target.selectedIndex]?.[0] ?? 'spectator')}
          >
            {EYES.map(([viewer, name]) => (
              <option key={viewer} value={viewer}>
                {name}
              </option>
            ))}
          </select>
        )}
        {whole && <ReplayTools present={present} />}
      </MoreTools>
    </section>
  );
}
