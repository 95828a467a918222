import { Accounts } from '../accounts/Accounts.ts';
import { BotAccounts } from '../accounts/BotAccounts.ts';
import { Guesses } from '../accounts/Guesses.ts';
import { Hasher } from '../accounts/Hasher.ts';
import { Passkeys } from '../accounts/Passkeys.ts';
import { HASH_COST } from '../accounts/passwords.ts';
import { Sessions } from '../accounts/Sessions.ts';
import { Challenges } from '../friends/Challenges.ts';
import { Friends } from '../friends/Friends.ts';
import type { Matches } from '../matches/Matches.ts';
import { type Moderation, setUpModeration } from '../moderation/setUpModeration.ts';
import { Notifier } from '../notices/Notifier.ts';
import { Pusher } from '../notices/Pusher.ts';
import { PushSubscriptions } from '../notices/PushSubscriptions.ts';
import { pushTurns } from '../notices/pushTurns.ts';
import { NameEraser } from '../privacy/NameEraser.ts';
import { OwnData } from '../privacy/OwnData.ts';
import type { ServerOptions } from '../ServerOptions.ts';
import { setUpTournaments, type Tournaments } from '../tournaments/setUpTournaments.ts';
import type { Base } from './setUpBase.ts';

/** Who the players are, and what they do together. */
export interface People {
  readonly sessions: Sessions;
  readonly accounts: Accounts;
  readonly botAccounts: BotAccounts;
  readonly passkeys: Passkeys;
  readonly subscriptions: PushSubscriptions;
  readonly pusher: Pusher;
  readonly notifier: Notifier;
  readonly friends: Friends;
  readonly challenges: Challenges;
  readonly tournaments: Tournaments;
  readonly eraser: NameEraser;
  readonly ownData: OwnData;
  readonly moderation: Moderation;
}

export function setUpPeople(options: ServerOptions, base: Base, matches: Matches): People {
  const { newSeed } = options;
  const { store, clock, relay, limits, io, inFlight, report, uptime, presence, guests, rates, sanctions } =
    base;

  // Accounts
  const hasher = new Hasher(options.hashCost ?? HASH_COST, limits);
  const guesses = new Guesses({ relay, clock, limits, places: store.places });
  const sessions = new Sessions({ store: store.sessions, guests, sanctions, clock, relay, io });
  const accounts = new Accounts({ store, sessions, guesses, hasher, clock });
  const botAccounts = new BotAccounts({ store, sessions, clock });
  const passkeys = new Passkeys({ store: store.passkeys, sessions, guesses, clock });

  // Notices
  const subscriptions = new PushSubscriptions(store.push, clock, options.push?.services);
  const pusher = new Pusher({
    subscriptions,
    sanctions,
    clock,
    inFlight,
    report,
    contact: options.push?.contact,
  });
  const notifier = new Notifier(io, relay, pusher);
  matches.onStep(pushTurns(pusher, inFlight, report));

  // Friends
  const friends = new Friends({ store, presence, clock });
  const challenges = new Challenges({ store, matches, notifier, clock });

  // Tournaments
  const tournaments = setUpTournaments({
    store,
    clock,
    uptime,
    io,
    matches,
    notifier,
    limits,
    newSeed,
    report,
  });

  // Blocks, reports and moderators
  const withdraw = tournaments.desk.withdrawAll.bind(tournaments.desk);
  const eraser = new NameEraser({ store, matches, clock, inFlight, report, withdraw });
  const ownData = new OwnData({ db: store.db, sessions, eraser, clock });
  const moderation = setUpModeration({ store, matches, sanctions, eraser, rates, clock, relay, io });

  return {
    sessions,
    accounts,
    botAccounts,
    passkeys,
    subscriptions,
    pusher,
    notifier,
    friends,
    challenges,
    tournaments,
    eraser,
    ownData,
    moderation,
  };
}
