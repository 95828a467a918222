import { type Conquest, SIDES } from '@lairlands/core/conquest';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { Atlas } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { outline } from '../outline.ts';
import { Plane } from '../Plane.tsx';
import styles from './Borders.module.css';

/** The land that each side's cities work. */
export const Borders = memo(function Borders({ state }: { state: Conquest }): ReactNode {
  const atlas = Atlas.of(state);
  return (
    <Plane>
      {SIDES.map((side) => {
        const land = citiesOf(state, side)
          .flatMap((city) => atlas.within(city, 1))
          .filter((at) => atlas.terrainAt(at) !== 'water');
        return (
          <path
            key={side}
            className={clsx(styles.border, side)}
            d={outline(land, side === 'blue' ? 0.3 : 0.08)}
          />
        );
      })}
    </Plane>
  );
});
