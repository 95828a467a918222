import { capitalised, refuse } from '@lairlands/core';
import {
  type Coord,
  priceOf,
  RECRUIT_KINDS,
  RECRUIT_STATS,
  type RecruitKind,
  TUNING,
  whyNot,
} from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { iconOf } from '../map/Token.tsx';
import type { Command } from '../useCommand.ts';

function purposeOf(kind: RecruitKind): string {
  if (kind === 'worker') return 'Improves land';
  if (kind === 'settler') return 'Founds a city';
  return `Range ${RECRUIT_STATS[kind].range}, upkeep ${TUNING.gold.upkeep}`;
}

export function RecruitMenu({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state } = command;
  const offers = RECRUIT_KINDS.map((kind) => {
    const order = { type: 'recruit', at, kind } as const;
    return { kind, order, reason: whyNot(state, order) };
  });
  const reason = offers.find((offer) => offer.reason)?.reason;
  if (reason && reason !== 'notEnoughGold')
    return <small className="muted unit-advice">{refuse(reason).message}</small>;
  return (
    <section className="recruit-menu" aria-label="Recruit">
      <h2 className="label">
        Recruit in {state.cities[at]?.name} · {state.sides[state.active].gold} gold in hand
      </h2>
      {offers.map(({ kind, order, reason: short }, index) => (
        <KeyButton
          key={kind}
          hotkey={String(index + 1)}
          className="button"
          disabled={short !== undefined}
          onClick={() => command.give(order)}
        >
          <span>
            <Icon name={iconOf(state, { side: state.active, kind })} /> {capitalised(kind)}{' '}
            <small className={short ? 'problem' : 'price'}>{priceOf(state, state.active, kind)} gold</small>
            <small>{purposeOf(kind)}</small>
          </span>
        </KeyButton>
      ))}
    </section>
  );
}
