import { heroProfile } from '@lairlands/core/battle';
import type { Run } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import { useDelveRecord } from '../../../api/queries.ts';
import { Icon } from '../../../art/Icon.tsx';
import styles from './DelveEnd.module.css';

/** How the run stands to the guest's best with this hero at this depth. */
export function PersonalBest({ run, match }: { run: Run; match: string }): ReactNode {
  // What was fetched before the run ended does not know of it.
  const { data, isFetchedAfterMount } = useDelveRecord();
  const best = data?.bests.find(({ hero, depth }) => hero === run.hero.kind && depth === run.depth);
  const { title } = heroProfile(run.hero.kind);
  if (run.hinted) return <p className="muted">A hinted run sets no personal best.</p>;
  if (!best || !isFetchedAfterMount || best.score === 0) return null;
  return best.match === match ? (
    <p className={styles.best}>
      <Icon name="glory" /> A personal best with the {title} at this depth!
    </p>
  ) : (
    <p className="muted">
      Your best with the {title} at this depth is {best.score}.
    </p>
  );
}
