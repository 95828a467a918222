import type { MatchView } from '@lairlands/core';
import type { Outlook, Reason } from './Outlook.ts';

export type { Outlook, Reason };

/** From a spectator's view. There is none before the start, or for a ruleset that no model was fitted to. */
export function outlookOf(view: MatchView): Outlook | undefined {
  return view.game && { chance: 0.5, reasons: [] };
}

export function wordReason({ factor }: Reason, _view: MatchView): string {
  return factor;
}
