import { capitalised, gameOf } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import type { FoeCard } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { usePastMatches } from '../../api/queries.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { newest } from '../../settings/newest.ts';
import { TIME_FORMAT } from '../../ui/dates.ts';
import { Pager } from '../../ui/Pager.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import styles from './PastMatches.module.css';

const FOES: Partial<Record<string, FoeCard>> = gameOf(newest('delve')).rules.fight.foes;

function titleOf(foe: string): string {
  return FOES[foe]?.title ?? capitalised(foe);
}

export function PastMatches(): ReactNode {
  const [page, setPage] = useState(0);
  const query = usePastMatches(page);
  if (!query.isSuccess) return query.isError && <TryAgain what="Your past matches" failure={query} />;
  const past = query.data;
  return (
    <section className="stack">
      <h2>Past matches</h2>
      {past.rows.length === 0 && (
        <p className="panel muted">Your finished matches and your record will be here.</p>
      )}
      <ul className={styles.pastMatches}>
        {past.rows.map(({ match, seat, mode, verdict, hero, foe, rival, rivalIsBot, endedAt }) => (
          <li key={match}>
            <Link href={matchPath(match, seat)} className={clsx(styles.pastMatch, 'panel')}>
              <Portrait kind={hero} tint={sideOf(seat)} />
              <span>
                {capitalised(hero)} {foe || rival ? 'against' : 'between fights'}{' '}
                {rival === undefined ? titleOf(foe) : <PlayerName name={rival} bot={rivalIsBot} />}
                <small className="muted">
                  {capitalised(mode)} · {TIME_FORMAT.format(endedAt)}
                </small>
              </span>
              <b className="display" data-verdict={verdict}>
                {capitalised(verdict)}
              </b>
            </Link>
          </li>
        ))}
      </ul>
      <Pager of="past matches" at={past} onTurn={setPage} />
    </section>
  );
}
