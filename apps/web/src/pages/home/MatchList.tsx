import { type Contender, capitalised, type Phase, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import type { LobbyRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../art/Portrait.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { hasKnownMode, MODE_TABLE } from '../../modes/modeTable.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { describeClock } from '../../ui/spans.ts';
import styles from './MatchList.module.css';

/** Why a row has no standing to show. */
const UNSEEN: Record<Phase, string> = {
  open: 'waiting for a rival',
  picking: 'picking',
  playing: 'under fog',
  over: 'called off',
};

export function MatchList({ rows }: { rows: readonly LobbyRow[] }): ReactNode {
  return (
    <ul className="stack">
      {rows.filter(hasKnownMode).map((row) => (
        <li key={row.match}>
          <Link
            href={matchPath(row.match, row.seat ?? (row.phase === 'open' ? undefined : 'spectator'))}
            className={clsx(styles.matchRow, 'panel')}
          >
            <span>
              <b className="display">{capitalised(row.mode)}</b>
              <small className="muted">
                {[
                  row.standing
                    ? `${MODE_TABLE[row.mode].roundName} ${row.standing.round}`
                    : describeClock(row.clock),
                  row.watching > 0 && `${row.watching} watching`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            <span className={styles.matchRowSides}>
              {row.standing?.contenders.map((contender) => (
                <Entry key={contender.seat ?? 'monster'} row={row} contender={contender} />
              )) ?? (
                <span>
                  <Player row={row} seat={0} />
                  {row.players.length > 1 && (
                    <>
                      {' '}
                      and <Player row={row} seat={1} />
                    </>
                  )}{' '}
                  · {hostIsAway(row) ? 'away from the table' : UNSEEN[row.phase]}
                </span>
              )}
            </span>
            <span className={row.yourTurn ? clsx(styles.matchRowCall, styles.urgent) : styles.matchRowCall}>
              {callOf(row)}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function hostIsAway({ phase, seat, away }: LobbyRow): boolean {
  return phase === 'open' && seat === undefined && away.includes(0);
}

function callOf({ seat, yourTurn, phase }: LobbyRow): string {
  if (seat !== undefined) return yourTurn ? 'Your turn' : 'Resume';
  return phase === 'open' ? 'Join' : 'Watch';
}

function Player({ row, seat }: { row: LobbyRow; seat: Seat }): ReactNode {
  const side = MODE_TABLE[row.mode].seats > 1 ? seat : undefined;
  return (
    <PlayerName name={row.players[seat]} seat={side} you={seat === row.seat} bot={row.bots.includes(seat)} />
  );
}

function Entry({
  row,
  contender: { seat, name, kind, score },
}: {
  row: LobbyRow;
  contender: Contender;
}): ReactNode {
  const title = `${name} the ${capitalised(kind)}`;
  const details = [
    seat !== undefined && title,
    score !== undefined && `${score} ${MODE_TABLE[row.mode].scoreUnit}`,
  ];
  return (
    <span className={styles.contender}>
      <Portrait kind={kind} tint={seat === undefined ? 'monster' : sideOf(seat)} />
      <span>
        {seat === undefined ? title : <Player row={row} seat={seat} />}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </span>
    </span>
  );
}
