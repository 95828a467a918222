import type { MatchEvent } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { afterPaint, schedule } from '../../../../browser/timers.ts';
import { useShown } from '../../../../match/session/useSession.ts';
import { ShowIcon } from '../../../../match/show/ShowIcon.tsx';
import { KeyButton } from '../../../../ui/KeyButton.tsx';
import type { Camera } from './Camera.ts';
import styles from './Directing.module.css';
import { Director } from './Director.ts';
import { bestShot } from './shots.ts';

interface Props {
  readonly camera: Camera;
  readonly onHandBack: () => void;
}

/** Gives the camera to a director, and offers to hand it back once the spectator has taken it. */
export function Directing({ camera, onHandBack }: Props): ReactNode {
  const [director] = useState(() => new Director(camera, schedule));
  const takenOver = useStore(director.store, (state) => state.takenOver);
  const chronicle = useShown(({ viewerState }) => viewerState.chronicle);
  const history = useShown((shown) => shown.history);
  const directed = useRef(-1);

  useLayoutEffect(() => {
    const stopListening = camera.onHold(() => director.takeOver());
    return () => {
      stopListening();
      director.stop();
    };
  }, [camera, director]);

  useEffect(
    // Aiming measures the page, so it waits until what changed is drawn.
    () =>
      afterPaint(() => {
        const from = directed.current;
        directed.current = chronicle.length;
        if (from === chronicle.length) return;
        const jumped = from < history || from > chronicle.length;
        const shot = bestShot(jumped ? lastScene(chronicle) : chronicle.slice(from));
        if (jumped) director.cut(shot ?? { kind: 'passing', tiles: [] });
        else if (shot) director.see(shot);
      }),
    [director, chronicle, history],
  );

  return (
    <KeyButton
      hotkey="F"
      className={clsx('button', styles.handBack)}
      hidden={!takenOver}
      data-director
      data-controls
      onClick={() => {
        onHandBack();
        director.handBack();
      }}
    >
      <ShowIcon name="camera" /> Follow the action
    </KeyButton>
  );
}

function lastScene(events: readonly MatchEvent[]): MatchEvent[] {
  const last = events.findLast((event) => bestShot([event]));
  return last ? [last] : [];
}
