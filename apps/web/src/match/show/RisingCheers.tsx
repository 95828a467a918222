import { CHEERS, type Cheer, type Cheers } from '@lairlands/protocol';
import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import styles from './Crowd.module.css';
import { ShowIcon } from './ShowIcon.tsx';

/** However large the crowd, no more than this are in the air. */
const MOST = 14;
const MOST_OF_A_KIND = 3;

interface Rising {
  readonly id: number;
  readonly kind: Cheer;
  /** Its place among those that came together. */
  readonly rank: number;
}

interface Air {
  readonly rising: readonly Rising[];
  /** The viewer's own cheer, which goes up at once. */
  raise(kind: Cheer): void;
  /** The crowd's, among which the viewer's own come back. */
  hear(cheers: Cheers): void;
  forget(id: number): void;
}

export function useRisingCheers(): Air {
  const [rising, setRising] = useState<readonly Rising[]>([]);
  const own = useRef<Partial<Record<Cheer, number>>>({});
  const made = useRef(0);
  const add = (kinds: readonly Cheer[]): void => {
    const added = kinds.map((kind, rank) => ({ id: made.current++, kind, rank }));
    setRising((before) => [...before, ...added].slice(-MOST));
  };
  return {
    rising,
    raise: (kind) => {
      own.current[kind] = (own.current[kind] ?? 0) + 1;
      add([kind]);
    },
    hear: (cheers) => {
      const others = (kind: Cheer): number => (cheers[kind] ?? 0) - (own.current[kind] ?? 0);
      add(
        CHEERS.flatMap((kind) => Array.from({ length: Math.min(MOST_OF_A_KIND, others(kind)) }, () => kind)),
      );
      own.current = {};
    },
    forget: (id) => setRising((before) => before.filter((each) => each.id !== id)),
  };
}

/** They rise in a narrow lane at the screen's edge, so that they cover no play. */
export function RisingCheers({
  rising,
  onGone,
}: {
  rising: readonly Rising[];
  onGone: Air['forget'];
}): ReactNode {
  return (
    <div className={styles.lane} aria-hidden="true">
      {rising.map(({ id, kind, rank }) => (
        <i
          key={id}
          style={{ '--rank': rank, '--sway': ((id * 7) % 5) / 4 } as CSSProperties}
          data-cheer={kind}
          onAnimationEnd={() => onGone(id)}
        >
          <ShowIcon name={kind} />
        </i>
      ))}
    </div>
  );
}
