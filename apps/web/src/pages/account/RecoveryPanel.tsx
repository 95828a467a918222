import type { Answer } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from './Panel.tsx';
import { PasswordDialog } from './PasswordDialog.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';

export function RecoveryPanel({ handle }: { handle: string }): ReactNode {
  const { account } = useApi();
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState<string>();
  const renew = async (typed: (name: string) => string): Promise<Answer> => {
    const answer = await account.renewRecoveryCode(typed('password'));
    if (!answer.ok) return answer;
    setAsking(false);
    setCode(answer.recoveryCode);
    return answer;
  };
  const forget = (): void => setCode(undefined);
  return (
    <Panel icon="key" title="Recovery code">
      <p className="muted">It lets you in if you lose your password. Mislaid it? Make another.</p>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        Make a new code
      </button>
      {asking && (
        <PasswordDialog
          title="Make a new code"
          note="The one that you have will stop working."
          call="Make it"
          handle={handle}
          send={renew}
          onClose={() => setAsking(false)}
        />
      )}
      {code && (
        <Dialog label="Your new recovery code" onClose={forget}>
          <h2>Your new recovery code</h2>
          <RecoveryCode handle={handle} code={code} onKept={forget} />
        </Dialog>
      )}
    </Panel>
  );
}
