import outlines from 'virtual:icons/relics';
import type { Relic } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import type iconNames from '../../../art/iconNames.json';
import { Outline } from '../../../art/Outline.tsx';
import styles from './RelicIcon.module.css';

/** Keyed by the icons' names and read by the relics', so the compiler asks a new relic for both. */
const LIGHTS: Record<keyof typeof iconNames.relics, string> = {
  horseshoe: 'gold',
  loadedDie: 'flash',
  twinCoin: 'gold',
  ladder: 'dust',
  hourglass: 'spirit',
  pouch: 'dust',
  anchor: 'ward',
  hook: 'bad',
  trophy: 'flash',
  feather: 'ember',
  warHorn: 'gold',
  emberRing: 'ember',
  fang: 'good',
  mirror: 'ward',
  leech: 'good',
  boots: 'spirit',
  chalice: 'blood',
  skeletonKey: 'arcane',
  bedroll: 'dust',
  whetstone: 'ward',
  boneDie: 'arcane',
};

/** A relic's picture in its own colour, as large as the font. `--relic` sets another colour. */
export function RelicIcon({ relic }: { relic: Relic }): ReactNode {
  return (
    <span className={styles.relicIcon} style={{ color: `var(--relic, var(--${LIGHTS[relic]}))` }}>
      <Outline path={outlines[relic]} />
    </span>
  );
}
