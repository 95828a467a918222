import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { HighlightsButton } from '../../../match/highlights/HighlightsButton.tsx';
import { useArming } from '../../../ui/useArming.ts';
import styles from './Result.module.css';

interface Props {
  readonly title: string;
  /** For the reader. A spectator, a draw and a flight have none. */
  readonly verdict?: 'won' | 'lost';
  /** What to do next. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** How a fight ended, in place of its cards. A hurried click that was meant for those lands on nothing. */
export function Result({ title, verdict, actions, children }: Props): ReactNode {
  const { armed } = useArming();
  return (
    <section
      className={clsx(styles.result, 'panel glass', !armed && 'early')}
      data-result={verdict ?? 'other'}
    >
      <h2>
        <Icon name={verdict === 'won' ? 'glory' : verdict === 'lost' ? 'slain' : 'swords'} />{' '}
        <span>{title}</span>
      </h2>
      <div className={styles.words}>{children}</div>
      <div className={styles.actions}>
        <HighlightsButton />
        {actions}
      </div>
    </section>
  );
}
