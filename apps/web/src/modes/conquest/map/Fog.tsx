import type { Conquest } from '@lairlands/core/conquest';
import { sightOf } from '@lairlands/core/conquest/fog';
import { coordAt } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import styles from './Fog.module.css';
import { outline } from './geometry.ts';

export function Fog({ state }: { state: Conquest }): ReactNode {
  if (!state.seenBy) return null;
  const sight = sightOf(state, state.seenBy);
  const size = state.terrain.length;
  const onMap = (value: number): number => Math.max(0, Math.min(size - 1, value));
  return (
    <path className={styles.fog} d={outline(size, size, (x, y) => !sight.has(coordAt(onMap(x), onMap(y))))} />
  );
}
