import { capitalised, refuse } from '@lairlands/core';
import { type Conquest, type RecruitKind, whyNot } from '@lairlands/core/conquest';
import { priceOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { recruitRow, recruitsOf, TRAITS } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';

function purposeOf(state: Conquest, kind: RecruitKind): string {
  const { action } = TRAITS[kind];
  if (action === 'improve') return 'Improves land';
  if (action === 'found') return 'Founds a city';
  const { range, upkeep } = recruitRow(state, kind);
  return `Range ${range}, upkeep ${upkeep}`;
}

export function RecruitMenu({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state } = command;
  const offers = recruitsOf(state).map((kind) => {
    const order = { type: 'recruit', at, kind } as const;
    return { kind, order, reason: whyNot(state, order) };
  });
  const reason = offers.find((offer) => offer.reason)?.reason;
  if (reason && reason !== 'notEnoughGold')
    return <p className={styles.footnote}>{refuse(reason).message}</p>;
  return (
    <section className={styles.recruitMenu} aria-label="Recruit">
      <h2 className="unseen">
        Recruit in {state.cities[at]?.name} · {state.sides[state.active].gold} gold in hand
      </h2>
      {offers.map(({ kind, order, reason: short }, index) => (
        <KeyButton
          key={kind}
          hotkey={String(index + 1)}
          className="button"
          title={purposeOf(state, kind)}
          disabled={short !== undefined}
          onClick={() => command.give(order)}
        >
          <Portrait kind={looksOf(state, { side: state.active, kind }).kind} tint={state.active} />
          <span>
            {capitalised(kind)}{' '}
            <small className={short ? 'problem' : styles.price}>
              {priceOf(state, state.active, kind)} gold
            </small>
            <small className={styles.aside}>{purposeOf(state, kind)}</small>
          </span>
        </KeyButton>
      ))}
    </section>
  );
}
