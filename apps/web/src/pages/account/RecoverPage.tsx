import type { Answer, Claimed } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { useApi } from '../../api/ApiProvider.tsx';
import { gatePath } from '../../browser/addresses.ts';
import { Field, Form } from './Form.tsx';
import { HandleField, NewPasswordField } from './fields.tsx';
import styles from './Gate.module.css';
import { Gate } from './Gate.tsx';
import { MergeChoice } from './MergeChoice.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';
import { useBecome } from './useBecome.ts';
import { useWayBack } from './useWayBack.ts';

export function RecoverPage(): ReactNode {
  const { account } = useApi();
  const become = useBecome();
  const next = useWayBack();
  const [, navigate] = useLocation();
  const tried = useHistoryState<{ handle?: string } | null>();
  const [merge, setMerge] = useState(true);
  const [recovered, setRecovered] = useState<Claimed>();
  const recover = async (typed: (name: string) => string): Promise<Answer> => {
    const answer = await account.recover(typed('handle'), typed('code'), typed('newPassword'), { merge });
    if (!answer.ok) return answer;
    setRecovered(answer);
    become(answer);
    return answer;
  };
  if (recovered)
    return (
      <Gate cast="claim" title="Your new recovery code" banner={recovered.name}>
        <p className="muted">
          You are back in, and your other devices are signed out. The old code is spent.
        </p>
        <RecoveryCode
          handle={recovered.name}
          code={recovered.recoveryCode}
          onKept={() => navigate(next ?? '/account', { replace: true })}
        />
      </Gate>
    );
  return (
    <Gate cast="recover" title="Lost your password?" banner="There is a way in">
      <Form call="Set the password" send={recover}>
        <HandleField defaultValue={tried?.handle} />
        <Field
          label="Recovery code"
          name="code"
          autoComplete="off"
          autoCapitalize="characters"
          hint="You got it with your handle. If it is lost too, whoever runs this server can give you another."
        />
        <NewPasswordField />
        <MergeChoice merge={merge} onChange={setMerge} />
      </Form>
      <div className={styles.ways}>
        <Link href={gatePath('sign-in', next)}>Back to signing in</Link>
      </div>
    </Gate>
  );
}
