import { type MatchHistory, phaseOf } from '@lairlands/core';
import { Bots } from '../bots/Bots.ts';
import { ThinkingQueue } from '../bots/ThinkingQueue.ts';
import { DailyReader } from '../daily/DailyReader.ts';
import { DailyStarter } from '../daily/DailyStarter.ts';
import { Days } from '../daily/Days.ts';
import { dailyEmbargo } from '../daily/dailyEmbargo.ts';
import { AbortPenalty } from '../lobby/AbortPenalty.ts';
import { LiveList } from '../lobby/LiveList.ts';
import { LobbyNotifier } from '../lobby/LobbyNotifier.ts';
import { LobbyReader } from '../lobby/LobbyReader.ts';
import { QuickMatch } from '../lobby/QuickMatch.ts';
import { Audiences } from '../matches/Audiences.ts';
import { Chat } from '../matches/Chat.ts';
import type { Embargo } from '../matches/Embargo.ts';
import { LiveMatch, type StepListener } from '../matches/LiveMatch.ts';
import { Matches } from '../matches/Matches.ts';
import { MatchLog } from '../matches/MatchLog.ts';
import { MatchSync } from '../matches/MatchSync.ts';
import type { ServerOptions } from '../ServerOptions.ts';
import { Housekeeper } from '../scheduling/Housekeeper.ts';
import { MatchScheduler } from '../scheduling/MatchScheduler.ts';
import type { Snapshot } from '../store/Log.ts';
import type { Base } from './setUpBase.ts';

/** Matches, and the ways into one. */
export interface Play {
  readonly matches: Matches;
  readonly sync: MatchSync;
  readonly bots: Bots;
  readonly scheduler: MatchScheduler;
  readonly housekeeper: Housekeeper;
  readonly lobby: LobbyReader;
  readonly lobbyNotifier: LobbyNotifier;
  readonly quickMatch: QuickMatch;
  readonly aborts: AbortPenalty;
  readonly days: Days;
  readonly dailyReader: DailyReader;
  readonly dailyStarter: DailyStarter;
  readonly embargo: Embargo;
}

export function setUpPlay(options: ServerOptions, base: Base): Play {
  const { newSeed } = options;
  const { store, clock, relay, io, inFlight, report, uptime, presence, quota, matchLimits } = base;
  const index = store.matches;

  // Matches
  const log = new MatchLog({ store, clock, relay, quota });
  const newAudiences = (id: string, history: MatchHistory, openedAt: number): Audiences =>
    new Audiences(id, history, openedAt, { presence, uptime });
  const newChat = (id: string, history: MatchHistory): Chat =>
    new Chat(id, history, { store, clock, relay, io, isOff: options.chat?.setting === 'off' });
  const newLiveMatch = (id: string, snapshot: Snapshot, onStep: StepListener): LiveMatch =>
    new LiveMatch(id, snapshot, { log, uptime, report, newAudiences, newChat }, onStep);
  const matches = new Matches({ log, relay, inFlight, report, clock, uptime, newSeed, newLiveMatch });
  const sync = new MatchSync({ matches, store, presence, relay });
  const thinking = new ThinkingQueue(options.think, options.thinkers ?? 1, clock);
  const bots = new Bots({ inFlight, thinking, clock, report });
  const scheduler = new MatchScheduler({ inFlight, matches, store, uptime, bots, report });
  const housekeeper = new Housekeeper({ store, clock, inFlight, keeping: options.keeping ?? {} });

  // The lobby
  const liveList = new LiveList({ index, uptime, clock });
  const lobby = new LobbyReader({ index, matches, sync, liveList });
  const lobbyNotifier = new LobbyNotifier({ io, relay, clock, liveList });
  const quickMatch = new QuickMatch({ matches, store, uptime, clock, relay, presence });
  const aborts = new AbortPenalty({ store, clock });
  matches.onStep((live, relisted) => {
    if (relisted) lobbyNotifier.changedHere();
    if (relisted && phaseOf(live.match) === 'picking')
      lobbyNotifier.joinedHere(live.match.players.slice(0, -1).map(({ guest }) => guest));
    scheduler.afterStep(live);
  });

  // The daily Delve
  const { dailies } = store;
  const days = new Days({ dailies, clock, newSeed });
  const dailyReader = new DailyReader({ days, dailies, clock });
  const dailyStarter = new DailyStarter({ days, dailies, matches, matchLimits });
  const embargo = dailyEmbargo(dailies, clock);

  return {
    matches,
    sync,
    bots,
    scheduler,
    housekeeper,
    lobby,
    lobbyNotifier,
    quickMatch,
    aborts,
    days,
    dailyReader,
    dailyStarter,
    embargo,
  };
}
