import { tidyCode } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { matchPath } from '../addresses.ts';

export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [, navigate] = useLocation();
  // People paste the whole link as often as the code.
  const code = tidyCode(typed.match(/\/m\/([^/?#]+)/)?.[1] ?? typed);
  return (
    <form className="code-form" action={() => navigate(matchPath(code))}>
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
