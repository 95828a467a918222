import { type Answer, type Claimed, LIMITS, tidyHandle } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { Icon } from '../../art/Icon.tsx';
import { gatePath } from '../../browser/addresses.ts';
import { Form } from './Form.tsx';
import { HandleField, NewPasswordField } from './fields.tsx';
import styles from './Gate.module.css';
import { Gate } from './Gate.tsx';
import { useWayBack } from './useWayBack.ts';

const PERKS = (
  <ul className={clsx(styles.perks, 'panel glass')}>
    <li>
      <Icon name="world" /> Your matches and record, on any device
    </li>
    <li>
      <Icon name="glory" /> Rated matches, and a place among the leaders
    </li>
    <li>
      <Icon name="flag" /> Friends, challenges and your own tournaments
    </li>
  </ul>
);

export function ClaimForm({ onClaimed }: { onClaimed: (claimed: Claimed) => void }): ReactNode {
  const api = useApi();
  const next = useWayBack();
  const [handle, setHandle] = useState('');
  const claim = async (typed: (name: string) => string): Promise<Answer> => {
    const answer = await api.account.claim(typed('handle'), typed('newPassword'));
    if (answer.ok) onClaimed(answer);
    return answer;
  };
  const banner = [...tidyHandle(handle)].slice(0, LIMITS.handleLength).join('') || 'Your name here';
  return (
    <Gate cast="claim" title="Claim a handle" banner={banner} aside={PERKS}>
      <p className="muted">All that you have played stays yours. No email is asked for.</p>
      <Form call="Claim it" send={claim}>
        <HandleField
          hint={`${LIMITS.shortestHandle} to ${LIMITS.handleLength} letters, digits, _ or -. It is yours for good, and everyone sees it.`}
          onChange={({ target }) => setHandle(target.value)}
        />
        <NewPasswordField label="Password" />
      </Form>
      <div className={styles.ways}>
        <Link href={gatePath('sign-in', next)}>Have one already? Sign in</Link>
      </div>
    </Gate>
  );
}
