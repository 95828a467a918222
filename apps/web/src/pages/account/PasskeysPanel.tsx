import type { Answer, OwnAccount } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { DAY_FORMAT } from '../../ui/dates.ts';
import { DeviceRow, Panel } from './Panel.tsx';
import { PasswordDialog } from './PasswordDialog.tsx';
import { hasPasskeys, makePasskey } from './passkeys.ts';
import { useReport } from './useOwnAccount.ts';

export function PasskeysPanel({ handle, passkeys }: Pick<OwnAccount, 'handle' | 'passkeys'>): ReactNode {
  const { account } = useApi();
  const report = useReport();
  const [adding, setAdding] = useState(false);
  const add = async (typed: (name: string) => string): Promise<Answer> => {
    const made = await makePasskey(account.challengeToAddPasskey(typed('password')));
    const answer = made.ok ? await account.addPasskey(made.credential) : made;
    if (!answer.ok) return answer;
    setAdding(false);
    report(answer, 'The passkey is added.');
    return answer;
  };
  return (
    <Panel icon="passkey" title="Passkeys">
      <p className="muted">
        Sign in with your fingerprint, face or screen lock, and type nothing.
        {!hasPasskeys() && ' They need an https address, and a browser that has them.'}
      </p>
      {passkeys.length > 0 && (
        <ul>
          {passkeys.map(({ id, device = 'an unknown device', createdAt, usedAt }) => (
            <DeviceRow
              key={id}
              icon="passkey"
              name={`From ${device}`}
              facts={[
                `Made ${DAY_FORMAT.format(createdAt)}`,
                usedAt === undefined ? 'Not used yet' : `Last used ${DAY_FORMAT.format(usedAt)}`,
              ]}
            >
              <ConfirmButton
                className="button"
                label="Remove"
                question={`Remove the passkey from ${device}?`}
                onConfirm={async () => report(await account.removePasskey(id), 'The passkey is removed.')}
              />
            </DeviceRow>
          ))}
        </ul>
      )}
      {hasPasskeys() && (
        <button type="button" className="button" onClick={() => setAdding(true)}>
          Add a passkey
        </button>
      )}
      {adding && (
        <PasswordDialog
          title="Add a passkey"
          note="Give your password first. Your device then asks where to keep the passkey."
          call="Go on"
          handle={handle}
          send={add}
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}
