import type { Viewer } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { matchLink } from '../../browser/addresses.ts';
import { download } from '../../browser/download.ts';
import { notify } from '../../ui/notify.ts';
import { DiceDialog } from '../dice/DiceDialog.tsx';
import { HighlightsButton } from '../highlights/HighlightsButton.tsx';
import type { ReplayLoader } from '../session/ReplayLoader.ts';
import { useSession } from '../session/useSession.ts';
import { LinkDialog } from './LinkDialog.tsx';

async function saveFile(loader: ReplayLoader): Promise<void> {
  const loaded = await loader.file();
  if (!loaded.ok) return notify(loaded.message);
  download(
    `lairlands-${loaded.file.match}.json`,
    new Blob([JSON.stringify(loaded.file)], { type: 'application/json' }),
  );
}

function momentLink(match: string, at: number | undefined, eyes: Viewer): string {
  return `${matchLink(match)}${at === undefined ? '' : `?at=${at}${eyes === 'spectator' ? '' : `&eyes=${eyes + 1}`}`}`;
}

/** What can be done with a finished match besides watching it. */
export function ReplayTools({ present }: { present: ViewerState }): ReactNode {
  const [link, setLink] = useState<string>();
  const [checking, setChecking] = useState(false);
  const { table, loader, player } = useSession();
  const share = (): void => {
    player.setRunning(false);
    setLink(momentLink(present.match, player.store.getState().at, loader.store.getState().eyes));
  };
  return (
    <>
      <HighlightsButton />
      {!table.offline && (
        <button type="button" className="button" onClick={share}>
          Link here
        </button>
      )}
      <button type="button" className="button" onClick={() => setChecking(true)}>
        Check the dice
      </button>
      {!table.offline && (
        <button type="button" className="button" onClick={() => saveFile(loader)}>
          Download
        </button>
      )}
      {checking && <DiceDialog viewerState={present} checking onClose={() => setChecking(false)} />}
      {link && <LinkDialog title="Link to this moment" link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}
