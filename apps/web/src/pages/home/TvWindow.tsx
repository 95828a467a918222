import { capitalised, SECOND } from '@lairlands/core';
import type { LobbyRow, TvGuide } from '@lairlands/protocol';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { orThrow } from '../../api/reply.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { ChanceBar } from '../../match/show/ChanceBar.tsx';
import { hasKnownMode, MODE_TABLE } from '../../modes/modeTable.ts';
import styles from './TvWindow.module.css';

const REFRESH_MS = 5 * SECOND;

/** What is on TV, in a box of one size whatever it holds. It only reads the guide, which starts no bots. */
export function TvWindow({ className }: { className?: string }): ReactNode {
  const { tv } = useApi();
  const { data: guide, isPending } = useQuery({
    queryKey: ['tv'],
    queryFn: () => orThrow<TvGuide>(tv.guide()),
    refetchInterval: REFRESH_MS,
  });
  const row = guide?.row && hasKnownMode(guide.row) ? guide.row : undefined;
  return (
    <section className={clsx(styles.tvWindow, 'panel glass', className)} aria-label="On TV">
      <span className={styles.masthead}>
        <Link href="/tv" className="display">
          Lairlands TV
        </Link>
        {row && <span className={styles.onAir}>{guide?.exhibition ? 'Bots' : 'Live'}</span>}
      </span>
      {row ? <Playing row={row} chance={guide?.chance} /> : !isPending && <Invitation />}
    </section>
  );
}

function Playing({
  row: { mode, standing, players },
  chance,
}: {
  row: LobbyRow;
  chance?: number;
}): ReactNode {
  const { roundName, seats } = MODE_TABLE[mode];
  const [first, second] = standing?.contenders ?? [];
  const rival = seats > 1 ? 'red' : 'monster';
  const names = [players[0] ?? '', players[1] ?? 'The dungeon'] as const;
  return (
    <>
      <Portrait kind={first?.kind ?? 'swords'} tint="blue" />
      <span className={styles.tally}>
        <b className="display">
          {seats > 1 ? `${first?.score ?? 0} – ${second?.score ?? 0}` : `${first?.score ?? 0} HP`}
        </b>
        <small className="muted">
          {capitalised(mode)}
          {standing && ` · ${roundName} ${standing.round}`}
        </small>
      </span>
      <Portrait kind={second?.kind ?? 'swords'} tint={rival} />
      {chance === undefined ? (
        <span className={styles.caption} title={players.join(' against ')} translate="no">
          {players.join(' against ')}
        </span>
      ) : (
        <ChanceBar chance={chance} names={names} rival={rival} className={styles.caption} />
      )}
    </>
  );
}

function Invitation(): ReactNode {
  return (
    <>
      <Portrait kind="paladin" tint="blue" />
      <span className={styles.tally}>
        <b className="display">vs</b>
        <small className="muted">Bots stand ready</small>
      </span>
      <Portrait kind="thief" tint="red" />
      <span className={clsx(styles.caption, styles.call)}>Turn it on and watch</span>
    </>
  );
}
