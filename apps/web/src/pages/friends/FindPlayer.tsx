import { tidyHandle } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { FRIENDS_KEY } from '../../api/friendQueries.ts';
import { challengePath, handleInLink } from '../../browser/addresses.ts';
import { useChange } from '../../ui/useChange.ts';
import styles from './FriendsPage.module.css';

export function FindPlayer(): ReactNode {
  const { friends } = useApi();
  const [, navigate] = useLocation();
  const change = useChange(FRIENDS_KEY);
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const handle = tidyHandle(handleInLink(typed) ?? typed);
  const follow = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await change(() => friends.follow(handle), 'You follow them.')) setTyped('');
  };
  const challenge = (): void => {
    if (field.current?.reportValidity()) navigate(challengePath(handle));
  };
  return (
    <form className={clsx('panel glass', styles.findPlayer)} onSubmit={follow}>
      <input
        ref={field}
        type="text"
        aria-label="A player’s handle"
        placeholder="A player’s handle"
        required
        pattern=".*\S.*"
        maxLength={100}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" className="button">
        Follow
      </button>
      <button type="button" className="button" onClick={challenge}>
        Challenge
      </button>
    </form>
  );
}
