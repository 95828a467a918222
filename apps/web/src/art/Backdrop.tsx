import type { MonsterKind } from '@lairlands/core/battle';
import type { Floor } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import styles from './Backdrop.module.css';
import { Picture } from './Picture.tsx';

/** A monster's lair or another scene, behind the positioned and isolated element that it is in. */
export function Backdrop({ kind }: { kind: MonsterKind | Floor['id'] | 'duel' | 'home' }): ReactNode {
  return (
    <div className={styles.backdrop}>
      <Picture name={`backdrops/${kind}`} />
    </div>
  );
}
