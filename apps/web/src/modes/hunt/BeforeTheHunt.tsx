import type { ReactNode } from 'react';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { Scene } from '../../ui/Scene.tsx';
import { HUNT_FACTS } from './facts.ts';
import { HuntPick } from './HuntPick.tsx';

/** A Hunt whose pick has not arrived: a spectator is early, or the hunter's tab closed at the wrong moment. */
export function BeforeTheHunt({ viewerState, busy, send }: Seated<'hunt'>): ReactNode {
  const { dice } = useSession<'hunt'>();
  const { rules, options, players } = viewerState.view;
  return (
    <Scene place={HUNT_FACTS.place}>
      <MatchBar viewerState={viewerState} />
      {viewerState.viewer === 'spectator' ? (
        <main className="page centred">
          <h1>{players[0]?.name} is choosing a hero…</h1>
        </main>
      ) : (
        <HuntPick
          rules={rules}
          classic={options.classic}
          busy={busy}
          onPick={(pick) => send(() => dice.pick(pick))}
        />
      )}
    </Scene>
  );
}
