import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HOME, matchLink } from '../browser/addresses.ts';
import { CopyField } from '../ui/CopyField.tsx';
import styles from './ShareBox.module.css';

export function ShareBox({ code }: { code: string }): ReactNode {
  return (
    <div className={clsx(styles.shareBox, 'stack')}>
      <CopyField label="Link to this match" value={matchLink(code)} />
      <p className="muted">
        Or give the code{' '}
        <b className={styles.shareCode} translate="no">
          {code.replace(/^.{4}/, '$& ')}
        </b>
      </p>
      {['localhost', '127.0.0.1'].includes(HOME.hostname) && (
        <small className="muted">
          This link only works on this computer. For a friend on your network, start the game with
          HOST=0.0.0.0.
        </small>
      )}
    </div>
  );
}
