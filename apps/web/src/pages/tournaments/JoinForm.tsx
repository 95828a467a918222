import { type TournamentView, whyNotName } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { GUEST_KEY, useGuest } from '../../api/queries.ts';
import { tournamentPath } from '../../browser/addresses.ts';
import { notify } from '../../ui/notify.ts';
import { ClaimFirst } from './ClaimFirst.tsx';
import styles from './JoinForm.module.css';
import { useCommand } from './useCommand.ts';

/** A guest gives the name that the room will know them by. An account plays under its handle. */
export function JoinForm({ view }: { view: TournamentView }): ReactNode {
  const api = useApi();
  const queries = useQueryClient();
  const guest = useGuest().data;
  const { busy, send } = useCommand(view);
  const [typed, setTyped] = useState<string>();
  if (view.players >= view.capacity) return <p>Every place is taken, but you can stay and watch.</p>;
  if (guest && view.rated && !guest.account)
    return (
      <ClaimFirst back={tournamentPath(view.tournament)}>
        This tournament is rated, so it is for accounts.
      </ClaimFirst>
    );

  const problem = typed === undefined ? undefined : whyNotName(typed);
  const join = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (typed !== undefined && typed !== guest?.name) {
      const renamed = await api.rename(typed);
      if (!renamed.ok) return notify(renamed.message);
      queries.setQueryData(GUEST_KEY, renamed);
    }
    await send({ type: 'join' });
  };
  return (
    <form className={styles.joinForm} onSubmit={join}>
      {guest?.account ? (
        <p>
          You would play as <b translate="no">{guest.name}</b>.
        </p>
      ) : (
        <label>
          Your name
          <input
            type="text"
            autoComplete="nickname"
            aria-invalid={problem !== undefined}
            value={typed ?? guest?.name ?? ''}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      )}
      <button
        type="submit"
        className={view.you.organiser ? 'button' : 'button main'}
        disabled={busy || problem !== undefined}
      >
        Join
      </button>
      {problem && (
        <small className="problem" role="alert">
          {problem}
        </small>
      )}
    </form>
  );
}
