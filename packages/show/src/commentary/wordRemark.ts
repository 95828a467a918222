import { capitalised, type MatchView, sure } from '@lairlands/core';
import { wordReason } from '../chances/index.ts';
import type { Remark } from '../ShowState.ts';
import { odds } from './phrases.ts';
import type { LeadSaying } from './Saying.ts';
import { voiceOf } from './voiceOf.ts';

/** A reason as a sentence of its own, after a space. */
export function because(reason: LeadSaying['reason'], view: MatchView): string {
  return reason ? ` ${wordReason(reason, view).replace(/\.?$/, '.')}` : '';
}

function wordLead({ seat, chance, turned, reason }: LeadSaying, name: string, view: MatchView): string[] {
  const [why, share] = [because(reason, view), odds(chance)];
  if (view.mode === 'delve')
    return seat === 0
      ? [
          `The odds are with ${name}: ${share} to come out alive.${why}`,
          `This run looks a good bet, at ${share}.${why}`,
        ]
      : [
          `The odds are against the run: ${odds(1 - chance)} to come out alive.${why}`,
          `${capitalised(name)} has the upper hand, and the run is at ${odds(1 - chance)}.${why}`,
        ];
  return turned
    ? [
        `The match has turned: ${name} is the favourite, at ${share}.${why}`,
        `It swings to ${name}, ${share} to win.${why}`,
        `And now it is ${name} in front, at ${share}.${why}`,
      ]
    : [`${name} has the edge, at ${share}.${why}`, `We have a favourite: ${name}, at ${share}.${why}`];
}

/** The view may be of any moment of the match, since only names and rules are taken from it. */
export function wordRemark(remark: Remark, view: MatchView): string {
  const { game, commitment } = view;
  if (!game) return '';
  const voice = voiceOf(view);
  const ways =
    remark.type === 'lead'
      ? wordLead(remark, voice.nameOf(remark.seat, game), view)
      : voice.word(remark, game);
  // Each match begins each round of wordings somewhere else.
  const start = commitment.charCodeAt(remark.type.length) || 0;
  return sure(ways[(start + remark.nth) % ways.length], 'a wording');
}
