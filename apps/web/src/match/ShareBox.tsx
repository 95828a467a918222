import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HOME, isLocalLink, matchLink, matchPath } from '../browser/addresses.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { StreamLinks } from '../ui/StreamLinks.tsx';
import styles from './ShareBox.module.css';

/** With `folded`, the link and the code show only when they are asked for. */
export function ShareBox({ code, folded }: { code: string; folded?: boolean }): ReactNode {
  return (
    <div className={clsx(styles.shareBox, folded && 'panel glass')}>
      <CopyField
        label="Link to this match"
        value={matchLink(code)}
        summary={folded ? 'Show the link and QR code' : undefined}
      >
        <p className="muted">
          Or give the code{' '}
          <b className={styles.shareCode} translate="no">
            {code.replace(/^.{4}/, '$& ')}
          </b>
        </p>
        <QrCode text={matchLink(code)} label="QR code of this match" />
        {isLocalLink(HOME.href) && (
          <small className="muted">For a friend on your network, start the game with HOST=0.0.0.0.</small>
        )}
      </CopyField>
      {!folded && <StreamLinks path={matchPath(code)} />}
    </div>
  );
}
