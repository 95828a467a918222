import type { Conquest, Duties, Side, UnitState } from '@lairlands/core/conquest';
import { fullHP, isMilitary, mayMove } from '@lairlands/core/conquest/units';
import { memo, type ReactNode } from 'react';
import { decreeStateOf } from '../../decree/decreeState.ts';
import { dutyOf } from '../../useDuties.ts';
import type { Beat } from '../motion/beats.ts';
import { gestureOf } from '../motion/gestures.ts';
import { looksOf } from './looksOf.ts';
import { Piece } from './Piece.tsx';
import { stanceOf } from './stanceOf.ts';

interface Props {
  readonly state: Conquest;
  /** The selected unit, if it shares its tile. Selecting one that stands alone changes no piece. */
  readonly selected: UnitState | undefined;
  /** The viewer's side, while it is their turn. */
  readonly commanded: Side | undefined;
  readonly duties: Duties;
  readonly beats: readonly Beat[];
}

/** Every unit stays mounted, shown or not, so that it walks when it leaves a stack. */
export const Pieces = memo(function Pieces({ state, selected, commanded, duties, beats }: Props): ReactNode {
  const roused = decreeStateOf(state, state.active) === 'In force';
  return Object.values(state.units).map((unit) => {
    const duty = dutyOf(duties, unit);
    return (
      <Piece
        key={unit.id}
        {...looksOf(state, unit)}
        {...stanceOf(state, unit, selected)}
        terrain={state.terrain}
        at={unit.at}
        base={unit.kind === 'hero' ? 'gilded' : 'plain'}
        facing={unit.side === 'red' ? 'left' : 'right'}
        roused={roused && unit.side === state.active && isMilitary(unit)}
        health={(state.foray?.hero === unit.id ? state.foray.fight.hero : unit).hp / fullHP(state, unit)}
        spent={
          unit.orders === 'done' &&
          unit.side === state.active &&
          !state.outcome &&
          state.foray?.hero !== unit.id
        }
        idle={unit.side === commanded && mayMove(unit) && !duty}
        duty={duty && (duty.type === 'work' ? 'spade' : 'flee')}
        gesture={gestureOf(unit, beats)}
      />
    );
  });
});
