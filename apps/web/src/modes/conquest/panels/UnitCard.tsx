import { capitalised } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import type { Conquest, UnitState } from '@lairlands/core/conquest';
import { shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import { fullHP, isMilitary, statsOf, WORKER } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Stats } from '../../../ui/Stats.tsx';
import { iconOf } from '../map/Token.tsx';
import styles from './Inspector.module.css';

export function UnitCard({ state, unit }: { state: Conquest; unit: UnitState }): ReactNode {
  const { attack, range, moves, armor } = statsOf(state, unit);
  const { hero, skillReady } = state.sides[unit.side];
  const known = state.seenBy === undefined || state.seenBy === unit.side;
  const readiness = !known
    ? 'may be ready'
    : skillReady > state.round
      ? `is ready in round ${skillReady}`
      : 'is ready';
  const facts = [
    `${shownHP(unit.hp)} / ${fullHP(state, unit)} HP`,
    unit.arrows !== undefined && `${unit.arrows} ${unit.arrows === 1 ? 'arrow' : 'arrows'}`,
    unit.jobs !== undefined && `jobs left: ${WORKER.jobs - unit.jobs}`,
    !isMilitary(unit) && `moves ${moves}`,
  ];
  return (
    <section className={clsx('panel stack', unit.side)} aria-label="Selected unit">
      <header className={styles.cardHead}>
        <Icon name={iconOf(state, unit)} />
        <div>
          <h2>{unitTitle(state, unit)}</h2>
          <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
      </header>
      {isMilitary(unit) && <Stats of={{ Attack: attack, Range: range, Moves: moves, Armor: armor }} />}
      {unit.kind === 'hero' && (
        <small className="muted">
          A {capitalised(hero.kind)} hero. {heroProfile(hero.kind).skill.name} {readiness}.
        </small>
      )}
    </section>
  );
}
