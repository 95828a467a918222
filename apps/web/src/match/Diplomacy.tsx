import type { Mode } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/Dialog.tsx';
import styles from './Diplomacy.module.css';
import type { Seated } from './ModeUi.ts';

export function Diplomacy<M extends Mode>({
  table,
  send,
  viewerState: { view, viewer },
  className,
}: Seated<M> & { className?: string }): ReactNode {
  return (
    <div className={clsx(styles.diplomacy, 'muted', className)}>
      <span className={styles.drawPlace}>
        {view.drawOffer !== viewer ? (
          <ConfirmButton
            label="Offer a draw"
            question={
              view.drawOffer === undefined ? 'Offer your rival a draw?' : 'Your rival offers a draw. Agree?'
            }
            className="link"
            onConfirm={() => send(() => table.send({ type: 'offerDraw' }))}
          />
        ) : (
          'Draw on offer'
        )}
      </span>
      {view.mayCancel && (
        <ConfirmButton
          label="Abort"
          question="Call this match off? It will count for nobody."
          className="link"
          onConfirm={() => send(() => table.send({ type: 'cancel' }), 'cancel')}
        />
      )}
      <ConfirmButton
        label="Resign"
        question="Give up this match?"
        className="link"
        onConfirm={() => send(() => table.send({ type: 'resign' }), 'resign')}
      />
    </div>
  );
}
