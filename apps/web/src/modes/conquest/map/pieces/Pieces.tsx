import { fullHP, mayMove } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import type { Command } from '../../useCommand.ts';
import type { Beat } from '../motion/beats.ts';
import { gestureOf } from '../motion/gestures.ts';
import { looksOf } from './looksOf.ts';
import { Piece } from './Piece.tsx';
import { stanceOf } from './stanceOf.ts';

/** Every unit stays mounted, shown or not, so that it walks when it leaves a stack. */
export function Pieces({ command, beats }: { command: Command; beats: readonly Beat[] }): ReactNode {
  const { state, unit: selected, duties, myTurn, side } = command;
  return Object.values(state.units).map((unit) => {
    const duty = duties.of(unit);
    return (
      <Piece
        key={unit.id}
        {...looksOf(state, unit)}
        {...stanceOf(state, unit, selected)}
        terrain={state.terrain}
        at={unit.at}
        isHero={unit.kind === 'hero'}
        health={unit.hp / fullHP(state, unit)}
        spent={unit.orders === 'done' && unit.side === state.active && !state.outcome}
        idle={myTurn && unit.side === side && mayMove(unit) && !duty}
        duty={duty && (duty.type === 'work' ? 'spade' : 'flee')}
        gesture={gestureOf(unit, beats)}
      />
    );
  });
}
