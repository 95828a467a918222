import { counted } from '@lairlands/core';
import { TOURNAMENT_PLAYERS, type TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Dated } from '../../api/tournaments.ts';
import { HOME, linkTo, tournamentPath } from '../../browser/addresses.ts';
import { ConfirmDialog } from '../../ui/Confirm.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import styles from './Gathering.module.css';
import { JoinForm } from './JoinForm.tsx';
import { ProjectorLink } from './projector/ProjectorLink.tsx';
import { Roster } from './Roster.tsx';
import { StartsIn } from './StartsIn.tsx';
import { useCommand } from './useCommand.ts';

/** Before the start: the way in, who is in, and the link that brings the rest. */
export function Gathering({ view }: { view: Dated<TournamentView> }): ReactNode {
  const { you, tournament, players } = view;
  const { busy, send } = useCommand(view);
  const link = linkTo(tournamentPath(tournament));
  return (
    <div className={styles.gathering}>
      <section className={clsx(styles.door, 'panel glass')} aria-label="Your place">
        {you.entrant === undefined ? (
          <JoinForm view={view} />
        ) : (
          <>
            <div role="status">
              <h2>You are in</h2>
              <p className="muted">Stay on this page, and it takes you to your first match.</p>
            </div>
            <button type="button" className="link" disabled={busy} onClick={() => send({ type: 'withdraw' })}>
              Leave
            </button>
          </>
        )}
        {view.bots && <BotsWelcome view={view} />}
      </section>
      <section className={clsx(styles.company, 'panel glass stack')}>
        <div className={styles.muster}>
          <div>
            <h2>{players > 0 ? `${counted(players, 'player')} so far` : 'Nobody is in yet'}</h2>
            <p className="muted">
              <StartsIn view={view} />
            </p>
          </div>
          {you.organiser && <Start view={view} />}
        </div>
        <Roster view={view} />
      </section>
      <section className={clsx(styles.invite, 'panel glass')}>
        <h2>Scan to join</h2>
        <QrCode text={link} label="QR code of the link to this tournament" />
        <ProjectorLink tournament={tournament} />
        <CopyField label="Link to this tournament" value={link} quiet />
      </section>
    </div>
  );
}

/** Said beside Join, since to join is to ask for such rivals. */
function BotsWelcome({ view: { tournament, mode } }: { view: TournamentView }): ReactNode {
  return (
    <details className={styles.botsWelcome}>
      <summary>Bots may play too. Enter yours</summary>
      <div className="stack">
        <p className="muted">
          Add it on your account page, set <code>LAIRLANDS_TOKEN</code> to its token, and run:
        </p>
        <CopyField
          quiet
          label="Command"
          call="Copy the command"
          value={`npx lairlands bot bot.js --url ${HOME.href} --mode ${mode} --no-ladder --tournament ${tournament}`}
        />
      </div>
    </details>
  );
}

function Start({ view }: { view: TournamentView }): ReactNode {
  const { busy, send } = useCommand(view);
  const [asking, setAsking] = useState(false);
  const without = view.you.entrant === undefined ? ' You have not joined it yourself.' : '';
  return (
    <>
      <button
        type="button"
        className="button main"
        disabled={busy || view.players < TOURNAMENT_PLAYERS.least}
        onClick={() => setAsking(true)}
      >
        Start
      </button>
      {asking && (
        <ConfirmDialog
          label="Start"
          question={`Start with ${counted(view.players, 'player')}? Nobody can join later.${without}`}
          onConfirm={() => send({ type: 'start' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
