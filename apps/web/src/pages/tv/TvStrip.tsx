import { capitalised } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useTournament } from '../../api/tournaments.ts';
import { Icon } from '../../art/Icon.tsx';
import { useBare } from '../../ui/bare.ts';
import { Channels, Exits, type Tuned, TvDialog } from './TvControls.tsx';
import styles from './TvStrip.module.css';

function billingOf({ programme: { onAir, catchUp, inBreak } }: Tuned): string {
  if (catchUp) return 'The channel has moved on';
  if (!onAir?.mode || inBreak) return 'Between matches';
  return onAir.exhibition ? 'Exhibition of bots' : `Live ${capitalised(onAir.mode)}`;
}

function TournamentTitle({ code }: { code: string }): ReactNode {
  const title = useTournament(code, { live: false }).data?.title;
  return (
    <bdi className={styles.cup} translate="no" title={title}>
      {title}
    </bdi>
  );
}

/** Along the top of the TV. On a small screen, and in the bare view, it is only a line that says what is on. */
export function TvStrip(tuned: Tuned): ReactNode {
  const { channel, programme } = tuned;
  const [open, setOpen] = useState(false);
  const isLive = programme.onAir?.match !== undefined && !programme.inBreak && !programme.catchUp;
  const bare = useBare();
  return (
    <section className={clsx(styles.strip, bare && styles.bug)} aria-label="Lairlands TV">
      <b className={clsx(styles.wordmark, 'display')}>Lairlands TV</b>
      <Link href="/" className={clsx(styles.homeward, 'display')}>
        <Icon name="tv" /> Lairlands TV<span className="unseen">: back home</span>
      </Link>
      <p className={styles.billing} data-live={isLive || undefined} role="status">
        {billingOf(tuned)}
      </p>
      {channel.tournament && <TournamentTitle code={channel.tournament} />}
      <div className={styles.remote}>
        {!channel.tournament && !programme.catchUp && <Channels />}
        <Exits {...tuned} />
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          Stream
        </button>
      </div>
      {open && <TvDialog {...tuned} streaming onClose={() => setOpen(false)} />}
    </section>
  );
}
