import type { ComponentProps, ReactNode } from 'react';
import { Backdrop } from '../../../art/Backdrop.tsx';
import { Particles } from './Effect.tsx';
import styles from './Scenery.module.css';

export type Scene = ComponentProps<typeof Backdrop>['kind'];

/** The class of a stage that a heavy blow shakes. */
export const SHAKEN = styles.shaken;

const MOTES = 10;

/** A backdrop with drifting motes. The bottom edge of its container is the line that the fighters stand on. */
export function Scenery({ scene, fallen }: { scene: Scene; fallen: boolean }): ReactNode {
  return (
    <div className={styles.scenery} data-scene={scene}>
      <Backdrop kind={scene} />
      <div className={styles.gloom} data-fallen={fallen || undefined} />
      <Particles count={MOTES} />
    </div>
  );
}
