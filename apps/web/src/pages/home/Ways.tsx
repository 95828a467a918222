import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { WatchBots } from './WatchBots.tsx';
import styles from './Ways.module.css';

interface Way {
  readonly label: string;
  readonly hint: string;
  readonly props: readonly Prop[];
  readonly isle?: number;
}

const WAYS: Record<string, Way> = {
  '/computer': {
    label: 'Play the computer',
    hint: 'Conquest, in three ages',
    isle: 90,
    props: [
      ['scenery/forest-0', 42, 54, 34],
      ['scenery/capital-barbarians-3-red', 66, 66, 56],
      ['figures/paladin-blue', 26, 82, 62],
    ],
  },
  '/conquest': {
    label: 'Play a friend',
    hint: 'Conquest, by a link',
    isle: 90,
    props: [
      ['scenery/capital-greeks-3-blue', 30, 67, 52],
      ['scenery/capital-aztecs-3-red', 70, 69, 52],
    ],
  },
  '/duel': {
    label: 'Duel a hero',
    hint: 'Take the die they need',
    props: [
      ['figures/thief-blue', 27, 94, 84],
      ['figures/paladin-red', 72, 94, 82],
    ],
  },
  '/quick/conquest': {
    label: 'Quick match: Conquest',
    hint: 'Against a stranger',
    isle: 90,
    props: [
      ['scenery/mountains-0', 50, 56, 44],
      ['scenery/shrine-blue', 26, 72, 40],
      ['scenery/lair-ogre', 73, 72, 44],
    ],
  },
  '/quick/duel': {
    label: 'Quick match: Duel',
    hint: 'Against a stranger',
    props: [
      ['figures/warrior-blue', 28, 94, 80],
      ['figures/sorceress-red', 74, 94, 78],
    ],
  },
};

const BOTS: Way = {
  label: 'Watch two bots',
  hint: 'See how a war is won',
  isle: 90,
  props: [
    ['scenery/city-romans-2-red', 50, 60, 48],
    ['figures/sorceress-blue', 22, 78, 44],
    ['figures/paladin-red', 78, 78, 44],
  ],
};

function Face({ label, hint, ...art }: Way): ReactNode {
  return (
    <>
      <Diorama {...art} className={styles.wayArt} />
      <b className="display">{label}</b> <small className="muted">{hint}</small>
    </>
  );
}

/** Every way to play but the Delve and the Hunt, which have the page's main button. */
export function Ways({ className }: { className?: string }): ReactNode {
  return (
    <nav className={clsx(styles.ways, className)} aria-label="Ways to play">
      {Object.entries(WAYS).map(([href, way]) => (
        <Link key={href} href={href} className={clsx(styles.way, 'card panel')}>
          <Face {...way} />
        </Link>
      ))}
      <WatchBots className={clsx(styles.way, 'card panel')}>
        <Face {...BOTS} />
      </WatchBots>
    </nav>
  );
}
