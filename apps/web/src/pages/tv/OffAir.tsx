import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { Scene } from '../../ui/Scene.tsx';
import styles from './Ident.module.css';

interface Props {
  readonly title: string;
  readonly wayOn?: ReactNode;
  readonly children: ReactNode;
}

/** Says why there is no picture. Unlike a dead end it has no bar, so it serves the bare view too. */
export function OffAir({ title, wayOn, children }: Props): ReactNode {
  return (
    <Scene place="duel" dim>
      <main className={styles.ident}>
        <div className={clsx(styles.card, 'panel glass')}>
          <h1>
            <Icon name="tv" /> {title}
          </h1>
          <p className="muted">{children}</p>
          {wayOn}
        </div>
      </main>
    </Scene>
  );
}
