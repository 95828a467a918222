import { capitalised, type Seat } from '@lairlands/core';
import { HERO_KINDS, type HeroKind } from '@lairlands/core/battle';
import { handicapOf } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import { pickWitnessed } from '../dice/witness.ts';
import { ConfirmButton } from '../frame/Dialog.tsx';
import { SeatName } from '../frame/PlayerName.tsx';
import { HeroCards } from '../heroes/HeroCards.tsx';
import { NameField } from '../heroes/NameField.tsx';
import { Expiry } from '../match/Expiry.tsx';
import { MatchBar } from '../match/MatchBar.tsx';
import type { Seated } from '../match/matchStore.ts';
import { send } from '../match/send.ts';
import { TableNotices } from '../match/TableNotices.tsx';

function describeHandicaps(hero: HeroKind): string {
  const extras = HERO_KINDS.filter((rival) => handicapOf(hero, rival) > 0).map(
    (rival) => `+${handicapOf(hero, rival)} HP against the ${capitalised(rival)}`,
  );
  return extras.join(', ') || 'Needs no extra HP against anyone';
}

export function DuelPick({ seat, ...seated }: Seated<'duel'> & { seat: Seat }): ReactNode {
  const { table, sight, busy } = seated;
  const rival = sight.view.players[1 - seat];
  return (
    <>
      <MatchBar sight={sight} />
      <main className="page duel-pick">
        <header className="stack">
          <h1>Choose your hero</h1>
          <p className="muted">
            You duel <SeatName sight={sight} seat={1 - seat} />, who{' '}
            {rival?.ready ? 'is ready' : 'is still choosing'}. Picks stay hidden until both are ready.
          </p>
          {!rival?.bot && <Expiry view={sight.view} />}
          <TableNotices {...seated} />
        </header>
        <div className="row">
          <NameField />
          <ConfirmButton
            label="Cancel the match"
            question="Cancel this match?"
            className="button"
            onConfirm={() => send(() => table.send({ type: 'cancel' }))}
          />
        </div>
        <HeroCards
          busy={busy}
          tint={seat === 0 ? 'blue' : 'red'}
          speed={false}
          onPick={(pick) => send(() => pickWitnessed(table, pick))}
        >
          {(hero) => <small className="handicaps">{describeHandicaps(hero)}</small>}
        </HeroCards>
      </main>
    </>
  );
}
