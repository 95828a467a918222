import { capitalised } from '@lairlands/core';
import { type Conquest, SIDES, type Side, type Wild } from '@lairlands/core/conquest';
import { shownHP, wildTitle } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import {
  describeWild,
  gloryForLastBlow,
  landingOf,
  shareOfHoard,
  wildRow,
  wildRulesOf,
} from '@lairlands/core/conquest/wilds';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import cardStyles from './Cards.module.css';
import styles from './Inspector.module.css';
import { Vitals } from './Vitals.tsx';

interface Props {
  readonly state: Conquest;
  readonly wild: Wild;
  readonly at: Coord;
  readonly reader: Side | undefined;
}

export function WildCard({ state, wild: { kind, hp, to, wounds }, at, reader }: Props): ReactNode {
  const { hp: full, attack, moves } = wildRow(state, kind);
  const barred = to !== at && landingOf(state, { at, to }) === at;
  return (
    <>
      <section className={styles.subject}>
        <Portrait kind={kind} tint="monster" />
        <div>
          <Vitals name={wildTitle(kind)} hp={shownHP(hp)} full={full} />
          <small className="muted">
            Attack {attack} · Moves {moves} ·{' '}
            {to === at ? 'Stays here' : barred ? `Barred from ${to}` : `Steps to ${to}`}
          </small>
        </div>
      </section>
      <div className={styles.footnote}>
        <ul className={cardStyles.facts}>
          {kind === 'dragon' &&
            SIDES.map((side) => (
              <li key={side}>
                {side === reader ? 'Your' : `${capitalised(side)}’s`} share:{' '}
                <b>{shareOfHoard(state, wounds[side])}</b>
              </li>
            ))}
          <li>
            The last blow: <b>{gloryForLastBlow(state, kind)} glory</b>
          </li>
        </ul>
        {kind === 'dragon' && `Its ${wildRulesOf(state).hoard} glory is shared by damage dealt. `}
        {describeWild(state, kind)}
      </div>
    </>
  );
}
