import { capitalised } from '@lairlands/core';
import type { Channel } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { matchPath, tournamentPath, tvPath } from '../../browser/addresses.ts';
import { ToolButton } from '../../match/ToolButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { StreamLinks } from '../../ui/StreamLinks.tsx';
import { TV_MODES } from './channels.ts';
import styles from './TvControls.module.css';
import type { Programme } from './useProgramme.ts';

export interface Tuned {
  readonly channel: Channel;
  readonly programme: Programme;
}

export function Channels(): ReactNode {
  const [path] = useLocation();
  return (
    <nav className={styles.channels} aria-label="Channels">
      {[undefined, ...TV_MODES].map((mode) => (
        <Link
          key={mode ?? 'all'}
          href={tvPath({ mode })}
          aria-current={path === tvPath({ mode }) ? 'page' : undefined}
        >
          {capitalised(mode ?? 'all')}
        </Link>
      ))}
    </nav>
  );
}

/** The ways on from what is on screen. */
export function Exits({ channel: { tournament }, programme: { onAir, catchUp } }: Tuned): ReactNode {
  return (
    <>
      {catchUp && (
        <button type="button" className="button main" onClick={catchUp}>
          See what is on
        </button>
      )}
      {onAir?.match && (
        <Link href={matchPath(onAir.match, 'spectator')} className="button">
          Match page
        </Link>
      )}
      {tournament && (
        <Link href={tournamentPath(tournament)} className="button">
          Tournament
        </Link>
      )}
    </>
  );
}

/** With `streaming`, the links for that are unfolded. */
export function TvDialog({
  onClose,
  streaming,
  ...tuned
}: Tuned & { onClose: () => void; streaming?: boolean }): ReactNode {
  return (
    <Dialog label="Lairlands TV" onClose={onClose}>
      <h2>Lairlands TV</h2>
      <Channels />
      <div className="row">
        <Exits {...tuned} />
        <Link href="/" className="button">
          Home
        </Link>
      </div>
      <StreamLinks path={tvPath(tuned.channel)} open={streaming} />
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}

/** Among the match's tools on a small screen, where the strip has no room for controls. */
export function TvTool(tuned: Tuned): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <span className={styles.tvTool}>
        <ToolButton icon="tv" label="Channels" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      </span>
      {open && <TvDialog {...tuned} onClose={() => setOpen(false)} />}
    </>
  );
}
