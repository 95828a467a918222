import { gameOf } from '@lairlands/core';
import type { ReactNode } from 'react';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { Scene } from '../../ui/Scene.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import { PickPage } from '../shared/heroes/PickPage.tsx';
import { DELVE_FACTS } from './facts.ts';
import { DelveHeroes } from './start/DelveHeroes.tsx';

/** A Delve whose pick has not arrived: a spectator is early, or the player's tab closed at the wrong moment. */
export function BeforeTheDelve({ viewerState, busy, send }: Seated<'delve'>): ReactNode {
  const { dice } = useSession<'delve'>();
  const { view } = viewerState;
  const only = view.options.daily?.hero;
  return (
    <Scene place={DELVE_FACTS.place}>
      <MatchBar viewerState={viewerState} />
      {viewerState.viewer === 'spectator' ? (
        <main className="page centred">
          <h1>{view.players[0]?.name} is getting ready…</h1>
        </main>
      ) : (
        <PickPage
          title={only ? 'The hero of the day' : 'Choose your hero'}
          lead={<p>Roll the dice first, then choose what each one does.</p>}
          footer={<NameField />}
        >
          <DelveHeroes
            rules={gameOf(view).rules}
            only={only}
            busy={busy}
            onPick={(pick) => send(() => dice.pick(pick))}
          />
        </PickPage>
      )}
    </Scene>
  );
}
