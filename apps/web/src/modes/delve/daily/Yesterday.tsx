import { capitalised } from '@lairlands/core';
import type { DailyDay } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../art/Icon.tsx';
import { matchPath, replayPath } from '../../../browser/addresses.ts';
import { DailyBoard } from './DailyBoard.tsx';
import { dayText } from './dayText.ts';
import { standingText } from './standingText.ts';

export function Yesterday({ day }: { day: DailyDay }): ReactNode {
  const { hero, board, run } = day;
  const [best] = board.entries;
  return (
    <section className="panel glass stack">
      <div>
        <h2>Yesterday’s board</h2>
        <small className="muted">
          {dayText(day.day)} · {capitalised(hero)}
        </small>
      </div>
      <DailyBoard day={day} watchable top={3} empty="Nobody was on it." />
      {best && (
        <Link href={replayPath(best.match)} className="button">
          <Icon name="play" /> Replay the best run
        </Link>
      )}
      {run && !run.rank && (
        <p>
          <Link href={matchPath(run.match, 0)}>Your run</Link>
          {run.finished
            ? `: ${standingText(day)}`
            : ' can still be finished, and counts for the board until 01:00 UTC.'}
        </p>
      )}
    </section>
  );
}
