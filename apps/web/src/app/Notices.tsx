import type { ReactNode } from 'react';
import { useConnection } from '../api/connection.ts';
import { useNotice } from '../ui/notify.ts';
import { keepClear } from './keepClear.ts';
import styles from './Notices.module.css';

export function Notices(): ReactNode {
  const { text, serial, timed } = useNotice();
  const { connection, refusal } = useConnection();

  return (
    <div ref={keepClear} className={styles.notices} role="status" data-makes-way>
      {connection === 'reconnecting' && (
        <p>
          {refusal?.message ??
            `Connection lost. Reconnecting…${timed ? ' If the server is down, the clock will give the time back.' : ''}`}
        </p>
      )}
      {connection === 'connected' && refusal && (
        <p>
          {refusal.code === 'tooFast'
            ? refusal.message
            : 'The server cannot save or load at the moment. Trying again…'}
        </p>
      )}
      {connection === 'outdated' && (
        <p>
          The game has been updated. <a href={location.href}>Reload</a> to go on.
        </p>
      )}
      {text && <p key={serial}>{text}</p>}
    </div>
  );
}
