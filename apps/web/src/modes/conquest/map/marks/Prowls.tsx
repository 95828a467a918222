import type { Conquest } from '@lairlands/core/conquest';
import { Atlas, type Coord, isLand } from '@lairlands/core/conquest/map';
import { hasMonster } from '@lairlands/core/conquest/units';
import { landingOf, wildsOf } from '@lairlands/core/conquest/wilds';
import { memo, type ReactNode } from 'react';
import { atEach, centreOf } from '../geometry.ts';
import { outline } from '../outline.ts';
import styles from './MapMarks.module.css';

/** In the corner of each tile that will be struck, so that the danger does not rest on colour. */
const CLAWS = 'm11 38q4-18 15-30q-2 18-15 30zm10 3q4-18 15-30q-2 18-15 30zm11 1q3-14 12-24q-1 15-12 24z';
const FLAME = 'm31 42c-15-2-15-16-7-25c1 5 3 6 5 7c-2-8 0-14 6-20c0 12 10 16 9 27c-1 7-6 11-13 11z';

/** A broad arrow from the edge of one figure's base to the middle of another tile. */
function arrow(from: Coord, to: Coord): { d: string; transform: string } {
  const [a, b] = [centreOf(from), centreOf(to)];
  const tip = Math.hypot(b.x - a.x, b.y - a.y) + 20;
  return {
    d: `M30 -6L${tip - 38} -12v-18L${tip} 0l-38 30v-18L30 6z`,
    transform: `translate(${a.x} ${a.y}) rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`,
  };
}

/** Where each wild will step when the round ends, and the ground that they strike from there. Raiders share one border. */
export const Prowls = memo(function Prowls({ state }: { state: Conquest }): ReactNode {
  if (state.outcome) return null;
  const atlas = Atlas.of(state);
  return (['raider', 'dragon'] as const).map((sort) => {
    const wilds = wildsOf(state).filter(({ kind }) => (kind === 'dragon') === (sort === 'dragon'));
    const landings = wilds.map((wild) => landingOf(state, wild));
    const struck = [...new Set(landings.flatMap((at) => [at, ...atlas.within(at, 1)]))].filter((at) =>
      isLand(atlas.terrainAt(at)),
    );
    return (
      <g key={sort} className={styles.prowl} data-wild={sort}>
        <path className={styles.prowlGround} d={outline(struck, 0.3)} />
        <path
          className={styles.prowlSigns}
          d={atEach(
            struck.filter((at) => !landings.includes(at) && !hasMonster(state, at)),
            sort === 'dragon' ? FLAME : CLAWS,
          )}
        />
        {wilds.map(
          ({ at, to }, index) =>
            to !== at && (
              <path
                key={at}
                className={styles.prowlStep}
                data-barred={landings[index] === at || undefined}
                {...arrow(at, to)}
              />
            ),
        )}
      </g>
    );
  });
});
