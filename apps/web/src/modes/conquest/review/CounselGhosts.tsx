import type { Doings, Errand, ReviewedTurn } from '@lairlands/bots/conquest';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { arc, lineThrough, shift, spotOf } from '../map/geometry.ts';
import { Plane } from '../map/Plane.tsx';
import { Ghost } from '../map/pieces/Ghost.tsx';
import plan from '../plan/PlanGhosts.module.css';
import styles from './CounselGhosts.module.css';

const ICONS: Partial<Record<NonNullable<Errand['work']>, IconName>> = {
  founded: 'flag',
  improved: 'spade',
  pillaged: 'burning',
  reloaded: 'quiver',
};

function walksOf({ errands }: Doings): string {
  return errands.map(({ unit, to }) => (to === unit.at ? '' : lineThrough([unit.at, to]))).join('');
}

function blowsOf({ errands }: Doings): string {
  return errands
    .flatMap(({ blows, lair, to }) => [
      ...blows.map(({ from, target }) => arc(from, target.at)),
      lair ? arc(to, lair) : '',
    ])
    .join('');
}

/** Over a turn's first position: the Warlord's orders in gold, with ghosts, and those that were given in the side's colour. */
export const CounselGhosts = memo(function CounselGhosts({ turn }: { turn: ReviewedTurn }): ReactNode {
  const { view, advised, played, differences } = turn;
  const stops = played.errands.filter(({ unit, to }) => to !== unit.at).map(({ to }) => to);
  const ghosts = new Map(
    advised.errands.filter(({ id, unit, to }) => !id || to !== unit.at).map((errand) => [errand.to, errand]),
  );
  const tags = [
    ...differences.flatMap(({ tiles: [at] }, index) =>
      at ? { at, key: String(index + 1), icon: undefined } : [],
    ),
    ...advised.errands.flatMap(({ id, to, work }, index) => {
      const icon = id ? work && ICONS[work] : 'gold';
      return icon ? { at: to, key: `errand ${index}`, icon } : [];
    }),
  ];
  return (
    <>
      <Plane>
        <g className={view.active}>
          <path className={styles.edge} d={walksOf(played) + blowsOf(played)} />
          <path className={styles.played} d={walksOf(played) + blowsOf(played)} />
          <path
            className={clsx(styles.edge, styles.stop)}
            d={stops.map((at) => lineThrough([at, at])).join('')}
          />
          <path
            className={clsx(styles.played, styles.stop)}
            d={stops.map((at) => lineThrough([at, at])).join('')}
          />
        </g>
        <path className={plan.edge} d={walksOf(advised)} />
        <path className={plan.walk} d={walksOf(advised)} />
        <path className={clsx(styles.edge, styles.blow)} d={blowsOf(advised)} />
        <path className={clsx(styles.advised, styles.blow)} d={blowsOf(advised)} />
      </Plane>
      {[...ghosts].map(([at, { unit }]) => (
        <div key={at} className={plan.ghost} style={{ translate: shift(spotOf(at)) }} data-ghost>
          <Ghost state={view} actor={unit} pose="idle" />
        </div>
      ))}
      {[...new Set(tags.map(({ at }) => at))].map((tile) => (
        <div key={tile} className={plan.tags} style={{ translate: shift(spotOf(tile)) }}>
          {tags
            .filter(({ at }) => at === tile)
            .map(({ key, icon }) => (
              <b key={key} className={plan.tag}>
                {icon ? <Icon name={icon} /> : key}
              </b>
            ))}
        </div>
      ))}
    </>
  );
});
