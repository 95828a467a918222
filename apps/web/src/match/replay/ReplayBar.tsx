import type { Viewer } from '@lairlands/core';
import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useMemo } from 'react';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import {
  loadReel,
  playFromStart,
  REPLAY_SPEEDS,
  retryFile,
  returnToPresent,
  seek,
  useReplay,
} from '../session/ReplayPlayer.ts';
import { ReplayTools } from './ReplayTools.tsx';
import { describeMoment, stopsOf } from './turnsOf.ts';
import { useProjector } from './useWholeReplay.ts';
import './replay.css';

const EYES: readonly [Viewer, string][] = [
  ['spectator', 'See all'],
  [0, 'Blue’s eyes'],
  [1, 'Red’s eyes'],
];

/** Under a finished match, and under a live one while a spectator looks back. `present` is the match as it stands. */
export function ReplayBar({ present }: { present: Sight }): ReactNode {
  useProjector(present.view);
  const { reel, at, running, speed, eyes, failure } = useReplay();
  const stops = useMemo(() => (reel ? stopsOf(reel) : []), [reel]);
  const over = present.view.outcome !== undefined;
  if (!over && at === undefined) return null;

  if (failure !== undefined && at === undefined)
    return (
      <section className="replay-bar missing" aria-label="Replay">
        <TryAgain what="The record of this match" failure={{ message: failure, retry: retryFile }} />
      </section>
    );

  const last = (reel?.moments.length ?? 1) - 1;
  const shown = at ?? last;
  const view = (at !== undefined && reel?.moments[at]?.view) || present.view;
  const go = (moment: number, animate = false): void => {
    useReplay.setState({ running: false });
    seek(moment, animate);
  };
  const toggle = (): void =>
    !running && shown === last ? void playFromStart() : useReplay.setState({ running: !running });
  const look = (chosen: Viewer): void =>
    void loadReel(chosen).then((loaded) => loaded && seek(shown === last ? last - 1 : shown));
  const whole = over && (at === undefined || reel?.moments[last]?.view.outcome !== undefined);
  const fogged = whole && 'fog' in view.options && view.options.fog;
  return (
    <section className="replay-bar" aria-label="Replay">
      <div className="replay-controls">
        <button
          type="button"
          className="button"
          aria-label="Step back"
          disabled={!reel || shown === 0}
          onClick={() => go(shown - 1)}
        >
          ‹
        </button>
        <KeyButton hotkey="K" className="button replay-play" disabled={!reel} onClick={toggle}>
          {running ? 'Pause' : at === undefined ? 'Replay' : 'Play'}
        </KeyButton>
        <button
          type="button"
          className="button"
          aria-label="Step forward"
          disabled={shown === last}
          onClick={() => go(shown + 1, true)}
        >
          ›
        </button>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={describeMoment(view)}
          disabled={!reel}
          max={Math.max(1, stops.length - 1)}
          value={reel ? stops.findLastIndex((stop) => stop <= shown) : 1}
          onChange={({ target }) => go(stops[target.valueAsNumber] ?? last)}
        />
        <span className="replay-moment">{describeMoment(view)}</span>
      </div>
      <div className="replay-tools">
        <select
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => useReplay.setState({ speed: Number(target.value) })}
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
        {at !== undefined && (
          <button type="button" className={whole ? 'button' : 'button main'} onClick={returnToPresent}>
            {whole ? 'Result' : over ? 'It has ended: see how' : 'Back to live'}
          </button>
        )}
        {whole && <ReplayTools present={present} />}
      </div>
    </section>
  );
}
