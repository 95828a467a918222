import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../art/Icon.tsx';
import { Portrait } from '../art/Portrait.tsx';
import { Backdrop } from '../battle/Backdrop.tsx';
import { Ground } from '../conquest/map/Ground.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { CodeForm } from './CodeForm.tsx';
import { MatchList } from './MatchList.tsx';
import { useLobby } from './useLobby.ts';
import { WatchBots } from './WatchBots.tsx';
import './home.css';

const VISTA = ['~~..f..n^n.f', '~..ff...n..f', '.n....~~....', '^n.f..~..nf.'];

const BATTLEFIELD = ['f..n^^n...ff', 'ff..n....~.f', '.f......~~..', '...ff..~~~.n'];

export function HomePage(): ReactNode {
  const { lobby, name } = useLobby();
  return (
    <>
      <TopBar />
      <main className="page home">
        <header>
          <h1>Slay the monsters. Claim the land.</h1>
          <p className="muted">
            A one-minute fight or a twenty-minute war, live in your browser. No sign-up.
          </p>
          <Link href="/learn" className="button">
            New here? Learn Conquest in five minutes
          </Link>
        </header>
        <div className="modes">
          <Link href="/hunt" className="mode panel">
            <span className="mode-art">
              <Backdrop kind="ogre" />
              <Portrait kind="warrior" tint="blue" />
              <Icon name="swords" />
              <Portrait kind="ogre" tint="monster" />
            </span>
            <span className="muted">Hunt: one hero, one monster, and the dice.</span>
            <span className="button main">Fight a monster</span>
          </Link>
          <Link href="/computer" className="mode panel">
            <span className="mode-art">
              <Ground terrain={BATTLEFIELD} />
              <Portrait kind="paladin" tint="blue" />
              <Portrait kind="warlord" tint="red" />
            </span>
            <span className="muted">Conquest at once, against a Squire, a Knight or a Warlord.</span>
            <span className="button display">Play the computer</span>
          </Link>
          <Link href="/conquest" className="mode panel">
            <span className="mode-art">
              <Ground terrain={VISTA} />
              <Portrait kind="greeks" tint="blue" />
              <Portrait kind="romans" tint="red" />
            </span>
            <span className="muted">Conquest: found cities, raise an army, clear the lairs.</span>
            <span className="button display">Play a friend</span>
          </Link>
        </div>
        {lobby && lobby.mine.length > 0 && (
          <section className="stack">
            <h2>Your matches</h2>
            <MatchList rows={lobby.mine} />
          </section>
        )}
        <section className="stack">
          <div className="row spread">
            <h2>Live matches</h2>
            <div className="row">
              <WatchBots />
              <CodeForm />
            </div>
          </div>
          {lobby && lobby.live.length > 0 ? (
            <MatchList rows={lobby.live} />
          ) : (
            <p className="panel muted empty">
              {lobby
                ? 'Nobody is playing in public at the moment. Be the first, or watch two bots.'
                : 'Looking for matches…'}
            </p>
          )}
        </section>
        <footer className="muted">
          {name && <>You play as {name}. </>}
          Icons by <a href="https://game-icons.net">game-icons.net</a> (CC BY 3.0). Set in Cinzel and Inter
          (SIL OFL).
        </footer>
      </main>
    </>
  );
}
