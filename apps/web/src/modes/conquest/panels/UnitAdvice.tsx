import type { UnitState } from '@lairlands/core/conquest';
import { restOf } from '@lairlands/core/conquest/arts';
import { fullHP } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import type { Command } from '../useCommand.ts';

/** What to do next with one's own unit. */
export function UnitAdvice({ command, unit }: { command: Command; unit: UnitState }): ReactNode {
  const { state, plans, moves, aimingSkill } = command;
  if (unit.orders === 'done') return 'Done for this turn.';
  if (aimingSkill) return 'Choose a marked tile for the skill.';
  const rest = restOf(state, unit);
  return [
    moves.length > 0
      ? 'Choose a lit tile to move, or a far one to march. A red corner means danger.'
      : 'It cannot move further.',
    plans.size > 0 && 'Choose a red tile to attack.',
    !unit.orders && unit.hp < fullHP(state, unit) && `Left alone, it regains ${rest} HP.`,
  ]
    .filter(Boolean)
    .join(' ');
}
