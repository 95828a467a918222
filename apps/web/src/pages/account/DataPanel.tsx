import type { Answer } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { download } from '../../browser/download.ts';
import { notify } from '../../ui/notify.ts';
import { Panel } from './Panel.tsx';
import { PasswordDialog } from './PasswordDialog.tsx';
import { useBecome } from './useBecome.ts';

export function DataPanel({ handle }: { handle: string }): ReactNode {
  const { account } = useApi();
  const become = useBecome();
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const save = async (): Promise<void> => {
    const answer = await account.export();
    if (!answer.ok) return notify(answer.message);
    const json = JSON.stringify({ ...answer, ok: undefined }, undefined, 2);
    download(`lairlands-${handle}.json`, new Blob([json], { type: 'application/json' }));
  };
  const leave = async (typed: (name: string) => string): Promise<Answer> => {
    const answer = await account.delete(typed('password'));
    if (!answer.ok) return answer;
    navigate('/');
    become(answer);
    notify(`Your account is deleted. You play as ${answer.name}.`);
    return answer;
  };
  return (
    <Panel icon="book" title="Your data">
      <p className="muted">Take a copy of all that this server keeps about you, or leave for good.</p>
      <div className="row">
        <button type="button" className="button" onClick={save}>
          Export everything
        </button>
        <button type="button" className="button" onClick={() => setAsking(true)}>
          Delete the account
        </button>
      </div>
      {asking && (
        <PasswordDialog
          title="Delete the account"
          note="This cannot be undone. Your ratings, record and chat go, and you resign every unfinished match. Your rivals keep their matches, without your name."
          call="Delete it for good"
          handle={handle}
          send={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
