import { whyNotName } from '@lairlands/protocol';
import { type FormEvent, type ReactNode, useState } from 'react';
import { client } from '../../api/connection.ts';
import { useGuest } from '../../api/queries.ts';
import { notify } from '../../ui/notify.ts';

export function NameForm({ name }: { name: string }): ReactNode {
  const [typed, setTyped] = useState(name);
  const problem = whyNotName(typed);
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const answer = await client.rename(typed);
    if (answer.ok) useGuest.setState({ name: answer.name });
    notify(answer.ok ? `You play as ${answer.name} from your next match on.` : answer.message);
  };
  return (
    <form className="stack" onSubmit={save}>
      <div className="row">
        <label className="row">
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
