import type { Conquest, Side, UnitKind, UnitState } from '@lairlands/core/conquest';
import { fullHP, unitsAt } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Glyph, type IconName } from '../../../art/Icon.tsx';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import type { Command } from '../useCommand.ts';
import { centreOf } from './geometry.ts';
import marksStyles from './Marks.module.css';
import styles from './Pieces.module.css';
import { HealthBar, iconOf, Token } from './Token.tsx';

const RANK: Record<UnitKind, number> = { hero: 4, warrior: 3, archer: 2, settler: 1, worker: 0 };

/** Every unit stays mounted, shown or not, so that it slides when it leaves a stack. */
export function Pieces({ command: { state, unit: selected, duties } }: { command: Command }): ReactNode {
  const fresh = useFreshEvents();
  const rank = (unit: UnitState): number => (unit === selected ? 9 : RANK[unit.kind]);
  return Object.values(state.units).map((unit) => {
    const here = unitsAt(state, unit.at);
    const friends = here.filter(({ side }) => side === unit.side).sort((a, b) => rank(b) - rank(a));
    const { x, y } = centreOf(unit.at);
    const [dx, dy, scale] = stance(state, unit, friends.length < here.length);
    const duty = duties.of(unit);
    return (
      <Piece
        key={unit.id}
        side={unit.side}
        kind={unit.kind}
        icon={iconOf(state, unit)}
        look={clsx(
          styles.piece,
          friends[0] !== unit && styles.covered,
          unit.orders === 'done' && styles.done,
        )}
        transform={`translate(${x + dx}px, ${y + dy}px) scale(${scale})`}
        health={unit.hp / fullHP(state, unit)}
        count={friends.length}
        selected={unit === selected}
        duty={duty && (duty.type === 'work' ? 'spade' : 'flee')}
        lastBlow={
          fresh.findLast(
            ({ event }) =>
              event.type === 'struck' && event.target.at === unit.at && event.target.side === unit.side,
          )?.serial
        }
      />
    );
  });
}

interface PieceProps {
  readonly side: Side;
  readonly kind: UnitKind;
  readonly icon: IconName;
  readonly look: string;
  readonly transform: string;
  readonly health: number;
  readonly count: number;
  readonly selected: boolean;
  readonly duty: IconName | undefined;
  readonly lastBlow: number | undefined;
}

/** Its props are all plain values, so it is drawn again only when its own looks change. */
const Piece = memo(function Piece({
  side,
  kind,
  icon,
  look,
  transform,
  health,
  count,
  selected,
  duty,
  lastBlow,
}: PieceProps): ReactNode {
  return (
    <g className={look} style={{ transform }}>
      {selected && <circle className={marksStyles.selectionRing} r={27} />}
      <g key={lastBlow} className={lastBlow === undefined ? undefined : styles.fxShake}>
        <Token side={side} kind={kind} icon={icon} />
      </g>
      <HealthBar share={health} />
      {count > 1 && (
        <g className={styles.count} transform="translate(18 -17)">
          <circle r={9} />
          <text y={4}>{count}</text>
        </g>
      )}
      {duty && (
        <g className={styles.count} transform="translate(-18 -17)">
          <circle r={9} />
          <Glyph name={duty} size={13} />
        </g>
      )}
    </g>
  );
});

/** A unit steps aside for an enemy on its tile, or to leave a city or shrine in view. */
function stance(state: Conquest, { at, side }: UnitState, contested: boolean): [number, number, number] {
  if (contested) return [side === 'blue' ? -14 : 14, -4, 0.68];
  return state.cities[at] || state.shrines[at] ? [11, -8, 0.86] : [0, -1, 1];
}
