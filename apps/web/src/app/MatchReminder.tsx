import { capitalised, isBrisk } from '@lairlands/core';
import type { Challenge, LobbyRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation, useRoute, useSearch } from 'wouter';
import { useChallenges } from '../api/friendQueries.ts';
import { useLobby } from '../api/queries.ts';
import { PortraitIcon } from '../art/Portrait.tsx';
import { matchPath, viewerIn } from '../browser/addresses.ts';
import { playSound } from '../settings/sounds.ts';
import { useArming } from '../ui/useArming.ts';
import { calls } from './calls.ts';
import { keepClear } from './keepClear.ts';
import styles from './MatchReminder.module.css';
import { mayCall, useLobbyFeed } from './useLobbyFeed.ts';
import { useTabTitle } from './useTabTitle.ts';

const SCROLLED_PX = 100;

interface Reminder {
  /** One that was put aside comes again when this changes. */
  readonly reason: string;
  readonly href: string;
  readonly words: ReactNode;
  /** The pages whose top shows it already. */
  readonly shownOn: readonly string[];
}

function describeCall({ tournament, phase, bothSeats, mode }: LobbyRow): string {
  if (tournament && phase === 'picking') return 'Your tournament match is ready';
  return `${bothSeats ? 'Your other seat' : 'Your rival'} is waiting in your ${capitalised(mode)}`;
}

function ofMatch(row: LobbyRow): Reminder {
  const { match, phase, yourTurn, standing, seat } = row;
  return {
    reason: [match, phase, yourTurn, standing?.round].join(),
    href: matchPath(match, seat),
    words: (
      <>
        {describeCall(row)}
        {isBrisk(row) && ', and the clock runs'}. <u>Go to it</u>
      </>
    ),
    shownOn: yourTurn ? ['/'] : [],
  };
}

function ofChallenge({ match, rival, mode }: Challenge): Reminder {
  return {
    reason: match,
    href: matchPath(match),
    words: (
      <>
        <bdi translate="no">{rival}</bdi> challenges you to a {capitalised(mode)}. <u>Answer</u>
      </>
    ),
    shownOn: ['/', '/friends'],
  };
}

/** Calls a guest, on whatever page and in the tab's title, to another match or a challenge that waits for them. */
export function MatchReminder(): ReactNode {
  const [, params] = useRoute('/m/:code');
  const here = viewerIn(useSearch()) === 'spectator' ? undefined : params?.code;
  useLobbyFeed(here);
  const [path] = useLocation();
  const [putAside, setPutAside] = useState<readonly string[]>([]);
  const others = useLobby().data?.mine.rows.filter((row) => mayCall(row, here)) ?? [];
  const challenges = useChallenges().received;
  useTabTitle({ others, challenges });
  const reminder = [
    ...others.filter(calls).map(ofMatch),
    ...challenges.filter(({ match }) => match !== here).map(ofChallenge),
  ].find(({ reason }) => !putAside.includes(reason));
  if (!reminder) return null;
  const onPage = reminder.shownOn.includes(path);
  return (
    <Call
      key={`${reminder.href} ${onPage}`}
      reminder={reminder}
      onPage={onPage}
      onPutAside={() => setPutAside([...putAside, reminder.reason])}
    />
  );
}

interface CallProps {
  readonly reminder: Reminder;
  readonly onPage: boolean;
  readonly onPutAside: () => void;
}

function Call({ reminder: { href, words }, onPage, onPutAside }: CallProps): ReactNode {
  const { armed } = useArming();
  useEffect(() => playSound('turn'), []);
  const [inView] = useState(() => onPage && scrollY < SCROLLED_PX);
  if (inView) return null;
  return (
    <aside
      ref={keepClear}
      className={armed ? styles.matchReminder : clsx(styles.matchReminder, 'early')}
      aria-label="A match is waiting"
      aria-live="assertive"
    >
      <Link href={href}>
        <PortraitIcon kind="bell" />
        <span>{words}</span>
      </Link>
      <button type="button" aria-label="Not now" title="Not now" onClick={onPutAside}>
        ×
      </button>
    </aside>
  );
}
