import type { Entrant, TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Figure } from '../../art/Figure.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { ConfirmDialog } from '../../ui/Confirm.tsx';
import { EntrantName } from './EntrantName.tsx';
import { emblemOf } from './emblemOf.ts';
import styles from './Roster.module.css';
import { useCommand } from './useCommand.ts';

/** As many as can stand in two rows on a projector. */
export const MOST_STANDING = 8;

/** Who is in. The organiser can remove each. */
export function Roster({ view }: { view: TournamentView }): ReactNode {
  const { send } = useCommand(view);
  const [leaving, setLeaving] = useState<Entrant>();
  const cost = view.phase === 'open' ? '' : ' They forfeit what is left.';
  const standing = view.phase === 'open' && view.players <= MOST_STANDING;
  const Emblem = standing ? Figure : Portrait;
  return (
    <>
      <ul className={clsx(styles.roster, standing && styles.standing)} aria-label="Players">
        {view.entrants
          .filter(({ left }) => !left)
          .map((entrant) => (
            <li key={entrant.number}>
              <Emblem {...emblemOf(entrant)} />
              <span>
                <EntrantName view={view} entrant={entrant} />
              </span>
              {view.you.organiser && entrant.number !== view.you.entrant && (
                <button
                  type="button"
                  aria-label={`Remove ${entrant.name}`}
                  title="Remove"
                  onClick={() => setLeaving(entrant)}
                >
                  ×
                </button>
              )}
            </li>
          ))}
      </ul>
      {leaving && (
        <ConfirmDialog
          label="Remove"
          question={`Remove ${leaving.name} from the tournament?${cost}`}
          onConfirm={() => send({ type: 'remove', entrant: leaving.number })}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
}
