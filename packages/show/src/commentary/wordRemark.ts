import { type MatchView, sure } from '@lairlands/core';
import type { Remark } from '../ShowState.ts';
import { castOf, voiceOf } from './voiceOf.ts';
import { wordLead } from './wordLead.ts';

/** The view may be of any moment of the match, since only names and rules are taken from it. */
export function wordRemark(remark: Remark, view: MatchView): string {
  const game = castOf(view);
  if (!game) return '';
  const ways = remark.type === 'lead' ? wordLead(remark, game, view) : voiceOf(view).word(remark, game);
  // Each match begins each round of wordings somewhere else.
  const start = view.commitment.charCodeAt(remark.type.length) || 0;
  return sure(ways[(start + remark.nth) % ways.length], 'a wording');
}
