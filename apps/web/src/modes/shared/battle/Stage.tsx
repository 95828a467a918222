import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { afterPaint } from '../../../browser/timers.ts';
import type { Line } from '../../../match/Chronicle.tsx';
import { useSession, useShown } from '../../../match/session/useSession.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { Arena } from './Arena.tsx';
import { Caption } from './Caption.tsx';
import type { Pair } from './Combatant.ts';
import { lastExchange } from './exchange.ts';
import { Plate } from './Plate.tsx';
import type { Scene } from './Scenery.tsx';
import styles from './Stage.module.css';

interface Props {
  readonly scene: Scene;
  readonly pair: Pair;
  /** The chronicle's, with a place for every event. */
  readonly lines: readonly (Line | undefined)[];
  /** They lie over the scene's sky, where no control is. */
  readonly notices?: ReactNode;
  /** What goes along the bottom edge. */
  readonly children: ReactNode;
}

/** Safari's keyboard cannot scroll a box that takes no focus. A new `ref` each render asks again as the words change. */
function focusableIfScrolling(box: HTMLElement | null): void {
  if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  else box?.removeAttribute('tabindex');
}

/** A fight on the whole screen. Its backdrop reaches under the top bar, and its table clips that. */
export function Stage({ scene, pair, lines, notices, children }: Props): ReactNode {
  const { playback } = useSession();
  const playing = useShown((shown) => shown.playing);
  return (
    <div className={styles.stage}>
      <Field scene={scene} pair={pair} lines={lines} notices={notices} />
      <div className={styles.plates}>
        <Plate fighter={pair[0]} />
        <Plate fighter={pair[1]} />
        {playing && (
          <KeyButton
            hotkey="X"
            className={clsx(styles.skip, 'muted')}
            aria-label="Skip"
            title="Skip"
            onClick={() => playback.skipAhead()}
          >
            <Icon name="skip" />
          </KeyButton>
        )}
      </div>
      <div className={styles.foot}>{children}</div>
    </div>
  );
}

/** The fighters and the words for what they do. An order on its way changes neither. */
const Field = memo(function Field({ scene, pair, lines, notices }: Omit<Props, 'children'>): ReactNode {
  const chronicle = useShown((shown) => shown.viewerState.chronicle);
  const playing = useShown((shown) => shown.playing);
  const coming = useShown((shown) => shown.coming);
  const told = lastExchange(chronicle, pair[0].who);
  const exchange = coming ? lastExchange([...chronicle, coming], pair[0].who) : told;
  const last = exchange.at(-1);
  const cue = playing && last ? { ...last, coming: coming !== undefined } : undefined;
  const past = last?.blow.type === 'boutBegan' ? [] : exchange.slice(0, cue ? -1 : undefined);
  return (
    <div className={styles.field}>
      <Arena scene={scene} pair={pair} past={past} cue={cue} />
      <div className={styles.sky} ref={(sky) => afterPaint(() => focusableIfScrolling(sky))}>
        {notices}
        <Caption exchange={told} lines={lines} />
      </div>
    </div>
  );
});
