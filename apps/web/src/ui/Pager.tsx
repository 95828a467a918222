import type { Page } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Pager.module.css';

export function Pager({
  of,
  at: { page, pages },
  onTurn,
}: {
  of: string;
  at: Page<unknown>;
  onTurn: (page: number) => void;
}): ReactNode {
  if (pages < 2) return null;
  return (
    <nav className={clsx(styles.pager, 'row')} aria-label={`Pages of ${of}`}>
      <button type="button" className="button" disabled={page === 0} onClick={() => onTurn(page - 1)}>
        Newer
      </button>
      <span className="muted">
        Page {page + 1} of {pages}
      </span>
      <button type="button" className="button" disabled={page === pages - 1} onClick={() => onTurn(page + 1)}>
        Older
      </button>
    </nav>
  );
}
