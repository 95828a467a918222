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
import { TimeLeft } from '../../ui/TimeLeft.tsx';
import styles from './MatchList.module.css';

/** Why a row has no standing to show. */
const UNSEEN: Record<Phase, string> = {
  open: 'waiting for a rival',
  picking: 'picking',
  playing: 'under fog',
  over: 'called off',
};

interface Props {
  readonly rows: readonly LobbyRow[];
  /** When the rows arrived, on this device's clock. */
  readonly asOf: number;
  /** Each row names only the foe. */
  readonly brief?: boolean;
}

export function MatchList({ rows, asOf, brief }: Props): ReactNode {
  return (
    <ul className={brief ? styles.briefList : 'stack'}>
      {rows.filter(hasKnownMode).map((row) => (
        <li key={row.match}>
          <Link
            href={matchPath(row.match, row.seat ?? (row.phase === 'open' ? undefined : 'spectator'))}
            className={clsx(styles.matchRow, 'panel')}
          >
            {brief ? <Foe row={row} /> : <Sides row={row} />}
            <span className={clsx(styles.matchRowCall, row.yourTurn && styles.urgent)}>
              <b className="display">{callOf(row)}</b>
              {row.msLeft !== undefined && <TimeLeft until={asOf + row.msLeft} />}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Title({ row: { mode, rated, tournament } }: { row: LobbyRow }): ReactNode {
  return (
    <>
      <b className="display">{capitalised(mode)}</b>{' '}
      {rated && <span className={clsx(styles.rowMark, 'label')}>Rated</span>}{' '}
      {tournament && <span className={clsx(styles.rowMark, 'label')}>Tournament</span>}
    </>
  );
}

function Foe({ row }: { row: LobbyRow }): ReactNode {
  const { standing } = row;
  const foe = standing?.contenders.find(({ seat }) => seat !== row.seat);
  const seat = 1 - (row.seat ?? 0);
  const { seats, roundName } = MODE_TABLE[row.mode];
  const alone = seats === 1;
  // Between a Delve's fights, the hero stands alone.
  const hero = alone && !foe ? standing?.contenders[0] : undefined;
  return (
    <>
      {hero ? (
        <Portrait kind={hero.kind} tint="blue" />
      ) : (
        <Portrait kind={foe?.kind ?? 'swords'} tint={alone ? 'monster' : sideOf(seat)} />
      )}
      <span>
        <Title row={row} />
        <small className="muted">
          {hero ? (
            `${roundName} ${standing?.round}`
          ) : (
            <PlayerName
              name={alone ? foe?.name : row.players[seat]}
              bot={row.bots.includes(seat)}
              account={row.accounts?.includes(seat)}
            />
          )}
        </small>
      </span>
    </>
  );
}

function Sides({ row }: { row: LobbyRow }): ReactNode {
  const { mode, standing, watching, clock, players, phase } = row;
  const progress = standing ? `${MODE_TABLE[mode].roundName} ${standing.round}` : describeClock(clock);
  return (
    <>
      <span>
        <Title row={row} />
        <small className="muted">{watching > 0 ? `${progress} · ${watching} watching` : progress}</small>
      </span>
      <span className={styles.matchRowSides}>
        {standing?.contenders.map((contender) => (
          <Entry key={contender.seat ?? 'monster'} row={row} contender={contender} />
        )) ??
          players.map((_, seat) => (
            <span key={sideOf(seat)} className={styles.contender}>
              <Portrait kind="swords" tint={sideOf(seat)} />
              <span>
                <Player row={row} seat={seat} />
                <small className="muted">{hostIsAway(row) ? 'away from the table' : UNSEEN[phase]}</small>
              </span>
            </span>
          ))}
      </span>
    </>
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
    <PlayerName
      name={row.players[seat]}
      seat={side}
      you={seat === row.seat}
      bot={row.bots.includes(seat)}
      account={row.accounts?.includes(seat)}
    />
  );
}

function Entry({
  row,
  contender: { seat, name, kind, title: kindTitle = capitalised(kind), score },
}: {
  row: LobbyRow;
  contender: Contender;
}): ReactNode {
  const title = `${name} the ${kindTitle}`;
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
