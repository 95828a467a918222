import { type Point, percentsOf } from '@lairlands/show';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './Curve.module.css';

interface Props {
  readonly curve: readonly Point[];
  readonly names: readonly [string, string];
  /** The points to mark, by their places in `curve`. */
  readonly marks?: readonly number[];
  /** The place in `curve` of the point on screen. */
  readonly at?: number;
  /** With it, the curve is a slider for a finger, a mouse or the arrow keys. */
  readonly onPick?: (point: Point) => void;
  readonly rival?: 'red' | 'monster';
  readonly roundName?: string;
  readonly className?: string;
}

/** The win chance over a match: above the middle the first side leads. `--curve` is its height. */
export function Curve(props: Props): ReactNode {
  const { curve, names, marks = [], at, onPick, rival = 'red', roundName = 'Round', className } = props;
  const last = curve.length - 1;
  const x = (index: number): number => (100 * index) / Math.max(1, last);
  const y = (index: number): number => 100 - 100 * (curve[index]?.chance ?? 0.5);
  const spot = (index: number): CSSProperties => ({ left: `${x(index)}%`, top: `${y(index)}%` });
  const line = `M0 ${y(0)}${curve.map((_, index) => `L${x(index)} ${y(index)}`).join('')}H100`;
  const describe = (point: Point | undefined): string => {
    if (!point) return 'Nothing yet';
    const [first, second] = percentsOf(point.chance);
    return `${roundName} ${point.round}: ${names[0]} ${first}%, ${names[1]} ${second}%`;
  };
  const half = (tint: string, top: number): ReactNode => (
    <svg className={tint} viewBox={`0 ${top} 100 50`} preserveAspectRatio="none" aria-hidden="true">
      <path className={styles.lead} d={`${line}V50H0z`} />
      <path className={styles.line} d={line} />
    </svg>
  );
  return (
    <div className={clsx(styles.curve, className)}>
      <div
        className={styles.plot}
        role="img"
        aria-label={`Win chance over the match. ${describe(curve[0])}. ${describe(curve[last])}.`}
      >
        {half('blue', 0)}
        {half(rival, 50)}
        {[...new Set(marks)].map((index) => (
          <i key={index} className={styles.mark} style={spot(index)} />
        ))}
        {at !== undefined && curve[at] && (
          <>
            <i className={styles.needle} style={{ left: `${x(at)}%` }} />
            <i className={styles.here} style={spot(at)} />
          </>
        )}
      </div>
      {onPick && last > 0 && (
        <input
          type="range"
          aria-label="Go to a turn"
          aria-valuetext={describe(curve[at ?? last])}
          max={last}
          value={at ?? last}
          onChange={({ target }) => {
            const point = curve[target.valueAsNumber];
            if (point) onPick(point);
          }}
        />
      )}
    </div>
  );
}
