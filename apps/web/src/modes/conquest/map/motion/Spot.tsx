import type { Spoils } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { shift, spotOf } from '../geometry.ts';
import { flightMs, WINDUP_MS } from './beats.ts';
import type { Delivery } from './blowOf.ts';
import styles from './Effects.module.css';

const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Where on a tile each tongue of a fire stands, in pixels from the middle. */
const TONGUES = [
  [-26, -4],
  [22, -10],
  [0, 14],
] as const;

type Hue = 'wound' | 'heal' | 'spoils' | 'dust' | 'blue' | 'red' | 'monster';

interface Props {
  readonly at: Coord;
  /** In milliseconds at normal speed. */
  readonly wait: number;
  readonly hue: Hue;
  readonly children: ReactNode;
}

/** Plays the parts of an effect, which follow here, on a tile. */
export function Spot({ at, wait, hue, children }: Props): ReactNode {
  const style = { translate: shift(spotOf(at)), '--wait': `calc(${wait}ms * var(--tempo))` } as CSSProperties;
  return (
    <div className={styles.fxSpot} data-hue={hue} style={style}>
      {children}
    </div>
  );
}

/** It needs no spot of its own. A blow that does not fly shows nothing. */
export function Missile({
  from,
  to,
  delivery,
  wait,
}: {
  from: Coord;
  to: Coord;
  delivery: Delivery;
  wait: number;
}): ReactNode {
  const ms = flightMs(from, to, delivery);
  if (ms === 0) return null;
  const [x, y] = [spotOf(to).x - spotOf(from).x, spotOf(to).y - spotOf(from).y];
  const bow = (y * (x < 0 ? -45 : 45)) / 200;
  const height = Math.abs(x) / 4 + (delivery === 'boulder' ? 190 : 0);
  const flight = {
    '--flight': `calc(${ms}ms * var(--tempo))`,
    offsetPath: `path("M0 0Q${x / 2 + bow} ${y / 2 - height} ${x} ${y}")`,
  } as CSSProperties;
  return (
    <Spot at={from} wait={wait + WINDUP_MS} hue="spoils">
      <i className={styles.fxMissile} data-missile={delivery} style={flight} />
    </Spot>
  );
}

export function Flames(): ReactNode {
  return TONGUES.map(([left, top], n) => (
    <i key={left} className={styles.fxFlame} style={{ left, top, '--n': n } as CSSProperties} />
  ));
}

/** A shaft of light from the sky. */
export function Beam(): ReactNode {
  return <i className={styles.fxBeam} />;
}

/** A ring that sweeps over the whole island. */
export function Wave(): ReactNode {
  return <i className={styles.fxWave} />;
}

/** A figure that is gone from the map, seen once more. */
export function Exit({
  way,
  children,
}: {
  way: 'fall' | 'leave' | 'ascend';
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.fxExit} data-exit={way}>
      {children}
    </span>
  );
}

export function Burst(): ReactNode {
  return SPARKS.map((spark) => (
    <i key={spark} className={styles.fxSpark} style={{ rotate: `${spark * 45 + 20}deg` }} />
  ));
}

export function Ripple(): ReactNode {
  return <i className={styles.fxRipple} />;
}

export function Words({ children }: { children: ReactNode }): ReactNode {
  return <b className={styles.fxWords}>{children}</b>;
}

/** It rises from under the tile, clear of the number or the banner of the deed that earned it. */
export function Loot({ gold, glory }: Spoils): ReactNode {
  return (
    <b className={clsx(styles.fxWords, styles.fxLoot)}>
      {[glory && `+${glory} glory`, gold && `+${gold} gold`].filter(Boolean).join('\n')}
    </b>
  );
}

export function Banner({ children }: { children: ReactNode }): ReactNode {
  return <b className={styles.fxBanner}>{children}</b>;
}
