import type { Uptime } from '../cluster/Uptime.ts';
import type { Limits } from '../guards/limits.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Notifier } from '../notices/Notifier.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Report } from '../platform/Report.ts';
import type { Store } from '../store/Store.ts';
import { Director } from './Director.ts';
import { TournamentDesk } from './TournamentDesk.ts';
import { TournamentMatches } from './TournamentMatches.ts';
import { TournamentReader } from './TournamentReader.ts';
import { TournamentWatchers } from './TournamentWatchers.ts';

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly io: GameServer;
  readonly matches: Matches;
  readonly notifier: Notifier;
  readonly limits: Limits;
  readonly newSeed: () => string;
  readonly report: Report;
}

export interface Tournaments {
  readonly desk: TournamentDesk;
  readonly reader: TournamentReader;
  readonly watchers: TournamentWatchers;
  beat(): Promise<void>;
}

export function setUpTournaments(deps: Deps): Tournaments {
  const { store, clock, uptime, io, matches, notifier, limits, newSeed, report } = deps;
  const tournamentMatches = new TournamentMatches({ tournaments: store.tournaments, matches, notifier });
  const director = new Director({ store, tournamentMatches, clock, uptime, report });
  const reader = new TournamentReader({ store, clock, uptime });
  const watchers = new TournamentWatchers(io, store.tournaments);
  return {
    desk: new TournamentDesk({ store, director, clock, newSeed, limits }),
    reader,
    watchers,
    async beat(): Promise<void> {
      reader.forgetOld();
      await director.runDue();
      await watchers.beat();
    },
  };
}
