import type { Confirmable } from '../ui/Confirm.tsx';
import type { Seated } from './ModeUi.ts';

/** The ways in which a player can end a match against a rival early. */
export function diplomacyOf({ table, send, viewerState: { view, viewer } }: Seated): Confirmable[] {
  if (table.offline || viewer === 'spectator' || !view.game || view.outcome || view.players.length < 2)
    return [];
  const draw = {
    label: 'Offer a draw',
    question: view.drawOffer === undefined ? 'Offer your rival a draw?' : 'Your rival offers a draw. Agree?',
    onConfirm: () => send(() => table.send({ type: 'offerDraw' })),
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
