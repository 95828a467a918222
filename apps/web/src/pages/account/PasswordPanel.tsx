import type { Answer } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { NewPasswordField } from './fields.tsx';
import { Panel } from './Panel.tsx';
import { PasswordDialog } from './PasswordDialog.tsx';
import { useReport } from './useOwnAccount.ts';

export function PasswordPanel({ handle }: { handle: string }): ReactNode {
  const { account } = useApi();
  const report = useReport();
  const [asking, setAsking] = useState(false);
  const change = async (typed: (name: string) => string): Promise<Answer> => {
    const answer = await account.changePassword(typed('password'), typed('newPassword'));
    if (!answer.ok) return answer;
    setAsking(false);
    report(answer, 'Your password is changed.');
    return answer;
  };
  return (
    <Panel icon="lock" title="Password">
      <p className="muted">Change it if anyone else may know it.</p>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        Change the password
      </button>
      {asking && (
        <PasswordDialog
          title="Change the password"
          note="Your other devices will be signed out."
          call="Change it"
          handle={handle}
          send={change}
          onClose={() => setAsking(false)}
        >
          <NewPasswordField />
        </PasswordDialog>
      )}
    </Panel>
  );
}
