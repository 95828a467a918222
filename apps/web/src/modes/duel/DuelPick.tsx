import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { hasPool } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { Scene } from '../../ui/Scene.tsx';
import { SeatedPick } from '../shared/heroes/SeatedPick.tsx';
import { FirstHeroes } from './first/FirstHeroes.tsx';
import { PoolHeroes } from './PoolHeroes.tsx';

export function DuelPick({ seat, ...seated }: Seated<'duel'> & { seat: Seat }): ReactNode {
  const { viewerState, busy, send } = seated;
  const { view } = viewerState;
  const { dice } = useSession<'duel'>();
  const Heroes = hasPool(view) ? PoolHeroes : FirstHeroes;
  return (
    <Scene place="duel">
      <SeatedPick seated={seated} seat={seat} title="Choose your hero">
        <Heroes ruled={view} busy={busy} tint={sideOf(seat)} onPick={(pick) => send(() => dice.pick(pick))} />
      </SeatedPick>
    </Scene>
  );
}
