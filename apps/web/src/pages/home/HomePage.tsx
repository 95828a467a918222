import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { Cast } from './Cast.tsx';
import { Halls } from './Halls.tsx';
import styles from './HomePage.module.css';
import { LobbyLists, WaitingMatches } from './LobbyLists.tsx';
import { TvWindow } from './TvWindow.tsx';
import { Ways } from './Ways.tsx';

export function HomePage(): ReactNode {
  return (
    <Scene place="home">
      <TopBar />
      <main className={styles.home}>
        <div className={styles.firstScreen}>
          <header className={styles.title}>
            <h1>Lairlands</h1>
            <p className="display">Slay the monsters. Claim the land.</p>
          </header>
          <WaitingMatches className={styles.urgentMatches} />
          <Cast className={styles.heroes} />
          <div className={styles.start}>
            <Link href="/delve" className="button main">
              Fight a monster
            </Link>
            <div className={styles.shortcuts}>
              <Link href="/daily">Daily Delve</Link>
              <Link href="/hunt">Quick Hunt</Link>
              <Link href="/learn">
                <span className={styles.wordy}>New here? </span>Learn Conquest
                <span className={styles.wordy}> in ten minutes</span>
              </Link>
            </div>
          </div>
          <Ways className={styles.otherWays} />
        </div>
        <div className={styles.lobby}>
          <Halls />
          <div className="page">
            <TvWindow className={styles.window} />
            <LobbyLists />
            <footer className={clsx(styles.credits, 'muted')}>
              Free, in your browser, with no sign&#8209;up. <Link href="/replay">Open a match file</Link>.
              Icons by <a href="https://game-icons.net">game-icons.net</a> (CC BY 3.0). Set in Cinzel and
              Inter (SIL OFL).
            </footer>
          </div>
        </div>
      </main>
    </Scene>
  );
}
