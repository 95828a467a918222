import type { Conquest, UnitState } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { TRAITS, unitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { arc, lineThrough, shift, spotOf } from '../map/geometry.ts';
import { Plane } from '../map/Plane.tsx';
import { Ghost } from '../map/pieces/Ghost.tsx';
import styles from './PlanGhosts.module.css';
import type { Verdict } from './steps.ts';

/** How a step is drawn. */
interface Sketch {
  readonly number: number;
  /** The tile that its number stands on. */
  readonly at: Coord;
  readonly held?: boolean;
  readonly icon?: IconName;
  readonly ghost?: UnitState;
  readonly walk?: string;
  readonly blow?: string;
}

function sketchOf(verdict: Verdict, number: number): Sketch | undefined {
  const { actor, target } = verdict.step;
  const last = (verdict.held === undefined ? verdict : verdict.step).orders.at(-1);
  const aim = last && 'at' in last ? last.at : undefined;
  if (verdict.held !== undefined) {
    const at = actor?.at ?? aim;
    return at ? { number, at, held: true } : undefined;
  }
  const { after } = verdict;
  if (last?.type === 'recruit')
    return { number, at: last.at, icon: 'gold', ghost: unitsOf(after, after.active).at(-1) };
  if (!actor) return undefined;
  const unit = after.units[actor.id];
  const stand = unit?.at ?? actor.at;
  const strikes = target !== undefined || last?.type === 'fight';
  const icons: Partial<Record<string, IconName>> = {
    act: TRAITS[actor.kind].action === 'found' ? 'flag' : TRAITS[actor.kind].military ? 'quiver' : 'spade',
    toil: TRAITS[actor.kind].sideline === 'pillage' ? 'burning' : 'spade',
    assign: after.duties?.[actor.id]?.type === 'work' ? 'spade' : 'flee',
  };
  return {
    number,
    at: aim ?? stand,
    icon: strikes ? 'swords' : last && icons[last.type],
    ...(stand !== actor.at && { ghost: unit, walk: lineThrough([actor.at, stand]) }),
    blow: strikes && aim ? arc(stand, aim) : undefined,
  };
}

/** The plan over the map as it stands: where each unit would go, and what it would do, numbered as in the list. */
export const PlanGhosts = memo(function PlanGhosts({
  state,
  verdicts,
}: {
  state: Conquest;
  verdicts: readonly Verdict[];
}): ReactNode {
  const sketches = verdicts.flatMap((verdict, index) => sketchOf(verdict, index + 1) ?? []);
  const walks = sketches.map(({ walk }) => walk).join('');
  return (
    <>
      <Plane>
        <path className={styles.edge} d={walks} />
        <path className={styles.walk} d={walks} />
        <path className={styles.blow} d={sketches.map(({ blow }) => blow).join('')} />
      </Plane>
      {sketches.map(
        ({ number, ghost }) =>
          ghost && (
            <div key={number} className={styles.ghost} style={{ translate: shift(spotOf(ghost.at)) }}>
              <Ghost state={state} actor={ghost} pose="idle" />
            </div>
          ),
      )}
      {[...new Set(sketches.map(({ at }) => at))].map((tile) => (
        <div key={tile} className={styles.tags} style={{ translate: shift(spotOf(tile)) }}>
          {sketches
            .filter(({ at }) => at === tile)
            .map(({ number, icon, held }) => (
              <b key={number} className={clsx(styles.tag, held && styles.held)}>
                {number}
                {held ? <Icon name="threats" /> : icon && <Icon name={icon} />}
              </b>
            ))}
        </div>
      ))}
    </>
  );
});
