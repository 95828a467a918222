import { type Point, wordRemark } from '@lairlands/show';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../art/Icon.tsx';
import { highlightsLink } from '../../browser/addresses.ts';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { LinkDialog } from '../replay/LinkDialog.tsx';
import { describeMoment } from '../replay/turnsOf.ts';
import { useSession, useShown } from '../session/useSession.ts';
import { ChanceBar } from '../show/ChanceBar.tsx';
import { rivalsOf, tintOf } from '../show/rivalsOf.ts';
import styles from './Highlights.module.css';
import type { Reel, ReelPosition } from './Reel.ts';
import { useHighlights } from './useHighlights.ts';
import { useReel } from './useReel.ts';

const TOGGLES: Record<ReelPosition['phase'], string> = {
  playing: 'Pause',
  paused: 'Play',
  over: 'Watch again',
};

export function Highlights(): ReactNode {
  const cut = useReel();
  if (cut?.ok) return <Showing {...cut} />;
  return (
    <p className={clsx(styles.caption, cut ? 'problem' : 'muted')} role={cut ? 'alert' : 'status'}>
      {cut?.message ?? 'Cutting the highlights…'}
    </p>
  );
}

function Showing({ reel, curve }: { reel: Reel; curve: readonly Point[] }): ReactNode {
  const { table, mode } = useSession();
  const position = useStore(reel.store);
  const told = useShown(({ viewerState }) => viewerState.chronicle.length);
  const moment = useShown(({ viewerState }) => describeMoment(viewerState.view, mode));
  const { view } = table.state;
  const highlight = reel.highlights[position.index];
  if (!highlight) return null;
  const { remark } = highlight;
  const rivals = rivalsOf(view);

  const point = curve.findLast((each) => each.told <= told);
  return (
    <>
      {position.isCut && <div key={position.take} className={styles.cut} />}
      <Progress reel={reel} {...position} />
      <p className={clsx(styles.caption, remark.seat !== undefined && tintOf(remark.seat, rivals))}>
        <span>
          <small>{moment}</small>{' '}
          <span aria-live="polite">
            <span key={position.index} className={styles.words}>
              {wordRemark(remark, view)}
            </span>
          </span>
        </span>
      </p>
      {point && <ChanceBar {...rivals} chance={point.chance} className={styles.chance} />}
      <Controls reel={reel} {...position} />
    </>
  );
}

function Progress({ reel: { highlights }, index, take, phase }: ReelPosition & { reel: Reel }): ReactNode {
  return (
    <div
      className={styles.progress}
      role="progressbar"
      aria-label="Highlight"
      aria-valuemin={0}
      aria-valuemax={highlights.length}
      aria-valuenow={index + 1}
      aria-valuetext={`${index + 1} of ${highlights.length}`}
    >
      {highlights.map(({ to, ms }, each) => (
        <span
          key={each === index ? `take ${take}` : to}
          style={{ '--ms': ms } as CSSProperties}
          data-phase={each < index ? 'over' : each === index ? phase : undefined}
        />
      ))}
    </div>
  );
}

/** The button that opened the highlights is gone, so the keyboard goes on from theirs. */
function focusButton(holder: HTMLElement | null): void {
  holder?.querySelector('button')?.focus({ preventScroll: true });
}

function Controls({ reel, index, phase }: ReelPosition & { reel: Reel }): ReactNode {
  const { table, player } = useSession();
  const [, setOpen] = useHighlights();
  const [sharing, setSharing] = useState(false);
  const share = (): void => {
    reel.pause();
    setSharing(true);
  };
  const watchAll = (): void => {
    reel.pause();
    setOpen(false);
    if (phase === 'over') player.seek(0);
    player.setRunning(true);
  };
  return (
    <div className={styles.controls}>
      <button
        type="button"
        className="button"
        aria-label="Previous highlight"
        onClick={() => reel.show(Math.max(0, index - 1))}
      >
        <Icon name="stepBack" />
      </button>
      <span ref={focusButton} className={styles.toggle}>
        <KeyButton hotkey="K" className="button" aria-label={TOGGLES[phase]} onClick={() => reel.toggle()}>
          <Icon name={phase === 'playing' ? 'pause' : phase === 'over' ? 'undo' : 'play'} />
        </KeyButton>
      </span>
      <button
        type="button"
        className="button"
        aria-label="Next highlight"
        onClick={() => reel.show(index + 1)}
      >
        <Icon name="stepOn" />
      </button>
      <button
        type="button"
        className={clsx('button', styles.whole, phase === 'over' && 'main')}
        onClick={watchAll}
      >
        Full replay
      </button>
      {!table.offline && (
        <button type="button" className="button" aria-label="Link to the highlights" onClick={share}>
          <Icon name="link" />
        </button>
      )}
      {sharing && (
        <LinkDialog
          title="Link to the highlights"
          link={highlightsLink(table.state.match)}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
