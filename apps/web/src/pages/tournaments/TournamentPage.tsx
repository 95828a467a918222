import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import type { Dated } from '../../api/tournaments.ts';
import { Icon } from '../../art/Icon.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { Draw } from './boards/Draw.tsx';
import { Ceremony } from './Ceremony.tsx';
import { Gathering } from './Gathering.tsx';
import { OwnPlace } from './OwnPlace.tsx';
import { Progress } from './Progress.tsx';
import { ProjectorLink } from './projector/ProjectorLink.tsx';
import { ReportTournament } from './ReportTournament.tsx';
import { Roster } from './Roster.tsx';
import styles from './TournamentPage.module.css';
import { TournamentTerms } from './TournamentTerms.tsx';
import { useCommand } from './useCommand.ts';

/** Takes a player to a match that begins while they are here. One who comes from their match came to look. */
function useCallToMatch(match: string | undefined): void {
  const [, navigate] = useLocation();
  const atFirst = useRef(match);
  useEffect(() => {
    if (match && match !== atFirst.current) navigate(matchPath(match));
  }, [match, navigate]);
}

export function TournamentPage({ view }: { view: Dated<TournamentView> }): ReactNode {
  const { phase, you, title, tournament } = view;
  const { send } = useCommand(view);
  useCallToMatch(you.match);
  const running = phase === 'open' || phase === 'underWay';
  return (
    <Scene place="duel" dim={phase !== 'over'}>
      <TopBar />
      <main className={clsx('page', styles.tournamentPage)}>
        <header>
          <h1 translate="no" dir="auto">
            {title}
          </h1>
          <p>
            <Progress view={view} />
          </p>
        </header>
        {phase === 'cancelled' && (
          <p className="absence panel glass">This tournament was cancelled, and has no winner.</p>
        )}
        {phase === 'over' && <Ceremony view={view} />}
        {phase === 'open' ? <Gathering view={view} /> : <OwnPlace view={view} />}
        {view.boards.length > 0 && phase !== 'open' && <Draw view={view} />}
        {view.boards.flat().some(({ correctable }) => correctable) && (
          <p className={clsx(styles.hint, 'panel glass muted')}>
            As the organiser, you can set or correct a result with the <Icon name="correct" /> quill beside
            it.
          </p>
        )}
        {phase === 'underWay' && you.organiser && (
          <details className="panel glass">
            <summary>Remove a player</summary>
            <Roster view={view} />
          </details>
        )}
        <TournamentTerms view={view} />
        <div className={clsx('row', styles.ways)}>
          {(phase === 'underWay' || phase === 'over') && <ProjectorLink tournament={tournament} />}
          <Link href="/tournaments" className="button">
            All tournaments
          </Link>
          {!you.organiser && <ReportTournament view={view} />}
          {running && you.organiser && (
            <ConfirmButton
              className="button"
              label="Cancel the tournament"
              question="Cancel this tournament for everyone?"
              onConfirm={() => send({ type: 'cancel' })}
            />
          )}
        </div>
      </main>
    </Scene>
  );
}
