import { capitalised, isBrisk } from '@lairlands/core';
import type { LobbyRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useRoute, useSearch } from 'wouter';
import { useLobby } from '../api/queries.ts';
import { PortraitIcon } from '../art/Portrait.tsx';
import { matchPath, viewerIn } from '../browser/addresses.ts';
import { playSound } from '../settings/sounds.ts';
import { useArming } from '../ui/useArming.ts';
import { keepClear } from './keepClear.ts';
import styles from './MatchReminder.module.css';
import { mayCall, useLobbyFeed } from './useLobbyFeed.ts';

const SCROLLED_PX = 100;

/** A brisk match needs its players at the table. A slow one calls only when its invite has been taken. */
function calls(row: LobbyRow): boolean {
  const { phase, yourTurn = false, away, seat = 0 } = row;
  if (!isBrisk(row)) return phase === 'picking' && yourTurn;
  return phase !== 'open' && (yourTurn || away.includes(seat));
}

/** A call that was put aside comes again when this changes. */
function reasonOf({ match, phase, yourTurn, standing }: LobbyRow): string {
  return [match, phase, yourTurn, standing?.round].join();
}

function describeCall({ tournament, phase, bothSeats, mode }: LobbyRow): string {
  if (tournament && phase === 'picking') return 'Your tournament match is ready';
  return `${bothSeats ? 'Your other seat' : 'Your rival'} is waiting in your ${capitalised(mode)}`;
}

/** Calls a guest, on whatever page, to another match of theirs that waits for them. */
export function MatchReminder(): ReactNode {
  const [, params] = useRoute('/m/:code');
  const here = viewerIn(useSearch()) === 'spectator' ? undefined : params?.code;
  useLobbyFeed(here);
  const [atHome] = useRoute('/');
  const [putAside, setPutAside] = useState<readonly string[]>([]);
  const row = useLobby().data?.mine.rows.find(
    (each) => mayCall(each, here) && calls(each) && !putAside.includes(reasonOf(each)),
  );
  return (
    row && (
      <Call
        key={`${row.match} ${atHome}`}
        row={row}
        atHome={atHome}
        onPutAside={() => setPutAside([...putAside, reasonOf(row)])}
      />
    )
  );
}

interface CallProps {
  readonly row: LobbyRow;
  readonly atHome: boolean;
  readonly onPutAside: () => void;
}

function Call({ row, atHome, onPutAside }: CallProps): ReactNode {
  const { armed } = useArming();
  useEffect(() => playSound('turn'), []);
  // The top of the home page shows such a match already.
  const [inView] = useState(() => atHome && scrollY < SCROLLED_PX);
  const title = <title>A match is waiting · Lairlands</title>;
  if (inView && row.yourTurn) return title;
  return (
    <aside
      ref={keepClear}
      className={armed ? styles.matchReminder : clsx(styles.matchReminder, 'early')}
      aria-label="A match is waiting"
      aria-live="assertive"
    >
      {title}
      <Link href={matchPath(row.match, row.seat)}>
        <PortraitIcon kind="bell" />
        <span>
          {describeCall(row)}
          {isBrisk(row) && ', and the clock runs'}. <u>Go to it</u>
        </span>
      </Link>
      <button type="button" aria-label="Not now" title="Not now" onClick={onPutAside}>
        ×
      </button>
    </aside>
  );
}
