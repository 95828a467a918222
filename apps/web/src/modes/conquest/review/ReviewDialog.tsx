import { SIDES, seatOf, sideOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Curve } from '../../../match/show/Curve.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { ExplainedTurn } from '../../../worker/reviewConquest.ts';
import { nameOf } from '../court/reader.ts';
import { contrastOf } from './differenceWords.ts';
import { Lesson } from './Lesson.tsx';
import { whose } from './naming.ts';
import { PlayOnButton } from './PlayOnButton.tsx';
import styles from './Review.module.css';
import { Swing } from './Swing.tsx';
import { luckIn, verdictOn, whatHappened } from './turnWords.ts';
import { useReview } from './useReview.ts';

function TurnCard({ turn, onShown }: { turn: ExplainedTurn; onShown: () => void }): ReactNode {
  const { reader, show } = useReview();
  const luck = luckIn(turn, reader);
  const toMap = (): void => {
    show(turn);
    onShown();
  };
  return (
    <li className={styles.turnCard}>
      <header>
        <h3 className="display">Round {turn.round}</h3> <Swing turn={turn} />
      </header>
      <p>{whatHappened(turn, reader)}</p>
      {luck && <p className={styles.luck}>{luck}</p>}
      <p className={styles.verdict}>{verdictOn(turn)}</p>
      {turn.differences.length > 0 && (
        <ul className={styles.contrasts}>
          {turn.differences.map((difference) => {
            const [advice, instead] = contrastOf(difference, turn, reader);
            return (
              <li key={advice}>
                {advice} <span className="muted">{instead}</span>
              </li>
            );
          })}
        </ul>
      )}
      <footer>
        <button type="button" className="button" onClick={toMap}>
          See it on the map
        </button>
        <PlayOnButton turn={turn.turn} />
      </footer>
    </li>
  );
}

/** The curve, and for either side the turns that decided the match. */
export function ReviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { query, seat, reader, choose } = useReview();
  const review = query.data;
  return (
    <Dialog label="Review" className={styles.review} onClose={onClose}>
      <header tabIndex={-1}>
        <h2>What decided it</h2>
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            className={clsx('button', styles.side, side)}
            aria-pressed={seatOf(side) === seat}
            onClick={() => choose(seatOf(side))}
          >
            {nameOf(side, reader)}
          </button>
        ))}
      </header>
      {review && (
        <Curve
          className={styles.curve}
          curve={review.curve}
          names={[nameOf('blue', reader), nameOf('red', reader)]}
          marks={review.turns.map(({ index }) => index)}
        />
      )}
      <Lesson />
      {review && review.turns.length > 0 && (
        <ol className={styles.turns}>
          {review.turns.map((turn) => (
            <TurnCard key={turn.turn} turn={turn} onShown={onClose} />
          ))}
        </ol>
      )}
      <footer>
        <small className="muted">
          Each figure is {whose(sideOf(seat), reader)} chance to win before a turn and after its reply,
          estimated from matches between bots. The Warlord sees only what that side saw.
        </small>
        <button type="button" className="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
