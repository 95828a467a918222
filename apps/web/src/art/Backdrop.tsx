import type { MonsterKind } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import styles from './Backdrop.module.css';
import { scatter } from './scatter.ts';

const [WIDTH, HEIGHT] = [1600, 900];

/** Draws `count` shapes across the width. Each gets its place and a size from 0 to 1. */
function across(
  count: number,
  salt: number,
  shape: (x: number, size: number, index: number) => string,
): string {
  return Array.from({ length: count + 1 }, (_, index) =>
    shape((index * WIDTH) / count, scatter(index, count, salt), index),
  ).join('');
}

function cave(depth: number): string {
  // Longer towards the sides, so that the rock frames the fight.
  const length = (x: number, size: number): number =>
    (60 + size * 130) * (0.6 + (Math.abs(x - WIDTH / 2) / WIDTH) * 4) * (1.5 - depth * 0.4);
  return (
    across(
      15 - depth * 4,
      1,
      (x, size) =>
        `M${x - 110} 0l${75} ${length(x, size) * 0.45}L${x} ${length(x, size)}l30 ${-length(x, size) * 0.6}L${x + 110} 0z`,
    ) +
    across(
      13 - depth * 4,
      2,
      (x, size) =>
        `M${x - 150} ${HEIGHT}l${100} ${-length(x, size) * 0.4}L${x} ${HEIGHT - length(x, size)}l45 ${length(x, size) * 0.65}L${x + 150} ${HEIGHT}z`,
    )
  );
}

function marsh(depth: number): string {
  const mushrooms = across(9 - depth * 2, 3, (x, size) => {
    const cap = (50 + size * 60) * (0.7 + Math.abs(x - WIDTH / 2) / 700);
    const top = HEIGHT - cap * (3.6 - depth);
    return `M${x - cap / 4} ${HEIGHT}L${x - cap / 8} ${top}H${x - cap}a${cap} ${cap * 0.7} 0 0 1 ${cap * 2} 0H${x + cap / 8}L${x + cap / 4} ${HEIGHT}z`;
  });
  return (
    mushrooms +
    across(
      26 - depth * 9,
      4,
      (x, size) =>
        `M${x - 40} 0q${50} ${60} ${34} ${80 + size * 190}q${-4} ${-120} ${60} ${-80 - size * 190}z`,
    )
  );
}

function crypt(depth: number): string {
  const bays = depth === 0 ? 7 : 1;
  const bay = WIDTH / bays;
  const [pillar, spring, apex] = depth === 0 ? [26, 380, 190] : [70, 420, -40];
  const arches = across(
    bays,
    5,
    (x) =>
      `M${x} 0h${bay}V${HEIGHT}h${-pillar}V${spring}Q${x + bay - pillar} ${apex + 50} ${x + bay / 2} ${apex}Q${x + pillar} ${apex + 50} ${x + pillar} ${spring}V${HEIGHT}H${x}z`,
  );
  const graves = across(
    9,
    6,
    (x, size) => `M${x - 40} ${HEIGHT}v${-40 - size * 90}a40 40 0 0 1 80 0V${HEIGHT}z`,
  );
  return depth === 0 ? arches : arches + graves;
}

const LAIRS: Partial<Record<MonsterKind, (depth: number) => string>> = { gremlin: marsh, skeleton: crypt };

/** The monster's lair, behind whatever it is placed in. */
export function Backdrop({ kind }: { kind: MonsterKind }): ReactNode {
  const draw = LAIRS[kind] ?? cave;
  return (
    <svg
      className={styles.backdrop}
      data-lair={kind}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d={draw(0)} opacity={0.4} />
      <path d={draw(1)} opacity={0.85} />
    </svg>
  );
}
