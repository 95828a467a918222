import type { ThinkingQueue } from './bots/ThinkingQueue.ts';
import type { DiskQuota } from './guards/DiskQuota.ts';
import type { Parts } from './Parts.ts';
import type { Presence } from './presence/Presence.ts';
import type { Relay } from './relay/Relay.ts';
import type { GameServer } from './sockets/GameSocket.ts';
import type { Uptime } from './Uptime.ts';

/** What a running node has besides its parts, and hands to everything in it. */
export interface Site extends Pick<Parts, 'store' | 'clock' | 'newSeed' | 'report' | 'onAnswer'> {
  readonly thinking: ThinkingQueue;
  readonly quota: DiskQuota;
  readonly io: GameServer;
  readonly relay: Relay;
  readonly uptime: Uptime;
  readonly presence: Presence;
}
