import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { matchLink } from '../../browser/addresses.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notify.ts';
import { DiceDialog } from '../dice/DiceDialog.tsx';
import { useMatch } from '../session/Playback.ts';
import { loadFile, useReplay } from '../session/ReplayPlayer.ts';

async function download(): Promise<void> {
  const loaded = await loadFile();
  if (!loaded.ok) return notify(loaded.message);
  const href = URL.createObjectURL(new Blob([JSON.stringify(loaded.file)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `lairlands-${loaded.file.match}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function momentLink(match: string): string {
  const { at, eyes } = useReplay.getState();
  return `${matchLink(match)}${at === undefined ? '' : `?at=${at}${eyes === 'spectator' ? '' : `&eyes=${eyes + 1}`}`}`;
}

/** What can be done with a finished match besides watching it. */
export function ReplayTools({ present }: { present: Sight }): ReactNode {
  const [link, setLink] = useState<string>();
  const [checking, setChecking] = useState(false);
  const offline = useMatch(({ table }) => table?.offline);
  const share = (): void => {
    useReplay.setState({ running: false });
    setLink(momentLink(present.match));
  };
  return (
    <>
      {!offline && (
        <button type="button" className="link" onClick={share}>
          Link here
        </button>
      )}
      <button type="button" className="link" onClick={() => setChecking(true)}>
        Check the dice
      </button>
      {!offline && (
        <button type="button" className="link" onClick={download}>
          Download
        </button>
      )}
      {checking && <DiceDialog sight={present} checking onClose={() => setChecking(false)} />}
      {link && (
        <Dialog label="Link to this moment" onClose={() => setLink(undefined)}>
          <h2>Link to this moment</h2>
          <CopyField label="Link" value={link} />
          <button type="button" className="button" onClick={() => setLink(undefined)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
