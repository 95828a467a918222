import { refuse } from '@lairlands/core';
import type { Art } from '@lairlands/core/conquest';
import { describeUnit } from '@lairlands/core/conquest/arts';
import type { Coord } from '@lairlands/core/conquest/map';
import { recruitRow, TRAITS } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { ArtsSheet } from '../arts/ArtsSheet.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import type { Command } from '../useCommand.ts';
import { armyOf, purposeOf, type RecruitOffer, recruitOffers } from './offers.ts';
import styles from './RecruitMenu.module.css';
import { UnitsSheet } from './UnitsSheet.tsx';

const ONE_ROW = 5;

/** A city's recruits. One that is locked opens the art that it needs. */
export function RecruitMenu({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state } = command;
  const [open, setOpen] = useState<Art | 'units'>();
  const offers = recruitOffers(state, at);
  const army = armyOf(state);
  const barred = offers.find(({ reason, lacks }) => reason && reason !== 'notEnoughGold' && !lacks)?.reason;
  if (barred) return <p className={styles.barred}>{refuse(barred).message}</p>;
  // A phone has no room for both a unit's orders and two rows of recruits.
  const folded = command.unit !== undefined && offers.length > ONE_ROW;
  const close = (): void => setOpen(undefined);

  const button = ({ kind, order, price, reason, lacks }: RecruitOffer, index: number): ReactNode => {
    const { upkeep } = recruitRow(state, kind);
    const { words, gist } = lacks
      ? { words: `Needs ${lacks.title}`, gist: lacks.title }
      : purposeOf(state, kind);
    return (
      <KeyButton
        key={kind}
        hotkey={String(index + 1)}
        className={clsx('button', styles.recruit, lacks && styles.locked)}
        title={describeUnit(state, kind) || words}
        aria-haspopup={lacks && 'dialog'}
        disabled={reason === 'notEnoughGold'}
        onClick={() => (lacks ? setOpen(lacks.art) : command.give(order))}
      >
        <Portrait kind={looksOf(state, { side: state.active, kind }).kind} tint={state.active} />
        <b className={styles.kind}>{TRAITS[kind].title}</b>{' '}
        <small className={clsx(styles.price, reason === 'notEnoughGold' && styles.short)}>
          <Icon name={lacks ? 'lock' : 'gold'} /> {price}
          <span className="unseen"> gold</span>
          {upkeep > 0 && <span className={styles.upkeep}> · upkeep {upkeep}</span>}
        </small>{' '}
        <small className={styles.purpose}>
          <span className={styles.words}>{words}</span>
          <span className={styles.gist} aria-hidden="true">
            {gist}
          </span>
        </small>
      </KeyButton>
    );
  };

  return (
    <section className={clsx(styles.recruitMenu, folded && styles.folded)} aria-label="Recruit">
      <h2 className="unseen">
        Recruit in {state.cities[at]?.name} · {state.sides[state.active].gold} gold in hand
      </h2>
      {folded && (
        <button
          type="button"
          className={clsx('button', styles.unfold)}
          onClick={() => command.select({ at })}
        >
          <Icon name="city" /> Recruit
        </button>
      )}
      {offers.map(button)}
      {army && (
        <button
          type="button"
          className={clsx('button', styles.compare)}
          aria-haspopup="dialog"
          onClick={() => setOpen('units')}
        >
          <Icon name="about" />
          <span>
            <b className={styles.kind}>Compare</b>{' '}
            <small className={army.soldiers >= army.limit ? 'problem' : 'muted'}>
              {army.soldiers} of {army.limit} soldiers
              {army.soldiers >= army.limit && (
                <span className={styles.overreach}> Next: +{army.surcharge} upkeep</span>
              )}
            </small>
          </span>
        </button>
      )}
      {open === 'units' && army && <UnitsSheet state={state} offers={offers} army={army} onClose={close} />}
      {open && open !== 'units' && <ArtsSheet command={command} first={open} onClose={close} />}
    </section>
  );
}
