import { Presence } from '../cluster/Presence.ts';
import type { Relay } from '../cluster/Relay.ts';
import { StoreHealth } from '../cluster/StoreHealth.ts';
import { singleNodeRelay } from '../cluster/singleNodeRelay.ts';
import { Uptime } from '../cluster/Uptime.ts';
import { DiskQuota } from '../guards/DiskQuota.ts';
import { DEFAULT_LIMITS, type Limits } from '../guards/limits.ts';
import { MatchLimits } from '../guards/MatchLimits.ts';
import { NO_PROXY, type ProxyConfig } from '../guards/ProxyConfig.ts';
import { RateLimits } from '../guards/RateLimits.ts';
import { Sanctions } from '../guards/Sanctions.ts';
import { Speech } from '../guards/Speech.ts';
import { WordFilter } from '../guards/WordFilter.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import { Guests } from '../guests/Guests.ts';
import type { Clock } from '../platform/Clock.ts';
import { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { ServerOptions } from '../ServerOptions.ts';
import type { Store } from '../store/Store.ts';

/** What every feature stands on. */
export interface Base {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly proxy: ProxyConfig;
  readonly limits: Limits;
  readonly io: GameServer;
  readonly inFlight: InFlight;
  readonly report: Report;
  readonly uptime: Uptime;
  readonly storeHealth: StoreHealth;
  readonly presence: Presence;
  readonly guests: Guests;
  readonly quota: DiskQuota;
  readonly rates: RateLimits;
  readonly matchLimits: MatchLimits;
  readonly sanctions: Sanctions;
  readonly speech: Speech;
}

export function setUpBase(options: ServerOptions, io: GameServer): Base {
  const { store, clock, relay = singleNodeRelay(), proxy = NO_PROXY } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const inFlight = new InFlight();

  // What nodes share
  const uptime = new Uptime(store, clock);
  const storeHealth = new StoreHealth(store, clock, uptime);
  const report: Report = (error) => {
    storeHealth.noteFault(error);
    options.report(error);
  };
  const presence = new Presence({ store, clock, relay, uptime, report });

  // Guests and their limits
  const guests = new Guests({ store, clock, relay, io });
  const quota = new DiskQuota(relay, clock, limits);
  const rates = new RateLimits({ relay, clock, limits });
  const matchLimits = new MatchLimits({ index: store.matches, uptime, quota, rates, limits });
  const sanctions = new Sanctions(store, clock);
  const speech = new Speech(new WordFilter(options.chat), sanctions);

  return {
    store,
    clock,
    relay,
    proxy,
    limits,
    io,
    inFlight,
    report,
    uptime,
    storeHealth,
    presence,
    guests,
    quota,
    rates,
    matchLimits,
    sanctions,
    speech,
  };
}
