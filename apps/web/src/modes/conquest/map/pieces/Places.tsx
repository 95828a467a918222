import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, whyNot } from '@lairlands/core/conquest';
import { type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import { recruitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type CSSProperties, Fragment, memo, type ReactNode } from 'react';
import { Icon, iconOr } from '../../../../art/Icon.tsx';
import { shift, spotOf } from '../geometry.ts';
import { HealthBar } from './HealthBar.tsx';
import styles from './Piece.module.css';
import { PieceSprite } from './PieceSprite.tsx';
import { hasFigure } from './stanceOf.ts';

/** A city's name is under it, or over its roofs when a figure's head is in the way. */
function plateOf(state: Conquest, at: Coord): CSSProperties {
  const { x, y } = spotOf(at);
  const crowded = hasFigure(state, coordAt(xOf(at), yOf(at) + 1));
  return { left: x, top: y + (crowded ? -62 : 25), zIndex: 2 * yOf(at) + (crowded ? 3 : 2) };
}

/** The monsters in their lairs, and the names of cities. A plus marks one that the viewer can recruit in. */
export const Places = memo(function Places({
  state,
  myTurn,
}: {
  state: Conquest;
  myTurn: boolean;
}): ReactNode {
  const canRecruit = (at: Coord): boolean =>
    myTurn && recruitsOf(state).some((kind) => !whyNot(state, { type: 'recruit', at, kind }));
  return (
    <>
      {Object.entries(state.lairs).map(([at, { monster, opens }]) => {
        const { x, y } = spotOf(at);
        const place = { translate: shift({ x, y: y + 14 }) };
        const sealed = opens > state.round;
        return (
          <Fragment key={at}>
            <div
              className={clsx(styles.piece, sealed && styles.sealed)}
              style={{ ...place, scale: 0.8, zIndex: 2 * yOf(at) + 1 }}
            >
              <div
                data-offbeat={xOf(at) % 2 === 1}
                className={clsx(styles.breathing, 2 * xOf(at) >= state.terrain.length && styles.facesLeft)}
              >
                <PieceSprite kind={monster.kind} tint="monster" icon={iconOr(monster.kind, 'swords')} />
              </div>
            </div>
            <div className={styles.badges} style={place}>
              <HealthBar share={monster.hp / monsterProfile(monster.kind).hitPoints} />
              {sealed && (
                <b className={clsx(styles.badge, styles.count)}>
                  <Icon name="lock" />
                </b>
              )}
            </div>
          </Fragment>
        );
      })}
      {Object.entries(state.cities).map(([at, { owner, name }]) => (
        <span key={at} className={clsx(styles.plate, owner)} style={plateOf(state, at)}>
          {canRecruit(at) && <b>+</b>}
          {name}
        </span>
      ))}
    </>
  );
});
