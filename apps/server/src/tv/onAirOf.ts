import type { OnAir } from '@lairlands/protocol';
import { isExhibition } from '../matches/botSeats.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';

export function onAirOf(live: LiveMatch | undefined): OnAir {
  if (!live) return {};
  return { match: live.id, mode: live.match.mode, ...(isExhibition(live.match) && { exhibition: true }) };
}
