import type { Answer, Greeting } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { useGuest } from '../../api/queries.ts';
import { Icon } from '../../art/Icon.tsx';
import { gatePath } from '../../browser/addresses.ts';
import { notify } from '../../ui/notify.ts';
import { Form } from './Form.tsx';
import { HandleField, PasswordField } from './fields.tsx';
import styles from './Gate.module.css';
import { Gate } from './Gate.tsx';
import { MergeChoice } from './MergeChoice.tsx';
import { hasPasskeys, showPasskey } from './passkeys.ts';
import { useBecome } from './useBecome.ts';
import { useWayBack } from './useWayBack.ts';

export function SignInPage(): ReactNode {
  const { account } = useApi();
  const guest = useGuest().data;
  const become = useBecome();
  const next = useWayBack();
  const [, navigate] = useLocation();
  const [merge, setMerge] = useState(true);
  const [handle, setHandle] = useState('');
  const enter = (answer: Answer<Greeting>): Answer => {
    if (!answer.ok) return answer;
    become(answer);
    notify(`Welcome back, ${answer.name}.`);
    navigate(next ?? '/', { replace: true });
    return answer;
  };
  const enterByPasskey = async (): Promise<void> => {
    const shown = await showPasskey(account.challengeToSignIn());
    const answer = shown.ok ? enter(await account.signInWithPasskey(shown.credential, { merge })) : shown;
    if (!answer.ok) notify(answer.message);
  };
  const byPasskey = hasPasskeys() && (
    <button type="button" className="button" onClick={enterByPasskey}>
      <Icon name="passkey" />
      Use a passkey
    </button>
  );
  return (
    <Gate cast="signIn" title="Sign in" banner="Who goes there?">
      {guest?.account && (
        <p className="muted">
          This browser is signed in as <bdi>{guest.name}</bdi>. Signing in again ends that session.
        </p>
      )}
      <Form
        call="Sign in"
        other={byPasskey}
        send={async (typed) => enter(await account.signIn(typed('handle'), typed('password'), { merge }))}
      >
        <HandleField onChange={({ target }) => setHandle(target.value)} />
        <PasswordField />
        <MergeChoice merge={merge} onChange={setMerge} />
      </Form>
      <div className={styles.ways}>
        <Link href={gatePath('recover', next)} state={{ handle }}>
          Lost your password?
        </Link>
        {!guest?.account && <Link href={gatePath('account', next)}>Claim a handle</Link>}
      </div>
    </Gate>
  );
}
