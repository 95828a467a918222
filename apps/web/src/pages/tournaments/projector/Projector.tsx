import { SECOND } from '@lairlands/core';
import type { TournamentView } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { Dated } from '../../../api/tournaments.ts';
import { Icon } from '../../../art/Icon.tsx';
import { tournamentPath } from '../../../browser/addresses.ts';
import { Scene } from '../../../ui/Scene.tsx';
import { Progress } from '../Progress.tsx';
import styles from './Projector.module.css';
import { Slide } from './Slide.tsx';
import { turnsPages } from './slides.ts';

const PAGE_MS = 8 * SECOND;

/** The tournament for a room to read off a wall. */
export function Projector({ view }: { view: Dated<TournamentView> }): ReactNode {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  const turns = turnsPages(view);
  useEffect(() => {
    if (paused || !turns) return;
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [paused, turns]);
  // The wall is everybody's, so it shows what a stranger sees.
  const shown = {
    ...view,
    you: {},
    boards: view.boards.map((round) => round.map(({ correctable: _, ...board }) => board)),
  };
  return (
    <Scene place="duel" dim={view.phase !== 'over'}>
      <main className={styles.projector}>
        <header>
          <h1 translate="no" dir="auto" title={view.title}>
            {view.title}
          </h1>
          <p>
            <Progress view={view} />
          </p>
          <nav aria-label="Projector">
            {turns && (
              <button
                type="button"
                className="button"
                aria-label="Hold this page"
                title="Hold this page"
                aria-pressed={paused}
                onClick={() => setPaused(!paused)}
              >
                <Icon name="pause" />
              </button>
            )}
            {turns && (
              <button
                type="button"
                className="button"
                aria-label="Next page"
                title="Next page"
                onClick={() => setTurn(turn + 1)}
              >
                <Icon name="stepOn" />
              </button>
            )}
            <Link
              href={tournamentPath(view.tournament)}
              className="button"
              aria-label="Leave the projector view"
              title="Leave the projector view"
            >
              ×
            </Link>
          </nav>
        </header>
        <Slide view={shown} turn={turn} />
      </main>
    </Scene>
  );
}
