import { capitalised, isBrisk } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { matchPath } from '../addresses.ts';
import { useLobby, useLobbyFeed } from './useLobby.ts';
import './home.css';

/** Calls a guest who is on another page back to a match whose clock is running. */
export function Summons(): ReactNode {
  useLobbyFeed();
  const row = useLobby(({ lobby }) =>
    lobby?.mine.rows.find(
      (each) => isBrisk(each) && each.phase !== 'open' && each.away.includes(each.seat ?? 0),
    ),
  );
  if (!row) return null;
  const rival = row.players[1 - (row.seat ?? 0)];
  return (
    <aside className="summons" aria-label="A match is waiting" aria-live="assertive">
      <Link href={matchPath(row.match, row.seat)}>
        {rival} is waiting in your {capitalised(row.mode)}, and the clock runs. <u>Go to it</u>
      </Link>
    </aside>
  );
}
