import { capitalised, type MatchView, type Seat } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { duelRulesOf, handicapOf } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { Scene } from '../../ui/Scene.tsx';
import { BattleHeroCards } from '../shared/heroes/BattleHeroCards.tsx';
import { SeatedPick } from '../shared/heroes/SeatedPick.tsx';
import styles from './DuelPick.module.css';

function describeHandicaps(hero: HeroKind, view: MatchView<'duel'>): string {
  const extras = duelRulesOf(view)
    .heroes.filter((rival) => handicapOf(hero, rival, view) > 0)
    .map((rival) => `+${handicapOf(hero, rival, view)} HP against the ${capitalised(rival)}`);
  return extras.join(', ') || 'Needs no extra HP against anyone';
}

export function DuelPick({ seat, ...seated }: Seated<'duel'> & { seat: Seat }): ReactNode {
  const { viewerState, busy, send } = seated;
  const { dice } = useSession<'duel'>();
  return (
    <Scene place="duel">
      <SeatedPick seated={seated} seat={seat} title="Choose your hero">
        <BattleHeroCards
          heroes={duelRulesOf(viewerState.view).heroes}
          busy={busy}
          tint={seat === 0 ? 'blue' : 'red'}
          speed={false}
          onPick={(pick) => send(() => dice.pick(pick))}
        >
          {(hero) => <small className={styles.handicaps}>{describeHandicaps(hero, viewerState.view)}</small>}
        </BattleHeroCards>
      </SeatedPick>
    </Scene>
  );
}
