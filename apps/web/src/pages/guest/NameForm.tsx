import { whyNotName } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { GUEST_KEY } from '../../api/queries.ts';
import { notify } from '../../ui/notify.ts';
import styles from './GuestPage.module.css';

export function NameForm({ name }: { name: string }): ReactNode {
  const api = useApi();
  const queries = useQueryClient();
  const [typed, setTyped] = useState(name);
  const problem = whyNotName(typed);
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const answer = await api.rename(typed);
    if (answer.ok) queries.setQueryData(GUEST_KEY, answer);
    notify(answer.ok ? `You play as ${answer.name} from your next match on.` : answer.message);
  };
  return (
    <form className="stack" onSubmit={save}>
      <div className={styles.nameForm}>
        <label>
          Your name
          <input
            type="text"
            autoComplete="nickname"
            aria-invalid={problem !== undefined}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button type="submit" className="button" disabled={problem !== undefined}>
          Save
        </button>
      </div>
      <small className="problem" role="alert">
        {problem}
      </small>
    </form>
  );
}
