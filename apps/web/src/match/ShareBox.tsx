import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HOME, matchLink } from '../browser/addresses.ts';
import { CopyField } from '../ui/CopyField.tsx';
import styles from './ShareBox.module.css';

/** With `folded`, the link and the code show only when they are asked for. */
export function ShareBox({ code, folded }: { code: string; folded?: boolean }): ReactNode {
  return (
    <div className={clsx(styles.shareBox, folded && 'panel glass')}>
      <CopyField
        label="Link to this match"
        value={matchLink(code)}
        summary={folded ? 'Show the link and code' : undefined}
      >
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
      </CopyField>
    </div>
  );
}
