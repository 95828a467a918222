import type { Coord } from '@lairlands/core/conquest/map';
import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { shift, spotOf } from '../geometry.ts';
import { flightMs, WINDUP_MS } from './beats.ts';
import type { Delivery } from './blowOf.ts';
import styles from './Effects.module.css';

const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Where on a tile each tongue of a fire stands, in pixels from the middle. */
const TONGUES = [[-26, -4], [22, -10], [0, 14]] as const;

type Hue = 'wound' | 'heal' | 'spoils' | 'dust' | 'blue' | 'red' | 'monster';

/** Plays its parts on a tile, after `wait` milliseconds. */
export function spot(at: Coord, wait: number, hue: Hue, ...parts: ReactNode[]): ReactNode {
  const style = { translate: shift(spotOf(at)), '--wait': `calc(${wait}ms * var(--tempo))` } as CSSProperties;
  return (
    <div key={at} className={styles.fxSpot} data-hue={hue} style={style}>
      {[...parts.entries()].map(([index, part]) => (
        <Fragment key={index}>{part}</Fragment>
      ))}
    </div>
  );
}

export function missile(at: Coord, target: Coord, delivery: Delivery, wait: number): ReactNode {
  const ms = flightMs(at, target, delivery);
  if (ms === 0) return null;
  const [from, to] = [spotOf(at), spotOf(target)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const bow = (y * (x < 0 ? -45 : 45)) / 200;
  const height = Math.abs(x) / 4 + (delivery === 'boulder' ? 190 : 0);
  const flight = {
    '--flight': `calc(${ms}ms * var(--tempo))`,
    offsetPath: `path("M0 0Q${x / 2 + bow} ${y / 2 - height} ${x} ${y}")`,
  } as CSSProperties;
  return spot(at, wait + WINDUP_MS, 'spoils', <i className={styles.fxMissile} data-missile={delivery} style={flight} />);
}

export function flames(): ReactNode {
  return TONGUES.map(([left, top], n) => (
    <i key={left} className={styles.fxFlame} style={{ left, top, '--n': n } as CSSProperties} />
  ));
}

/** A shaft of light from the sky. */
export function beam(): ReactNode {
  return <i className={styles.fxBeam} />;
}

/** A ring that sweeps over the whole island. */
export function wave(): ReactNode {
  return <i className={styles.fxWave} />;
}

/** A figure that is gone from the map, seen once more. */
export function exit(way: 'fall' | 'leave' | 'ascend', figure: ReactNode): ReactNode {
  return <span className={styles.fxExit} data-exit={way}>{figure}</span>;
}

export function burst(): ReactNode {
  return SPARKS.map((spark) => (
    <i key={spark} className={styles.fxSpark} style={{ rotate: `${spark * 45 + 20}deg` }} />
  ));
}

export function ripple(): ReactNode {
  return <i className={styles.fxRipple} />;
}

export function words(text: string): ReactNode {
  return <b className={styles.fxWords}>{text}</b>;
}

export function banner(text: string): ReactNode {
  return <b className={styles.fxBanner}>{text}</b>;
}
