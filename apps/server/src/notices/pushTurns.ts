import { gameOf, type Match, phaseOf, type Seat } from '@lairlands/core';
import type { LiveMatch, StepListener } from '../matches/LiveMatch.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { Pusher } from './Pusher.ts';

/** For an order, or for a pick. */
function awaits(match: Match, seat: Seat): boolean {
  if (match.outcome) return false;
  if (match.game) return gameOf(match).turn(match.game).seat === seat;
  return phaseOf(match) === 'picking' && !match.players[seat]?.pick;
}

function isBetweenPeople({ players: [one, other] }: Match): boolean {
  return one !== undefined && other !== undefined && !one.bot && !other.bot && one.guest !== other.guest;
}

/** Tells a player who is not at the table that a step has made it their turn. */
export function pushTurns(pusher: Pusher, inFlight: InFlight, report: Report): StepListener {
  const pushIfAway = async (live: LiveMatch, seat: Seat): Promise<void> => {
    await live.audiences.readAttendance();
    const { mode, players } = live.match;
    const [player, rival] = [players[seat], players[1 - seat]];
    if (player && rival && seat in live.audiences.attendance().away && awaits(live.match, seat))
      pusher.push(player.guest, { type: 'turn', match: live.id, mode, rival: rival.name });
  };
  return (live, _relisted, before) => {
    const { match, audiences } = live;
    // An order within a turn leaves a count behind.
    if (match.orders > 0 || !before || !isBetweenPeople(match)) return;
    for (const seat of match.players.keys()) {
      if (!awaits(match, seat) || awaits(before, seat)) continue;
      // Attendance is kept up to date only while somebody here looks.
      if (audiences.isEmpty() || seat in audiences.attendance().away)
        inFlight.add(pushIfAway(live, seat).catch(report));
    }
  };
}
