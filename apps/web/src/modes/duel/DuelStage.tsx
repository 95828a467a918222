import type { Seat } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { type Duel, duellistAt } from '@lairlands/core/duel';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SeatName } from '../../ui/PlayerName.tsx';
import arenaStyles from '../shared/battle/Arena.module.css';
import { Combatant } from '../shared/battle/Combatant.tsx';
import { HeroFacts } from '../shared/battle/HeroFacts.tsx';
import { StageMiddle } from '../shared/battle/StageMiddle.tsx';
import styles from './DuelStage.module.css';

/** The viewer's own hero stands on the left. */
export function DuelStage({
  viewerState,
  duel,
}: {
  viewerState: ViewerState<'duel'>;
  duel: Duel;
}): ReactNode {
  const left = viewerState.viewer === 'spectator' ? 0 : viewerState.viewer;
  const corner = (seat: Seat): ReactNode => {
    const duellist = duellistAt(duel, seat);
    const profile = heroProfile(duellist.kind);
    const extra = duellist.maxHP - profile.hitPoints;
    return (
      <Combatant
        who={seat}
        side={seat === left ? 'left' : 'right'}
        fighter={duellist}
        title={profile.title}
        player={<SeatName viewerState={viewerState} seat={seat} />}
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
    <div className={arenaStyles.stage}>
      {corner(left)}
      <StageMiddle>
        <span className="label">Bouts</span>
        <b className={clsx('display', styles.duelScore)}>
          {duellistAt(duel, left).bouts}–{duellistAt(duel, 1 - left).bouts}
        </b>
      </StageMiddle>
      {corner(1 - left)}
    </div>
  );
}
