import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './PickPage.module.css';

interface Props {
  readonly title: string;
  /** What is said under the title. */
  readonly lead: ReactNode;
  /** The controls along the bottom. */
  readonly footer: ReactNode;
  readonly notices?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The layout that every choice of a hero shares. */
export function PickPage({ title, lead, footer, notices, className, children }: Props): ReactNode {
  return (
    <main className={clsx('page centred', styles.pickPage, className)}>
      <header>
        <h1>{title}</h1>
        {lead}
      </header>
      {children}
      <div className={clsx('panel glass', styles.pickFooter)}>{footer}</div>
      {notices}
    </main>
  );
}
