import { capitalised } from '@lairlands/core';
import { type Conquest, rulesOf, SIDES, type Side, type Tally } from '@lairlands/core/conquest';
import { tallyOf } from '@lairlands/core/conquest/chronicle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './ConquestEnd.module.css';

const MEASURES: readonly (keyof Tally)[] = ['glory', 'income', 'army'];
const PLOT = { left: 32, right: 194, top: 12, bottom: 92 };
const LABEL_HEIGHT = 14;
const ERA_WIDTH = 40;

export function Charts({ state }: { state: Conquest }): ReactNode {
  const rounds = Object.values({ ...state.tallies, [state.round]: tallyOf(state) });
  const { list = [], rounds: length = 0 } = rulesOf(state).ages ?? {};
  // An age begins where the last one's final round was tallied.
  const eras = list
    .map(({ title }, index) => ({ title, from: Math.max(0, index * length - 1) }))
    .filter(({ from }) => from < rounds.length - 1);
  return (
    <div className={styles.charts}>
      {MEASURES.map((measure) => (
        <Chart
          key={measure}
          title={capitalised(measure)}
          eras={eras}
          values={{
            blue: rounds.map(({ blue }) => blue[measure]),
            red: rounds.map(({ red }) => red[measure]),
          }}
        />
      ))}
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly values: Record<Side, number[]>;
  readonly eras: readonly { readonly title: string; readonly from: number }[];
}

function Chart({ title, values, eras }: Props): ReactNode {
  const rounds = values.blue.length;
  const [least, most] = [
    Math.min(0, ...values.blue, ...values.red),
    Math.max(1, ...values.blue, ...values.red),
  ];
  const x = (index: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, rounds - 1);
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - least)) / (most - least);
  // Where the least is close under zero, there is room to name only one of them.
  const labelled =
    y(least) - y(0) > LABEL_HEIGHT && y(0) - y(most) > LABEL_HEIGHT ? [least, 0, most] : [least, most];
  const lineOf = (side: Side): string =>
    values[side].map((value, index) => `${x(index)} ${y(value)}`).join('L');
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        {SIDES.map((side) => (
          <small key={side} className={clsx(styles.key, side)}>
            <span className="unseen">{side} ends on </span>
            {values[side].at(-1)}
          </small>
        ))}
      </figcaption>
      <svg
        viewBox="0 0 200 111"
        role="img"
        aria-label={`${title} by round. ${SIDES.map((side) => `${capitalised(side)}: ${values[side].join(', ')}.`).join(' ')}`}
      >
        <path
          className={styles.axis}
          d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}M${PLOT.left} ${y(0)}H${PLOT.right}`}
        />
        {eras.map((era) => (
          <g key={era.title}>
            <path className={styles.era} d={`M${x(era.from)} 0V${PLOT.bottom}`} />
            {x(era.from) < PLOT.right - ERA_WIDTH && (
              <text x={x(era.from) + 3} y={13}>
                {era.title}
              </text>
            )}
          </g>
        ))}
        {labelled.map((value) => (
          <text key={value} x={PLOT.left - 4} y={y(value) + 3} textAnchor="end">
            {value}
          </text>
        ))}
        <text x={PLOT.right} y={107} textAnchor="end">
          round {rounds}
        </text>
        {SIDES.map((side) => (
          <g key={side} className={side}>
            <path className={styles.area} d={`M${x(0)} ${y(0)}L${lineOf(side)}V${y(0)}z`} />
            <path className={clsx(styles.series, side)} d={`M${lineOf(side)}h0`} />
          </g>
        ))}
      </svg>
    </figure>
  );
}
