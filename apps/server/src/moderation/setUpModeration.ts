import type { Relay } from '../cluster/Relay.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Sanctions } from '../guards/Sanctions.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Clock } from '../platform/Clock.ts';
import type { NameEraser } from '../privacy/NameEraser.ts';
import type { Store } from '../store/Store.ts';
import { Acts } from './Acts.ts';
import { Blocks } from './Blocks.ts';
import { Desk } from './Desk.ts';
import { Enforcer } from './Enforcer.ts';
import { Pointers } from './Pointers.ts';
import { Reports } from './Reports.ts';

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly sanctions: Sanctions;
  readonly eraser: NameEraser;
  readonly rates: RateLimits;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly io: GameServer;
}

export interface Moderation {
  readonly blocks: Blocks;
  readonly reports: Reports;
  readonly desk: Desk;
  readonly acts: Acts;
  readonly enforcer: Enforcer;
}

export function setUpModeration({
  store,
  matches,
  sanctions,
  eraser,
  rates,
  clock,
  relay,
  io,
}: Deps): Moderation {
  const pointers = new Pointers(store, matches);
  const enforcer = new Enforcer({ store, matches, sanctions, io, relay });
  return {
    blocks: new Blocks({ blocks: store.blocks, pointers, clock, onChange: (guest) => enforcer.nudge(guest) }),
    reports: new Reports({ reports: store.reports, pointers, rates, clock }),
    desk: new Desk(store, sanctions, clock),
    acts: new Acts({ store, matches, pointers, enforcer, eraser, clock }),
    enforcer,
  };
}
