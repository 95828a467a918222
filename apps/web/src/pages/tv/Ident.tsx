import { capitalised, gameOf, type MatchView, type Mode } from '@lairlands/core';
import type { Channel, OnAir } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { Figure } from '../../art/Figure.tsx';
import { SessionContext } from '../../match/session/useSession.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { type Corner, Matchup } from '../../ui/Matchup.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { Scene } from '../../ui/Scene.tsx';
import styles from './Ident.module.css';
import { Channels } from './TvControls.tsx';

function cornersOf<M extends Mode>(view: MatchView<M>): Corner[] {
  const contenders = view.game ? gameOf(view).standing(view.game).contenders : [];
  return view.players.map(({ name, bot, account }, seat) => {
    const hero = contenders.find((each) => each.seat === seat);
    return {
      hero: hero?.kind ?? 'warrior',
      unknown: !hero,
      name: <PlayerName name={name} bot={bot !== undefined} account={account} />,
      note: hero && `${hero.name} the ${capitalised(hero.kind)}`,
    };
  });
}

function Cast({ view }: { view: MatchView }): ReactNode {
  const [first, second] = cornersOf(view);
  if (!first) return null;
  if (second) return <Matchup corners={[first, second]} />;
  return (
    <>
      <Figure kind={first.hero} tint="blue" className={styles.lone} />
      <b className="panel glass display">{first.name}</b>
    </>
  );
}

/** The station's sign between two matches, with who plays next once that is known. */
export function Ident({ channel, onAir }: { channel: Channel; onAir: OnAir | undefined }): ReactNode {
  const view = use(SessionContext)?.table.state.view;
  const mode = onAir?.mode ?? channel.mode;
  return (
    <Scene place={mode ? MODE_TABLE[mode].place : 'duel'}>
      <main className={styles.ident}>
        <h1 className={styles.sign}>
          Lairlands <span>TV</span>
        </h1>
        <div className={styles.cast}>{view && <Cast view={view} />}</div>
        <div className={clsx(styles.card, 'panel glass')}>
          <h2>{onAir?.mode ? `Up next: a ${capitalised(onAir.mode)}` : 'Looking for a match…'}</h2>
          {onAir?.exhibition && (
            <p className="muted">Nobody is playing in public, so this is an exhibition of bots.</p>
          )}
          {onAir && !onAir.match && <Channels />}
        </div>
      </main>
    </Scene>
  );
}
