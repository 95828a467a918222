import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Icon } from '../art/Icon.tsx';
import { Dialog } from '../frame/Dialog.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { ShareBox } from './ShareBox.tsx';
import { useCues } from './useCues.ts';

export function MatchBar({ sight, children }: { sight: Sight; children?: ReactNode }): ReactNode {
  const [sharing, setSharing] = useState(false);
  useCues(sight);

  const tools = (
    <>
      {sight.watching > 0 && (
        <span>
          <Icon name="eye" /> {sight.watching} <span className="watching-word">watching</span>
        </span>
      )}
      {sight.match && (
        <button type="button" onClick={() => setSharing(true)}>
          Share
        </button>
      )}
    </>
  );
  return (
    <>
      <TopBar tools={tools} rules={sight.view.mode}>
        {children}
      </TopBar>
      {sharing && (
        <Dialog label="Share this match" onClose={() => setSharing(false)}>
          <h2>Share this match</h2>
          <ShareBox code={sight.match} />
          <button type="button" className="button" onClick={() => setSharing(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
