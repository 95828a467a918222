import type { Seat } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { type Duel, duellistAt } from '@lairlands/core/duel';
import type { Sight } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Combatant } from '../battle/Combatant.tsx';
import { HeroFacts } from '../battle/HeroFacts.tsx';
import { StageMiddle } from '../battle/StageMiddle.tsx';

/** The viewer's own hero stands on the left. */
export function DuelStage({
  sight: { viewer, view },
  duel,
}: {
  sight: Sight<'duel'>;
  duel: Duel;
}): ReactNode {
  const left = viewer === 'spectator' ? 0 : viewer;
  const corner = (seat: Seat): ReactNode => {
    const duellist = duellistAt(duel, seat);
    const profile = heroProfile(duellist.kind);
    const extra = duellist.maxHP - profile.hitPoints;
    return (
      <Combatant
        who={seat}
        side={seat === left ? 'left' : 'right'}
        fighter={duellist}
        title={`${profile.title} · ${seat === viewer ? 'you' : view.players[seat]?.name}`}
        maxHP={duellist.maxHP}
        handicap={extra}
        tint={seat === 0 ? 'blue' : 'red'}
      >
        <HeroFacts
          profile={profile}
          note={duellist.healsLeft === undefined ? undefined : `${duellist.healsLeft} left`}
        />
      </Combatant>
    );
  };
  return (
    <div className="stage">
      {corner(left)}
      <StageMiddle>
        <span className="label">Bouts</span>
        <b className="display duel-score">
          {duellistAt(duel, left).bouts}–{duellistAt(duel, 1 - left).bouts}
        </b>
      </StageMiddle>
      {corner(1 - left)}
    </div>
  );
}
