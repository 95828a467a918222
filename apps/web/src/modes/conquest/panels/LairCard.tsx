import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, type Lair, lairHP, rulesOf, type Side } from '@lairlands/core/conquest';
import { worthOfAge } from '@lairlands/core/conquest/ages';
import { spoilsOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { intentsOfLair } from '@lairlands/core/conquest/orders';
import { describeIntent, describeTrick } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { percent, span } from '../../shared/numberText.ts';
import { LairOdds } from '../LairOdds.tsx';
import cardStyles from './Cards.module.css';
import styles from './Inspector.module.css';
import { Vitals } from './Vitals.tsx';

interface Props {
  readonly lair: Lair;
  readonly state: Conquest;
  readonly at: Coord;
  readonly reader: Side | undefined;
}

export function LairCard({ lair, state, at, reader }: Props): ReactNode {
  const { monster, opens } = lair;
  const { forays, fight } = rulesOf(state);
  const { title, damage, chanceToHit, chanceToHeal, skill } = monsterProfile(monster.kind);
  const { gold, glory } = spoilsOf(state, monster.kind);
  const worth = worthOfAge({ ...state, round: Math.max(opens, state.round) });
  const { hp } = (state.foray?.lair === at && state.foray.fight.foes[0]) || monster;
  const access =
    opens > state.round
      ? `Sealed until round ${opens}.`
      : `A hero next to it may fight ${fight.rounds} rounds a turn.`;
  const spoils = `The slayer gains ${gold} gold, ${glory * worth} glory${forays ? ', a level' : ''} and a shrine.`;
  const trick = forays?.cards.foes[monster.kind].trick;
  return (
    <>
      <section className={styles.subject}>
        <Portrait kind={monster.kind} tint="monster" />
        <div>
          <Vitals name={`${monster.name} the ${title}`} hp={hp} full={lairHP(state, monster.kind)} />
          <small className="muted">
            {forays
              ? access
              : `Damage ${span(damage)} · Hits ${percent(chanceToHit)} · Heals ${percent(chanceToHeal)}`}
          </small>
        </div>
      </section>
      {forays && trick ? (
        <div className={styles.footnote}>
          <ul className={cardStyles.facts}>
            {[...intentsOfLair(state, lair).entries()].map(([ahead, intent]) => (
              <li key={ahead}>
                <b>
                  Round {ahead + 1}, {intent.title}.
                </b>{' '}
                {describeIntent(forays.cards, intent)}
              </li>
            ))}
            <li>
              <b>{trick.title}.</b> {describeTrick(forays.cards, trick)}
            </li>
          </ul>
          {spoils}
        </div>
      ) : (
        <div className={styles.footnote}>
          {access} {spoils} {skill.name}: {skill.summary}.{!reader && ` For ${state.active}’s hero:`}{' '}
          <LairOdds state={state} side={reader ?? state.active} at={at} />
        </div>
      )}
    </>
  );
}
