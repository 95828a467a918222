import { capitalised, gameOf, type Mode, SECOND } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { isRatedMode, type Refused } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { useGuest } from '../../api/queries.ts';
import { matchPath } from '../../browser/addresses.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Matchup } from '../../ui/Matchup.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { useRated } from '../../ui/ratings/useRated.ts';
import { Scene } from '../../ui/Scene.tsx';
import { describeClock, timeLeft } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import styles from './QuickMatchPage.module.css';
import { RatedChoice } from './RatedChoice.tsx';
import { useAskedFor } from './useAskedFor.ts';

const BOT_OFFER_SECONDS = 15;

export function QuickMatchPage({ mode }: { mode: Mode }): ReactNode {
  const [asked, ask] = useAskedFor();
  if (asked) return <Search mode={mode} />;
  const again = (
    <button type="button" className="button" onClick={ask}>
      Look for a rival
    </button>
  );
  return (
    <DeadEnd title="The search has stopped" action={again}>
      It ended when you left this page.
    </DeadEnd>
  );
}

function Search({ mode }: { mode: Mode }): ReactNode {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refused>();
  const api = useApi();
  const { creating, goTo } = useNewMatch({ replace: true });
  const { level, hero } = useMatchSetup();
  const { data: guest, isPending } = useGuest();
  const rated = useRated() && isRatedMode(mode);
  const seconds = useSeconds(rated && !refusal);
  useEffect(() => {
    // Only an account's search can be rated, so it must first be known who asks.
    if (creating || refusal || isPending) return undefined;
    return api.seek(
      mode,
      (answer) =>
        answer.ok ? navigate(matchPath(answer.match, answer.seat), { replace: true }) : setRefusal(answer),
      newest(mode).rules,
      rated,
    );
  }, [api, mode, navigate, creating, refusal, isPending, rated]);

  if (refusal?.retryMs)
    return <Wait why={refusal.message} ms={refusal.retryMs} onOver={() => setRefusal(undefined)} />;
  if (refusal) return <DeadEnd title="That did not work">{refusal.message}</DeadEnd>;
  const { place, LessonOffer } = MODE_TABLE[mode];
  const anyone = HERO_KINDS[Math.floor(seconds / 2) % HERO_KINDS.length] ?? hero;
  const playBot = (): void => void goTo(api.createMatch({ ...newest(mode), listed: false, bots: [level] }));
  return (
    <Scene place={place}>
      <TopBar />
      <main className="page centred">
        <header>
          <h1 className="waiting">Looking for a rival</h1>
          <p>
            {capitalised(mode)} · {describeClock(gameOf(newest(mode)).clock.usual)} · waited{' '}
            <span role="timer" className="countdown">
              {timeLeft(seconds * SECOND)}
            </span>
          </p>
        </header>
        <Matchup
          corners={[
            { hero, name: <PlayerName name={guest?.name ?? 'You'} account={guest?.account} /> },
            { hero: anyone, unknown: true, name: 'Your rival' },
          ]}
        />
        {guest?.account && isRatedMode(mode) && (
          <RatedChoice mode={mode} handle={guest.name} rated={rated} waitedMs={seconds * SECOND} />
        )}
        <div className="row">
          <Link href="/" replace className="button">
            Stop looking
          </Link>
          {LessonOffer && <LessonOffer />}
        </div>
        <div role="status" className={styles.botOffer}>
          {seconds >= BOT_OFFER_SECONDS && (
            <div className="panel glass stack">
              <p>Nobody has come yet. Wait on, or start at once:</p>
              <button type="button" className="button main" disabled={creating} onClick={playBot}>
                Play the {capitalised(level)} bot
              </button>
            </div>
          )}
        </div>
      </main>
    </Scene>
  );
}

function Wait({ why, ms, onOver }: { why: string; ms: number; onOver: () => void }): ReactNode {
  const left = ms - useSeconds() * SECOND;
  useEffect(() => {
    if (left <= 0) onOver();
  }, [left, onOver]);
  return (
    <DeadEnd title="A short wait">
      {why} It starts by itself in{' '}
      <span role="timer" className="countdown">
        {timeLeft(left)}
      </span>
      .
    </DeadEnd>
  );
}

/** Since the component appeared, or `restart` last changed. */
function useSeconds(restart?: boolean): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    const began = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - began) / SECOND)), SECOND);
    return () => clearInterval(timer);
  }, [restart]);
  return seconds;
}
