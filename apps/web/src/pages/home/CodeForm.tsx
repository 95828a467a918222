import { CODE_LENGTH, findCode, tidyCode } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { matchPath, tournamentPath } from '../../browser/addresses.ts';
import styles from './CodeForm.module.css';

export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [, navigate] = useLocation();
  // What holds no code goes on as it is, to the page that says that there is no such match.
  const code = findCode(typed) ?? tidyCode(typed).slice(0, 2 * CODE_LENGTH);
  const query = /\/m\/[^\s?]*(\?\S+)/.exec(typed)?.[1] ?? '';
  const path = typed.includes('/t/') ? tournamentPath(code) : matchPath(code) + query;
  return (
    <form className={styles.codeForm} action={() => navigate(path)}>
      <input
        type="text"
        aria-label="Match code"
        placeholder="Have a code?"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" className="button" disabled={!code}>
        Open
      </button>
    </form>
  );
}
