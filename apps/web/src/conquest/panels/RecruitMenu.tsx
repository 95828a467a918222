import { capitalised } from '@lairlands/core';
import {
  type Coord,
  priceOf,
  RECRUIT_KINDS,
  RECRUIT_STATS,
  type RecruitKind,
  TUNING,
} from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { iconOf } from '../map/Token.tsx';
import type { Command } from '../useCommand.ts';
import { OrderButton } from './OrderButton.tsx';

function purposeOf(kind: RecruitKind): string {
  if (kind === 'worker') return 'Improves land for more gold';
  if (kind === 'settler') return 'Founds a city';
  const { attack, range } = RECRUIT_STATS[kind];
  return `${TUNING.units[kind].hp} HP, attack ${attack}, range ${range}, upkeep ${TUNING.gold.upkeep}`;
}

export function RecruitMenu({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state } = command;
  if (state.cities[at]?.busy)
    return <small className="muted unit-advice">This city can recruit again next turn.</small>;
  return (
    <section className="stack" aria-label="Recruit">
      {RECRUIT_KINDS.map((kind, index) => (
        <OrderButton
          key={kind}
          command={command}
          order={{ type: 'recruit', at, kind }}
          hotkey={String(index + 1)}
          icon={iconOf(state, { side: state.active, kind })}
          label={`${capitalised(kind)} · ${priceOf(state, state.active, kind)} gold`}
          hint={purposeOf(kind)}
        />
      ))}
    </section>
  );
}
