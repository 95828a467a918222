import { createServer as createHttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import express from 'express';
import { Server } from 'socket.io';
import { setUpBase } from './assembly/setUpBase.ts';
import { setUpBroadcast } from './assembly/setUpBroadcast.ts';
import { setUpPeople } from './assembly/setUpPeople.ts';
import { setUpPlay } from './assembly/setUpPlay.ts';
import { setUpRoutes } from './assembly/setUpRoutes.ts';
import { setUpSockets } from './assembly/setUpSockets.ts';
import { BEAT_MS } from './cluster/Uptime.ts';
import type { GameServer } from './guests/GameSocket.ts';
import { Listener } from './http/Listener.ts';
import { InFlight } from './platform/InFlight.ts';
import { skipWhileRunning } from './platform/skipWhileRunning.ts';
import type { ServerOptions } from './ServerOptions.ts';

/** How long a stopping server waits for a client to read what it has been sent. */
const GRACE_MS = SECOND;

function withinGrace(task: Promise<unknown>): Promise<unknown> {
  return Promise.race([task, sleep(GRACE_MS, undefined, { ref: false })]);
}

export interface LairlandsServer {
  /** Resolves with the port, which the system chooses if `port` is 0. */
  listen(port: number, host: string): Promise<number>;
  matchesInMemory(): number;
  sockets(): number;
  /** Answers the commands that it has begun. Leaves the store and the relay open: they belong to the caller. */
  close(): Promise<void>;
}

/** Puts the server together, from the lowest layer up. Nothing outside `assembly/` knows all of its parts. */
export function createServer(options: ServerOptions): LairlandsServer {
  const app = express();
  const http = createHttpServer(app);
  const listener = new Listener(http);
  const io: GameServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 10 * SECOND,
  });

  const responses = new InFlight();
  const base = setUpBase(options, io);
  const play = setUpPlay(options, base);
  const people = setUpPeople(options, base, play.matches);
  const broadcast = setUpBroadcast(base, play);
  const parts = { ...base, ...play, ...people, ...broadcast };
  setUpSockets(options, parts);
  setUpRoutes(options, parts, app, responses);

  // What follows news from another node, and each beat of the clock
  const { clock, relay, inFlight, report, uptime, presence, guests } = base;
  const { matches, sync, bots, scheduler, housekeeper, lobbyNotifier, quickMatch, days } = play;
  const { sessions, pusher, notifier, tournaments, eraser, moderation } = people;
  const { shows, tv } = broadcast;
  relay.listen((news) => {
    if (inFlight.isClosing()) return;
    if (news.type === 'lobby') lobbyNotifier.changedElsewhere();
    else if (news.type === 'joined') lobbyNotifier.joinedElsewhere(news.guests);
    else if (news.type === 'notice') notifier.tellHere(news.guest, news.notice);
    else if (news.type === 'merged') guests.reconnect(news.guests);
    else if (news.type === 'sessionsEnded') inFlight.add(sessions.closeEnded().catch(report));
    else if (news.type === 'audited') inFlight.add(moderation.enforcer.catchUp().catch(report));
    else if (news.type === 'conduct') moderation.enforcer.nudgeHere(news.guest);
    else if (news.type === 'cheered' || news.type === 'guessed') shows.hear(news);
    else if (news.type === 'rollCall' || news.type === 'here') presence.hear(news);
    else inFlight.add(quickMatch.collect().catch(report));
  });
  const signalLife = skipWhileRunning(async () => {
    await uptime.beat();
    await presence.beat();
  });
  const runPeriodicTasks = skipWhileRunning(async () => {
    await scheduler.runDue();
    await sessions.closeEnded();
    await moderation.enforcer.catchUp();
    await tournaments.beat();
    await quickMatch.beat();
    lobbyNotifier.beat();
    matches.forgetUnused((live) => bots.isPlaying(live));
    await sync.heartbeat();
    await days.today();
    eraser.beat();
  });
  // Apart from the rest, so that a long search for a match to show holds up no deadline.
  const runBroadcast = skipWhileRunning(async () => {
    await shows.beat();
    await tv.beat();
  });
  const keepHouse = skipWhileRunning(() => housekeeper.beat());

  let stopBeating: (() => void) | undefined;
  return {
    async listen(port: number, host: string): Promise<number> {
      await signalLife();
      await moderation.enforcer.start();
      const bound = await listener.listen(port, host);
      stopBeating = clock.every(BEAT_MS, () => {
        // An outage is credited before any deadline is judged, and slow tasks do not look like one.
        const beat = signalLife().then(runPeriodicTasks).then(runBroadcast).then(keepHouse).catch(report);
        inFlight.add(beat);
        return beat;
      });
      return bound;
    },
    sockets: () => io.engine.clientsCount,
    matchesInMemory: () => matches.inMemory,
    async close(): Promise<void> {
      stopBeating?.();
      scheduler.stop();
      pusher.stop();
      shows.stop();
      await Promise.all([inFlight.finish(), withinGrace(responses.finish())]);
      const closed = io.close();
      http.closeAllConnections();
      await withinGrace(closed);
      listener.cutAll();
      await closed;
      await inFlight.finish();
      await presence.flush();
    },
  };
}
