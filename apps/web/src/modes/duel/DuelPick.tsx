import { capitalised, type MatchView, type Seat } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { duelRulesOf, handicapOf } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Expiry } from '../../match/Expiry.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { SeatName } from '../../ui/PlayerName.tsx';
import { HeroCards } from '../shared/heroes/HeroCards.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import styles from './DuelPick.module.css';

function describeHandicaps(hero: HeroKind, view: MatchView<'duel'>): string {
  const extras = duelRulesOf(view)
    .heroes.filter((rival) => handicapOf(hero, rival, view) > 0)
    .map((rival) => `+${handicapOf(hero, rival, view)} HP against the ${capitalised(rival)}`);
  return extras.join(', ') || 'Needs no extra HP against anyone';
}

export function DuelPick({ seat, ...seated }: Seated<'duel'> & { seat: Seat }): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { dice } = useSession<'duel'>();
  const rival = viewerState.view.players[1 - seat];
  return (
    <>
      <MatchBar viewerState={viewerState} />
      <main className={clsx('page', styles.duelPick)}>
        <header className="stack">
          <h1>Choose your hero</h1>
          <p className="muted">
            You duel <SeatName viewerState={viewerState} seat={1 - seat} />, who{' '}
            {rival?.ready ? 'is ready' : 'is still choosing'}. Picks stay hidden until both are ready.
          </p>
          {!rival?.bot && <Expiry view={viewerState.view} />}
          <TableNotices {...seated} />
        </header>
        <div className="row">
          <NameField className={styles.heroName} />
          <ConfirmButton
            label="Cancel the match"
            question="Cancel this match?"
            className="button"
            onConfirm={() => send(() => table.send({ type: 'cancel' }))}
          />
        </div>
        <HeroCards
          className={styles.heroes}
          heroes={duelRulesOf(viewerState.view).heroes}
          busy={busy}
          tint={seat === 0 ? 'blue' : 'red'}
          speed={false}
          onPick={(pick) => send(() => dice.pick(pick))}
        >
          {(hero) => <small className={styles.handicaps}>{describeHandicaps(hero, viewerState.view)}</small>}
        </HeroCards>
      </main>
    </>
  );
}
