import type { Confirmable } from '../ui/Confirm.tsx';
import { notify } from '../ui/notify.ts';
import type { Seated } from './ModeUi.ts';

/** The ways in which a player can end a match against a rival early. */
export function diplomacyOf({ table, send, viewerState: { view, viewer } }: Seated): Confirmable[] {
  if (table.offline || viewer === 'spectator' || !view.game || view.outcome || view.players.length < 2)
    return [];
  const draw = {
    label: 'Offer a draw',
    question: view.drawOffer === undefined ? 'Offer your rival a draw?' : 'Your rival offers a draw. Agree?',
    onConfirm: async (): Promise<void> => {
      const sent = await send(() => table.send({ type: 'offerDraw' }));
      if (sent && view.drawOffer === undefined) notify('Your offer was sent. Play goes on meanwhile.');
    },
  };
  const abort = {
    label: 'Abort',
    question: 'Call this match off? It will count for nobody.',
    onConfirm: () => send(() => table.send({ type: 'cancel' }), 'cancel'),
  };
  const resign = {
    label: 'Resign',
    question: 'Give up this match?',
    onConfirm: () => send(() => table.send({ type: 'resign' }), 'resign'),
  };
  return [...(view.drawOffer === viewer ? [] : [draw]), ...(view.mayCancel ? [abort] : []), resign];
}
