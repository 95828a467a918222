import type { Session } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { DAY_FORMAT, TIME_FORMAT } from '../../ui/dates.ts';
import styles from './AccountPage.module.css';
import { DeviceRow, Panel } from './Panel.tsx';
import { useReport } from './useOwnAccount.ts';

export function SessionsPanel({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const { account } = useApi();
  const report = useReport();
  const end = async (id: string): Promise<void> =>
    report(await account.endSession(id), 'That device is signed out.');
  const endOthers = async (): Promise<void> =>
    report(await account.endOtherSessions(), 'Your other devices are signed out.');
  return (
    <Panel icon="world" title="Where you are signed in">
      <ul>
        {sessions.map(({ id, device = 'Unknown device', createdAt, seenAt, current }) => (
          <DeviceRow
            key={id}
            icon={/Android|iOS/.test(device) ? 'phone' : 'computer'}
            name={device}
            facts={[
              createdAt !== undefined && `Since ${DAY_FORMAT.format(createdAt)}`,
              !current && seenAt !== undefined && `Last seen ${TIME_FORMAT.format(seenAt)}`,
            ]}
          >
            {current ? (
              <span className={styles.here}>This one</span>
            ) : (
              <button
                type="button"
                className="button"
                aria-label={`End the session of ${device}`}
                onClick={() => end(id)}
              >
                End
              </button>
            )}
          </DeviceRow>
        ))}
      </ul>
      {sessions.length > 1 && (
        <button type="button" className="button" onClick={endOthers}>
          End all the others
        </button>
      )}
    </Panel>
  );
}
