import { Shows } from '../show/Shows.ts';
import { Exhibitions } from '../tv/Exhibitions.ts';
import { Guide } from '../tv/Guide.ts';
import { Scout } from '../tv/Scout.ts';
import { Tv } from '../tv/Tv.ts';
import type { Base } from './setUpBase.ts';
import type { Play } from './setUpPlay.ts';

/** What there is for spectators besides the match itself. */
export interface Broadcast {
  readonly shows: Shows;
  readonly tv: Tv;
  readonly guide: Guide;
}

export function setUpBroadcast(base: Base, { matches, sync, bots, embargo }: Play): Broadcast {
  const { store, clock, relay, limits, io, inFlight, report, uptime, quota, rates } = base;
  const scout = new Scout({ store, matches, sync, embargo, uptime, clock });
  const exhibitions = new Exhibitions({ store, matches, bots, uptime });
  return {
    shows: new Shows({ io, store, clock, relay, inFlight, report, matches, embargo, rates, quota, limits }),
    tv: new Tv({ io, store, matches, scout, exhibitions, uptime, report }),
    guide: new Guide({ store, matches, sync, scout, exhibitions, clock }),
  };
}
