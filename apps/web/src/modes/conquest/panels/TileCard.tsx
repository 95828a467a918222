import { capitalised } from '@lairlands/core';
import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { TRIAL_TITLES, worthOfAge } from '@lairlands/core/conquest/ages';
import { perksOf } from '@lairlands/core/conquest/arts';
import { cityYield, isCapital, tileYield } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, IMPROVEMENTS, isLand } from '@lairlands/core/conquest/map';
import { isOccupied } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { Picture } from '../../../art/Picture.tsx';
import { sceneryOf, wallsOn } from '../map/ground/sceneryOf.ts';
import { trialsOn } from '../map/trialsOn.ts';
import styles from './Inspector.module.css';
import { LairCard } from './LairCard.tsx';
import { WildCard } from './WildCard.tsx';

interface Props {
  readonly state: Conquest;
  readonly at: Coord;
  readonly reader: Side | undefined;
}

export function TileCard({ state, at, reader }: Props): ReactNode {
  const lair = state.lairs[at];
  if (lair) return <LairCard lair={lair} state={state} at={at} reader={reader} />;
  const wild = state.wilds?.[at];
  if (wild) return <WildCard wild={wild} state={state} at={at} reader={reader} />;
  const scenery = sceneryOf(state, at);
  const name = state.cities[at]?.name ?? (state.shrines[at] ? 'shrine' : Atlas.of(state).terrainAt(at));
  return (
    <section className={styles.subject}>
      <span className={styles.vignette} data-water={scenery ? undefined : true}>
        {scenery && <Picture name={`scenery/${scenery.picture}`} />}
      </span>
      <div>
        <h2>{capitalised(name ?? '')}</h2>
        <small className="muted">
          <GroundLine state={state} at={at} reader={reader} />
        </small>
      </div>
    </section>
  );
}

/** What a tile is and yields, in a sentence or two. */
export function GroundLine({ state, at, reader }: Props): ReactNode {
  const { glory } = rulesOf(state);
  const whose = (side: Side): string => (side === reader ? 'your' : `${side}’s`);
  const [city, shrine] = [state.cities[at], state.shrines[at]];
  const owner = city?.owner ?? shrine;
  const cityGives = isCapital(state, at)
    ? `capital: ${cityYield(state, at)} gold`
    : `city: ${cityYield(state, at)} gold${glory.city ? ` and ${glory.city} glory` : ''}`;
  const trials = trialsOn(state, reader ?? state.active, at).map((kind) => TRIAL_TITLES[kind]);
  return (
    <>
      {at}, {Atlas.of(state).terrainAt(at)}.{' '}
      {city &&
        `${city.name} is ${whose(city.owner)} ${wallsOn(state, at) ? 'walled ' : ''}${cityGives} a turn. `}
      {shrine && `${capitalised(whose(shrine))} shrine: ${glory.shrine * worthOfAge(state)} glory a turn. `}
      {owner && isOccupied(state, at, owner) && (
        <b className="problem">It is occupied, and yields nothing. </b>
      )}
      {state.seenBy && !sightOf(state, state.seenBy).has(at) && 'Under fog: shown as you last saw it. '}
      {trials.length > 0 && `Military here scores for ${trials.join(' and ')}. `}
      {!city && describeGround(state, at, reader)}
    </>
  );
}

function describeGround(state: Conquest, at: Coord, reader: Side | undefined): string {
  const terrain = Atlas.of(state).terrainAt(at);
  if (!isLand(terrain)) return 'Nobody can enter or cross it, but arrows fly over.';
  const gives = state.improved[at]
    ? `Its ${IMPROVEMENTS[terrain]} gives`
    : `A ${IMPROVEMENTS[terrain]} here would give`;
  return `${gives} ${tileYield(state, at, reader)} gold to a city on or next to it.${terrain === 'forest' && !(reader && perksOf(state, reader, 'trails').length > 0) ? ' Entering it ends a move.' : ''}`;
}
