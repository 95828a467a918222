import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, type Lair, rulesOf, type Side } from '@lairlands/core/conquest';
import { spoilsOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { percent, span } from '../../shared/numberText.ts';
import { LairOdds } from '../LairOdds.tsx';
import styles from './Inspector.module.css';
import { Vitals } from './Vitals.tsx';

interface Props {
  readonly lair: Lair;
  readonly state: Conquest;
  readonly at: Coord;
  readonly reader: Side | undefined;
}

export function LairCard({ lair: { monster, opens }, state, at, reader }: Props): ReactNode {
  const { title, hitPoints, damage, chanceToHit, chanceToHeal, skill } = monsterProfile(monster.kind);
  const { gold, glory } = spoilsOf(state, monster.kind);
  return (
    <>
      <section className={styles.subject}>
        <Portrait kind={monster.kind} tint="monster" />
        <div>
          <Vitals name={`${monster.name} the ${title}`} hp={monster.hp} full={hitPoints} />
          <small className="muted">
            Damage {span(damage)} · Hits {percent(chanceToHit)} · Heals {percent(chanceToHeal)}
          </small>
        </div>
      </section>
      <div className={styles.footnote}>
        {opens > state.round
          ? `Sealed until round ${opens}.`
          : `A hero next to it may fight ${rulesOf(state).fight.rounds} rounds a turn.`}{' '}
        The slayer gains {gold} gold, {glory} glory and a shrine. {skill.name}: {skill.summary}.
        {!reader && ` For ${state.active}’s hero:`}{' '}
        <LairOdds state={state} side={reader ?? state.active} at={at} />
      </div>
    </>
  );
}
