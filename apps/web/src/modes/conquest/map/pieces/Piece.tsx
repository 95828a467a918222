import { type Coord, type TerrainRows, xOf, yOf } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Icon, type IconName } from '../../../../art/Icon.tsx';
import { shift, spotOf } from '../geometry.ts';
import { perform, walk } from '../motion/animate.ts';
import type { Gesture } from '../motion/gestures.ts';
import { wayOf } from '../motion/wayOf.ts';
import { HealthBar } from './HealthBar.tsx';
import type { Looks } from './looksOf.ts';
import styles from './Piece.module.css';
import { PieceSprite } from './PieceSprite.tsx';
import { RaiderBanner } from './RaiderBanner.tsx';
import type { Stance } from './stanceOf.ts';

interface Props extends Looks, Stance {
  readonly terrain: TerrainRows;
  readonly at: Coord;
  /** What it stands on. A monster in its lair needs nothing. */
  readonly base: 'plain' | 'gilded' | undefined;
  readonly facing: 'left' | 'right';
  /** Where it walks in from, when it first appears. */
  readonly origin?: Coord;
  /** A decree is in force for it. */
  readonly roused?: boolean;
  /** It carries a raider's banner. */
  readonly raiding?: boolean;
  /** The round in which its lair opens, while that is to come. */
  readonly sealedUntil?: number;
  readonly health: number;
  readonly spent?: boolean;
  /** It waits for the viewer's orders. */
  readonly idle?: boolean;
  readonly duty?: IconName;
  readonly gesture: Gesture | undefined;
}

function isUnchanged(last: Props, next: Props): boolean {
  return (Object.keys(next) as (keyof Props)[]).every((key) =>
    key === 'gesture' ? last.gesture?.serial === next.gesture?.serial : last[key] === next[key],
  );
}

/** A unit or a monster, in two layers: its figure among the others, and its bar and badges over them all. */
export const Piece = memo(function Piece(props: Props): ReactNode {
  const { kind, tint, icon, terrain, at, x, y, scale, rank, stack, health, duty, gesture } = props;
  const figure = useRef<HTMLDivElement>(null);
  const badges = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const [facesLeft, setFacesLeft] = useState(props.facing === 'left');
  const stood = useRef(props.origin ?? at);
  // A unit that comes back into view does not act out what is past.
  const performed = useRef(gesture?.type === 'arrive' || props.origin ? undefined : gesture?.serial);

  useLayoutEffect(() => {
    const from = stood.current;
    stood.current = at;
    if (!figure.current || !badges.current || !body.current) return;
    let heading = xOf(at) - xOf(from);
    if (from !== at) walk([figure.current, badges.current], body.current, wayOf(terrain, from, at));
    if (gesture && gesture.serial !== performed.current) {
      performed.current = gesture.serial;
      perform(body.current, at, gesture);
      heading = xOf(gesture.towards ?? at) - xOf(at) || heading;
    }
    if (heading !== 0) setFacesLeft(heading < 0);
  }, [terrain, at, gesture]);

  const place = {
    translate: shift(spotOf(at)),
    '--wait': `calc(${gesture?.wait ?? 0}ms * var(--tempo))`,
  } as CSSProperties;
  const stance = { translate: shift({ x, y }), scale };
  return (
    <>
      <div
        ref={figure}
        className={clsx(
          styles.piece,
          tint,
          props.spent && styles.spent,
          props.raiding && styles.raiding,
          props.sealedUntil && styles.sealed,
          !props.shown && styles.covered,
        )}
        style={{ ...place, zIndex: 2 * yOf(at) + (rank === 0 ? 2 : 1) }}
      >
        <div className={styles.stance} style={stance}>
          {props.idle && <i className={styles.idle} />}
          {props.roused && <i className={styles.roused} />}
          {props.base && <i className={clsx(styles.base, props.base === 'gilded' && styles.gilded)} />}
          <div ref={body}>
            <div
              data-offbeat={xOf(at) % 2 === 1}
              className={clsx(!props.spent && styles.breathing, facesLeft && styles.facesLeft)}
            >
              {props.raiding && <RaiderBanner />}
              <PieceSprite kind={kind} tint={tint} icon={icon} />
            </div>
          </div>
        </div>
      </div>
      <div ref={badges} className={clsx(styles.badges, rank > 0 && styles.covered)} style={place}>
        <div className={styles.badgeRow} style={{ left: x, top: y }}>
          <HealthBar share={health} always={tint === 'monster' && props.base !== undefined} />
          {props.sealedUntil && (
            <b className={styles.seal}>
              <Icon name="lock" /> Round {props.sealedUntil}
            </b>
          )}
          {stack > 1 && <b className={clsx(styles.badge, styles.count)}>{stack}</b>}
          {duty && (
            <b className={styles.badge}>
              <Icon name={duty} />
            </b>
          )}
        </div>
      </div>
    </>
  );
}, isUnchanged);
