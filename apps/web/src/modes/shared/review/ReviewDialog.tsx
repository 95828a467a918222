import type { MatchView, Seat } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import type { Review, ReviewedChoice, ReviewedMode } from '@lairlands/core/replay';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSession } from '../../../match/session/useSession.ts';
import { chanceText } from '../../../ui/chanceText.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ChancePlot } from './ChancePlot.tsx';
import styles from './ReviewDialog.module.css';
import { chancesOf, dropText, summaryOf } from './summaryOf.ts';

interface Props<M extends ReviewedMode> {
  readonly review: Review;
  readonly view: MatchView<M>;
  readonly seat: Seat;
  /** Left out when the review is the reader's own. */
  readonly name: string | undefined;
  readonly onClose: () => void;
}

export function ReviewDialog<M extends ReviewedMode>({
  review,
  view: { players },
  seat,
  name,
  onClose,
}: Props<M>): ReactNode {
  const { mode, player } = useSession();
  const rivals = mode.seats > 1;
  const label = (choice: ReviewedChoice['choice'], by: Seat): string => {
    if (choice === 'giveUp') return 'Gave up';
    const hero = players[by]?.pick?.hero;
    return choice === 'skill' && hero ? heroProfile(hero).skill.name : choice === 'flee' ? 'Flee' : 'Attack';
  };
  const chances = chancesOf(review);
  const before = (index: number, by: Seat): number => Math.abs((by === seat ? 0 : 1) - (chances[index] ?? 0));
  return (
    <Dialog label="Review" className={styles.review} onClose={onClose}>
      <header tabIndex={-1} className="stack">
        <h2>{summaryOf(review, seat, name)}</h2>
        <p className="muted">
          With best play, {name ?? 'you'} had {chanceText(review.start)} to win at the start. Choose a row to
          see its moment.
        </p>
      </header>
      <ChancePlot review={review} seat={seat} bouts={rivals} />
      <p className={clsx('label', styles.reviewHead)}>
        <span>Choice</span> <span>{name === undefined ? 'Your' : `${name}’s`} chance after the dice</span>
      </p>
      <ol>
        {review.choices.map(({ moment, round, seat: by, choice, best, cost, chance, timedOut }, index) => (
          <li key={moment}>
            <button type="button" title="Show this moment" onClick={() => player.open(moment)}>
              <span className="muted">
                {mode.roundName} {round}
              </span>
              <span>
                {rivals && `${by === seat && name === undefined ? 'You' : players[by]?.pick?.name}: `}
                {label(choice, by)}
                {timedOut && ' (out of time)'}
              </span>
              <span className={by !== seat ? 'muted' : cost > 0 ? 'problem' : styles.best}>
                {cost > 0
                  ? `Cut ${by === seat ? 'the' : 'their'} chance ${dropText(before(index, by), cost)}${choice === 'giveUp' ? '' : `; ${label(best, by)} was best`}`
                  : 'Best'}
              </span>
              <b>{chanceText(chance)}</b>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
