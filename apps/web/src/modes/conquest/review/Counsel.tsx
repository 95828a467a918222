import type { ReviewedTurn } from '@lairlands/bots/conquest';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { afterPaint } from '../../../browser/timers.ts';
import { nameOf } from '../court/reader.ts';
import type { Camera } from '../map/camera/Camera.ts';
import styles from './Counsel.module.css';
import { contrastOf } from './differenceWords.ts';
import { Swing } from './Swing.tsx';
import { luckIn, verdictOn, whatHappened } from './turnWords.ts';
import { useReview } from './useReview.ts';

/** How many steps apart two tiles may be for a phone to show both from close. */
const NEAR = 3;

/** Beside the ghosts on the map: one difference at a time, and the way to the next. */
export function Counsel({ turn, camera }: { turn: ReviewedTurn; camera: Camera }): ReactNode {
  const { query, reader, pointed, point, show } = useReview();
  const turns = query.data?.turns ?? [];
  const next = turns[(turns.indexOf(turn) + 1) % turns.length];
  const luck = luckIn(turn, reader);
  const side = turn.view.active;
  useEffect(() => {
    const tiles = turn.differences[pointed]?.tiles ?? [];
    const near = tiles.filter((at) => stepsBetween(at, tiles[0] ?? at) <= NEAR);
    // Aiming measures the page, so it waits until what changed is drawn.
    return afterPaint(() => camera.frame(near, near.length > 0));
  }, [camera, turn, pointed]);
  return (
    <section className={clsx('panel glass', styles.counsel, side)} aria-label="The Warlord’s turn">
      <header>
        <h2 className="display">Round {turn.round}</h2> <Swing turn={turn} />
        <small className={styles.key}>Warlord</small>
        <small className={clsx(styles.key, styles.played)}>{nameOf(side, reader)}</small>
        {next && next !== turn && (
          <button type="button" className="link" onClick={() => show(next)}>
            Round {next.round} <Icon name="stepOn" />
          </button>
        )}
      </header>
      <p className={styles.verdict}>
        {verdictOn(turn)} {luck && <span className="muted">{luck}</span>}
      </p>
      {turn.differences.length === 0 && <p className={styles.happened}>{whatHappened(turn, reader)}</p>}
      <ol>
        {turn.differences.map((difference, index) => {
          const [advice, instead] = contrastOf(difference, turn, reader);
          return (
            <li key={advice}>
              <button type="button" aria-pressed={index === pointed} onClick={() => point(index)}>
                <b className={styles.number}>{index + 1}</b>
                <span className={styles.words}>
                  {advice} <span className="muted">{instead}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
