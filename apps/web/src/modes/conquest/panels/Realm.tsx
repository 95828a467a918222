import { capitalised } from '@lairlands/core';
import { rulesOf, type Side } from '@lairlands/core/conquest';
import { describePerk, giftOf } from '@lairlands/core/conquest/arts';
import { describeBonus, incomeOf } from '@lairlands/core/conquest/economy';
import type { ReactNode } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { KnownArts } from '../arts/KnownArts.tsx';
import { isVeiled, type Reading } from '../court/reader.ts';
import { DecreeLine } from '../decree/DecreeLine.tsx';
import { heroAbsence } from './heroAbsence.ts';
import styles from './SideCard.module.css';
import { signed } from './signed.ts';

function listParts(parts: Readonly<Record<string, number>>): string {
  const told = Object.entries(parts).flatMap(([part, amount]) =>
    amount ? [`${part} ${signed(amount)}`] : [],
  );
  return told.join(', ') || 'nothing yet';
}

interface Props extends Reading {
  readonly side: Side;
  readonly name: ReactNode;
  readonly onClose: () => void;
}

/** A side's income, and all that sets it apart. */
export function Realm({ state, reader, side, name, onClose }: Props): ReactNode {
  const { faction, hero, glory, gifts = [] } = state.sides[side];
  const absence = heroAbsence(state, side);
  const income = isVeiled(state, side) ? undefined : incomeOf(state, side);
  return (
    <Dialog label={`${capitalised(side)}’s realm`} className={styles.realm} onClose={onClose}>
      <Portrait kind={hero.kind} tint={side} />
      <h2>{name}</h2>
      <p className="muted">
        {capitalised(side)} · {capitalised(faction)} · {hero.name} the {capitalised(hero.kind)}
      </p>
      {absence && (
        <p className="problem">
          {hero.name} is {absence}.
        </p>
      )}
      {state.gloryGoal && (
        <p>
          <b>{glory}</b> of the {state.gloryGoal} glory that wins.
        </p>
      )}
      {income && <p>Glory each turn: {listParts(income.glory)}.</p>}
      {income && <p>Gold each turn: {listParts(income.gold)}.</p>}
      <p>{describeBonus(faction, state)}</p>
      {gifts.map((technique) => {
        const { title, perk } = giftOf(state, hero.kind, technique);
        return (
          <p key={technique}>
            <Icon name={iconOr(technique, 'attack')} /> <b>{title}.</b>{' '}
            {describePerk(perk, side === reader ? 'your' : 'their')}
          </p>
        );
      })}
      {rulesOf(state).arts && <KnownArts state={state} side={side} />}
      <DecreeLine state={state} reader={reader} side={side} />
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
