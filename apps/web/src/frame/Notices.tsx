import type { ReactNode } from 'react';
import { useConnection } from '../connection.ts';
import { useNotice } from './notify.ts';
import './frame.css';

export function Notices(): ReactNode {
  const { text, serial } = useNotice();
  const { connection, refusal } = useConnection();
  return (
    <div className="notices" role="status">
      {connection === 'reconnecting' && <p>{refusal?.message ?? 'Connection lost. Reconnecting…'}</p>}
      {connection === 'outdated' && (
        <p>
          The game has been updated. <a href={location.href}>Reload</a> to go on.
        </p>
      )}
      {text && <p key={serial}>{text}</p>}
    </div>
  );
}
