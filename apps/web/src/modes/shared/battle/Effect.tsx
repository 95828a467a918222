import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { scatter } from '../../../art/scatter.ts';
import styles from './Effect.module.css';
import { EFFECT_PARTS, type EffectName } from './fightingStyles.ts';
import magicStyles from './Magic.module.css';

/** Bare elements for a sheet to shape. Each knows its number, its share of the whole and two fixed chances. */
export function Particles({ count }: { count: number }): ReactNode {
  return Array.from({ length: count }, (_, index) => index).map((index) => (
    <i
      key={index}
      style={
        {
          '--n': index,
          '--share': index / count,
          '--a': scatter(index, count, 1).toFixed(2),
          '--b': scatter(index, count, 2).toFixed(2),
        } as CSSProperties
      }
    />
  ));
}

/** Plays once around a fighter, in the colour of `--light`. */
export function Effect({ name }: { name: EffectName }): ReactNode {
  return (
    <span className={clsx(styles.effect, magicStyles.magic)} data-effect={name}>
      <Particles count={EFFECT_PARTS[name]} />
    </span>
  );
}
