import { delveRulesOf, type Run } from '@lairlands/core/delve';
import type { FoeKind } from '@lairlands/core/fight';
import { type ReactNode, useState } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FoeDetails } from '../../shared/dice/FoeDetails.tsx';
import styles from './RoomCard.module.css';

/** Opens the moves of a room's monsters. */
export function BandButton({ run, foes }: { run: Run; foes: readonly FoeKind[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const { fight, usualDepth } = delveRulesOf(run);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Moves
      </button>
      {open && (
        <Dialog label="The monsters’ moves" className={styles.bandDialog} onClose={close}>
          {[...new Set(foes)].map((kind) => (
            <section key={kind}>
              <h2>
                <Portrait kind={kind} tint="monster" /> {fight.foes[kind].title} · {fight.foes[kind].hp} HP
              </h2>
              <FoeDetails rules={fight} kind={kind} />
            </section>
          ))}
          {run.depth !== usualDepth && <p className="muted">These are the numbers of the usual depth.</p>}
          <button type="button" className="button" onClick={close}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
