import { capitalised } from '@lairlands/core';
import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, type Lair, rulesOf, type Side } from '@lairlands/core/conquest';
import { isCapital, spoilsOf, tileYield } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, IMPROVEMENTS, isLand } from '@lairlands/core/conquest/map';
import { isOccupied } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import { Stats } from '../../../ui/Stats.tsx';
import { percent, span } from '../../shared/numberText.ts';
import { LairOdds } from '../LairOdds.tsx';
import styles from './Inspector.module.css';

export function TileCard({
  state,
  at,
  reader,
}: {
  state: Conquest;
  at: Coord;
  reader: Side | undefined;
}): ReactNode {
  const whose = (side: Side): string => (side === reader ? 'your' : `${side}’s`);
  const lair = state.lairs[at];
  if (lair)
    return (
      <LairCard lair={lair} state={state}>
        {!reader && <small className="muted">For {state.active}’s hero:</small>}
        <LairOdds state={state} side={reader ?? state.active} at={at} />
      </LairCard>
    );
  const city = state.cities[at];
  const shrine = state.shrines[at];
  const owner = city?.owner ?? shrine;
  return (
    <section className={clsx('panel', styles.tileCard)}>
      <h2 className="label">
        {at} · {Atlas.of(state).terrainAt(at)}
      </h2>
      {city && (
        <p>
          <b>{city.name}</b>, {whose(city.owner)}{' '}
          {isCapital(state, at)
            ? `capital: ${rulesOf(state).gold.capital} gold a turn.`
            : `city: ${rulesOf(state).gold.city} gold and ${rulesOf(state).glory.city} glory a turn.`}
        </p>
      )}
      {shrine && (
        <p>
          <b>{capitalised(whose(shrine))} shrine</b>: {rulesOf(state).glory.shrine} glory a turn.
        </p>
      )}
      {owner && isOccupied(state, at, owner) && (
        <p className="problem">It is occupied, and yields nothing.</p>
      )}
      {state.seenBy && !sightOf(state, state.seenBy).has(at) && <p>Under fog: shown as you last saw it.</p>}
      <small className="muted">{describeGround(state, at)}</small>
    </section>
  );
}

function describeGround(state: Conquest, at: Coord): string {
  const terrain = Atlas.of(state).terrainAt(at);
  if (!isLand(terrain)) return 'Nobody can enter or cross it, but arrows fly over.';
  const gives = state.improved[at]
    ? `Its ${IMPROVEMENTS[terrain]} gives`
    : `A ${IMPROVEMENTS[terrain]} here would give`;
  return `${gives} ${tileYield(state, at)} gold to a city on or next to it.${terrain === 'forest' ? ' Entering it ends a move.' : ''}`;
}

function LairCard({
  lair: { monster, opens },
  state,
  children,
}: {
  lair: Lair;
  state: Conquest;
  children: ReactNode;
}): ReactNode {
  const { title, hitPoints, damage, chanceToHit, chanceToHeal, skill } = monsterProfile(monster.kind);
  const { gold, glory } = spoilsOf(state, monster.kind);
  return (
    <section className="panel stack monster">
      <header className={styles.cardHead}>
        <Icon name={iconOr(monster.kind, 'swords')} />
        <div>
          <h2>{monster.name}</h2>
          <p className="muted">
            {title} · {monster.hp} / {hitPoints} HP
          </p>
        </div>
      </header>
      <Stats of={{ Damage: span(damage), Hits: percent(chanceToHit), Heals: percent(chanceToHeal) }} />
      <small className="muted">
        {skill.name}: {skill.summary}.
      </small>
      <p>
        {opens > state.round
          ? `Sealed until round ${opens}.`
          : `A hero next to it may fight ${rulesOf(state).fight.rounds} rounds a turn.`}{' '}
        The slayer gains {gold} gold, {glory} glory and a shrine.
      </p>
      {children}
    </section>
  );
}
