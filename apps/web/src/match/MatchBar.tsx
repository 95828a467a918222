import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Icon } from '../art/Icon.tsx';
import { ChatButton } from '../chat/ChatButton.tsx';
import { Dialog } from '../frame/Dialog.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { TurnClock } from '../time/TurnClock.tsx';
import { ShareBox } from './ShareBox.tsx';
import { useCues } from './useCues.ts';

export function MatchBar({ sight, children }: { sight: Sight; children?: ReactNode }): ReactNode {
  const [sharing, setSharing] = useState(false);
  useCues(sight);
  const { players, phase } = sight.view;
  const hasCompany =
    sight.seats.length === 0 ||
    sight.chat.length > 0 ||
    (sight.match !== '' && phase !== 'open' && players.filter(({ bot }) => !bot).length > 1);

  const tools = (
    <>
      {sight.watching > 0 && (
        <span>
          <Icon name="eye" /> {sight.watching} <span className="watching-word">watching</span>
        </span>
      )}
      {hasCompany && <ChatButton sight={sight} />}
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
        {phase === 'playing' && <TurnClock view={sight.view} />}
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
