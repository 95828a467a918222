import { type ReactNode, useRef, useState } from 'react';
import { HOME, matchLink } from '../addresses.ts';
import './match.css';

export function ShareBox({ code }: { code: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain http, which is how a friend on the LAN comes.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div className="share-box stack">
      <div>
        <input
          ref={field}
          type="text"
          readOnly
          aria-label="Link to this match"
          value={matchLink(code)}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button main" onClick={copy}>
          {copied ? 'Copied' : 'Copy link'}
        </button>
      </div>
      <p className="muted">
        Or give the code <b className="share-code">{code.replace(/^.{4}/, '$& ')}</b>
      </p>
      {['localhost', '127.0.0.1'].includes(HOME.hostname) && (
        <small className="muted">
          This link only works on this computer. For a friend on your network, start the game with
          HOST=0.0.0.0.
        </small>
      )}
    </div>
  );
}
