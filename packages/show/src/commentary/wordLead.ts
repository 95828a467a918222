import type { MatchView, Seat } from '@lairlands/core';
import { favouredBy, type Outlook, percentsOf, type Reason, wordReason } from '../chances/index.ts';
import type { LeadSaying } from './Saying.ts';
import { type AnyGame, voiceOf } from './voiceOf.ts';

/** Below this, nobody is called the favourite. */
const CLEAR = 0.55;

function odds(chance: number): string {
  return `${percentsOf(chance)[0]}%`;
}

/** Says something of a side, and why. Where the reason is about that side too, the two share a subject. */
function telling(
  seat: Seat,
  reason: Reason | undefined,
  game: AnyGame,
  view: MatchView,
): (predicate: string) => string {
  const { mode } = view;
  const { nameOf } = voiceOf(view);
  const name = nameOf(mode === 'delve' ? 0 : seat, game);
  // A reason calls the sides what the rest of the commentary does.
  const players = view.players.map((player, each) => ({ ...player, name: nameOf(each, game) }));
  const why = reason ? wordReason(reason, { mode, players }) : '';
  const joins = why.startsWith(`${name} `) && !why.includes(', and ');
  return (predicate) =>
    joins ? `${why.slice(0, -1)}, and ${predicate}.` : `${name} ${predicate}. ${why}`.trim();
}

export function wordLead(
  { seat, chance, turned, reason }: LeadSaying,
  game: AnyGame,
  view: MatchView,
): string[] {
  const say = telling(seat, reason, game, view);
  const share = odds(chance);
  if (view.mode === 'delve')
    return seat === 0
      ? [say(`is ${share} to come out alive`), say(`looks a good bet, at ${share}`)]
      : [
          say(`is only ${odds(1 - chance)} to come out alive`),
          say(`is up against it, at ${odds(1 - chance)}`),
        ];
  return turned
    ? [
        `The match has turned. ${say(`is now the ${share} favourite`)}`,
        `What a swing. ${say(`is ${share} to win`)}`,
        `All change. ${say(`goes in front at ${share}`)}`,
      ]
    : [say(`has the edge at ${share}`), say(`is the ${share} favourite`)];
}

/** Who is ahead, and why. */
export function wordOutlook({ chance, reasons }: Outlook, game: AnyGame, view: MatchView): string {
  const seat = chance >= 0.5 ? 0 : 1;
  const own = seat === 0 ? chance : 1 - chance;
  const say = telling(
    seat,
    reasons.find((reason) => favouredBy(reason) === seat),
    game,
    view,
  );
  if (view.mode === 'delve') return say(`is ${odds(chance)} to come out alive`);
  return own < CLEAR ? 'It is too close to call.' : say(`is the ${odds(own)} favourite`);
}
