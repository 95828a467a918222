import type { ReactNode } from 'react';
import { ConfirmButton } from '../../frame/Dialog.tsx';
import type { Seated } from '../../match/matchStore.ts';
import { send } from '../../match/send.ts';

export function Diplomacy({ table, sight }: Seated<'conquest'>): ReactNode {
  return (
    <div className="war-diplomacy muted">
      {sight.view.drawOffer === undefined ? (
        <ConfirmButton
          label="Offer a draw"
          question="Offer your rival a draw?"
          className="link"
          onConfirm={() => send(() => table.send({ type: 'offerDraw' }))}
        />
      ) : (
        <span>Draw on offer</span>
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
