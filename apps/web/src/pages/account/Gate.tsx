import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import styles from './Gate.module.css';

const KEEP: readonly Prop[] = [
  ['scenery/forest-0', 17, 60, 28],
  ['scenery/forest-1', 84, 62, 28],
  ['scenery/capital-romans-3-blue', 50, 62, 52],
];

/** Who stands before the keep. */
const CASTS = {
  claim: [
    ['fighters/warrior-blue', 27, 82, 44],
    ['fighters/sorceress-blue', 73, 82, 44],
  ],
  signIn: [
    ['pieces/unit-legionary-blue', 30, 80, 32],
    ['pieces/unit-legionary-blue', 70, 80, 32],
  ],
  recover: [['fighters/thief-blue', 30, 82, 46]],
} satisfies Record<string, readonly Prop[]>;

interface Props {
  readonly cast: keyof typeof CASTS;
  readonly title: string;
  /** What the banner under the keep says. */
  readonly banner: string;
  /** Under the picture where there is room, and else under the panel. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** The page before a keep's gate, on which one becomes somebody. */
export function Gate({ cast, title, banner, aside, children }: Props): ReactNode {
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.gate)}>
        <div className={styles.keep} aria-hidden>
          <Diorama isle={94} props={[...KEEP, ...CASTS[cast]]} />
          <bdi className={clsx(styles.banner, 'display')} translate="no">
            {banner}
          </bdi>
        </div>
        <div className={clsx(styles.hall, 'panel glass')}>
          <h1>{title}</h1>
          {children}
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
      </main>
    </Scene>
  );
}
