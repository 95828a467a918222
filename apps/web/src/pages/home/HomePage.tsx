import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Backdrop } from '../../art/Backdrop.tsx';
import { Portrait, PortraitIcon } from '../../art/Portrait.tsx';
import { Ground } from '../../modes/conquest/map/Ground.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import styles from './HomePage.module.css';
import { LobbyLists } from './LobbyLists.tsx';

const VISTA = ['~~..f..n^n.f', '~..ff...n..f', '.n....~~....', '^n.f..~..nf.'];

const BATTLEFIELD = ['f..n^^n...ff', 'ff..n....~.f', '.f......~~..', '...ff..~~~.n'];

export function HomePage(): ReactNode {
  return (
    <>
      <TopBar />
      <main className={clsx('page', styles.home)}>
        <header>
          <h1>Slay the monsters. Claim the land.</h1>
          <p className="muted">
            A one-minute fight, a three-minute duel or a twenty-minute war, live in your browser. No
            sign&#8209;up.
          </p>
          <div className="row">
            <Link href="/quick/conquest" className="button main">
              Quick match: Conquest
            </Link>
            <Link href="/quick/duel" className="button main">
              Quick match: Duel
            </Link>
            <Link href="/learn" className="button">
              New here? Learn Conquest in five minutes
            </Link>
          </div>
        </header>
        <div className={styles.modes}>
          <Link href="/hunt" className={clsx(styles.mode, 'panel')}>
            <span className={styles.modeArt}>
              <Backdrop kind="ogre" />
              <Portrait kind="warrior" tint="blue" />
              <PortraitIcon kind="swords" />
              <Portrait kind="ogre" tint="monster" />
            </span>
            <span className="muted">Hunt: one hero, one monster, and the dice.</span>
            <span className="button display">Fight a monster</span>
          </Link>
          <Link href="/duel" className={clsx(styles.mode, 'panel')}>
            <span className={styles.modeArt}>
              <Backdrop kind="skeleton" />
              <Portrait kind="thief" tint="blue" />
              <PortraitIcon kind="swords" />
              <Portrait kind="sorceress" tint="red" />
            </span>
            <span className="muted">Duel: hero against hero, with a stranger, a friend or a bot.</span>
            <span className="button display">Duel a hero</span>
          </Link>
          <Link href="/computer" className={clsx(styles.mode, 'panel')}>
            <span className={styles.modeArt}>
              <Ground className={styles.scenery} terrain={BATTLEFIELD} />
              <Portrait kind="paladin" tint="blue" />
              <Portrait kind="warlord" tint="red" />
            </span>
            <span className="muted">Conquest at once, against a Squire, a Knight or a Warlord.</span>
            <span className="button display">Play the computer</span>
          </Link>
          <Link href="/conquest" className={clsx(styles.mode, 'panel')}>
            <span className={styles.modeArt}>
              <Ground className={styles.scenery} terrain={VISTA} />
              <Portrait kind="greeks" tint="blue" />
              <Portrait kind="romans" tint="red" />
            </span>
            <span className="muted">Conquest: found cities, raise an army, clear the lairs.</span>
            <span className="button display">Play a friend</span>
          </Link>
        </div>
        <LobbyLists />
        <footer className="muted">
          <Link href="/replay">Open a match file</Link>. Icons by{' '}
          <a href="https://game-icons.net">game-icons.net</a> (CC BY 3.0). Set in Cinzel and Inter (SIL OFL).
        </footer>
      </main>
    </>
  );
}
