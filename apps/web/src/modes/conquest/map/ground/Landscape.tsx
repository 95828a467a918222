import { SCENERY } from '@lairlands/art/frames';
import type { Conquest, Side } from '@lairlands/core/conquest';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { memo, type ReactNode, useState } from 'react';
import { Icon } from '../../../../art/Icon.tsx';
import { Picture } from '../../../../art/Picture.tsx';
import { marginsAt, spotOf, TILE } from '../geometry.ts';
import { Sheet } from '../Plane.tsx';
import styles from './Landscape.module.css';
import { type Scenery, sceneryOf, wallsOn } from './sceneryOf.ts';

/** A little under life size, so that each tile stands apart and units stand out. */
const SIZE = SCENERY.span * TILE * 0.9;
const BUILDING_SIZE = SCENERY.span * TILE * 1.08;

/** Woods, hills, works and buildings. They all lie under the units, so that none can hide one. */
export const Landscape = memo(function Landscape({ state }: { state: Conquest }): ReactNode {
  const props = Atlas.of(state).tiles.map((at) => {
    const scenery = sceneryOf(state, at);
    return (
      scenery && (
        <Prop
          key={at}
          at={at}
          owner={state.cities[at]?.owner ?? state.shrines[at]}
          walls={wallsOn(state, at)}
          {...scenery}
        />
      )
    );
  });
  return <Sheet>{props}</Sheet>;
});

const Prop = memo(function Prop({
  at,
  owner,
  walls,
  picture,
  icon,
}: Scenery & { at: Coord; owner?: Side; walls?: Side }): ReactNode {
  const [first] = useState({ picture, walls });
  const { x, y } = spotOf(at);
  const size = icon === 'city' || icon === 'capital' ? BUILDING_SIZE : SIZE;
  const box = { ...marginsAt({ x: x - size / 2, y: y - size * SCENERY.foot }), width: size, height: size };
  const wall = (part: 'back' | 'front'): ReactNode =>
    walls && (
      <Picture
        name={`scenery/walls-${part}-${walls}`}
        className={walls === first.walls ? undefined : styles.built}
        style={box}
      />
    );
  return (
    <>
      {wall('back')}
      <Picture
        key={picture}
        name={`scenery/${picture}`}
        className={picture === first.picture ? undefined : styles.built}
        style={box}
        fallback={
          icon && (
            <span className={clsx(styles.standIn, owner)} style={{ left: x, top: y }}>
              <Icon name={icon} />
            </span>
          )
        }
      />
      {wall('front')}
    </>
  );
});
