import { CHEERS, type Cheer } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useApi } from '../../api/ApiProvider.tsx';
import { notify } from '../../ui/notify.ts';
import { useSession } from '../session/useSession.ts';
import styles from './Crowd.module.css';
import { Drawer, type DrawerControl } from './Drawer.tsx';
import { guessStore } from './guesses.ts';
import { type Rivals, tintOf } from './rivalsOf.ts';
import { ShowIcon } from './ShowIcon.tsx';

const CHEER_NAMES: Readonly<Record<Cheer, string>> = {
  clap: 'Applaud',
  fire: 'On fire',
  gasp: 'Gasp',
  laugh: 'Laugh',
  skull: 'Doomed',
};

interface Props {
  readonly rivals: Rivals;
  /** Whether a guess that has been made can still be changed. */
  readonly mayChange: boolean;
  readonly onCheer: (cheer: Cheer) => void;
}

/** Cheers and the guess: in the desk where it is wide, and else in a drawer behind one button. */
export function Crowd({ open, setOpen, ...props }: Props & DrawerControl): ReactNode {
  return (
    <>
      <div className={styles.inDesk} data-controls>
        <CrowdControls {...props} />
      </div>
      <button
        type="button"
        className={clsx('button', styles.opener)}
        aria-label="Cheer, or guess the winner"
        aria-expanded={open}
        data-controls
        onClick={() => setOpen(!open)}
      >
        <ShowIcon name="crowd" />
      </button>
      {open && (
        <Drawer title="Who will win?" className={styles.inDrawer} onClose={() => setOpen(false)}>
          <CrowdControls {...props} />
          <small className="muted">The players see none of this.</small>
        </Drawer>
      )}
    </>
  );
}

function CrowdControls({ rivals, mayChange, onCheer }: Props): ReactNode {
  const { shows } = useApi();
  const session = useSession();
  const { match } = session.table.state;
  const { guess, guesses } = useStore(session.partsOf(guessStore));
  const all = guesses[0] + guesses[1];
  const stands = guess !== undefined && !mayChange;
  const cheer = (kind: Cheer): void => {
    onCheer(kind);
    void shows.cheer(match, kind);
  };
  const back = async (side: 0 | 1): Promise<void> => {
    const answer = await shows.guess(match, side);
    if (!answer.ok) notify(answer.message);
  };
  return (
    <>
      <fieldset className={styles.guess} aria-label="Guess the winner">
        {([0, 1] as const).map((side) => (
          <button
            key={side}
            type="button"
            className={tintOf(side, rivals)}
            style={{ '--share': all && guesses[side] / all } as CSSProperties}
            title={
              stands ? `${rivals.names[side]}. Your guess stands.` : `Guess that ${rivals.names[side]} wins`
            }
            aria-disabled={stands}
            aria-pressed={guess === side}
            onClick={() => !stands && back(side)}
          >
            <b>{rivals.names[side]}</b>{' '}
            <small>
              {guess === side ? 'Yours' : stands ? 'Others' : 'Guess'}
              {all > 0 && ` · ${guesses[side]} of ${all}`}
            </small>
          </button>
        ))}
      </fieldset>
      <fieldset className={styles.cheers} aria-label="Cheer">
        {CHEERS.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-label={CHEER_NAMES[kind]}
            title={CHEER_NAMES[kind]}
            data-cheer={kind}
            onClick={() => cheer(kind)}
          >
            <ShowIcon name={kind} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
