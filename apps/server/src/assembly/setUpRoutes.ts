import type { Express } from 'express';
import { securityHeaders } from '../guards/headers.ts';
import { answerErrors } from '../http/answers.ts';
import { api } from '../http/api.ts';
import { Doorway } from '../http/Doorway.ts';
import { health } from '../http/health.ts';
import { pages } from '../http/pages.ts';
import { previewPictures } from '../http/previewPictures.ts';
import { allowAnyone, refuseBanned, refuseBots, requireGuest } from '../http/requireGuest.ts';
import { accountRoutes } from '../http/routes/accountRoutes.ts';
import { botRoutes } from '../http/routes/botRoutes.ts';
import { challengeRoutes } from '../http/routes/challengeRoutes.ts';
import { civilRoutes } from '../http/routes/civilRoutes.ts';
import { delveRoutes } from '../http/routes/delveRoutes.ts';
import { friendRoutes } from '../http/routes/friendRoutes.ts';
import { guestRoutes } from '../http/routes/guestRoutes.ts';
import { lobbyRoutes } from '../http/routes/lobbyRoutes.ts';
import { matchRoutes } from '../http/routes/matchRoutes.ts';
import { moderatorRoutes } from '../http/routes/moderatorRoutes.ts';
import { passkeyRoutes } from '../http/routes/passkeyRoutes.ts';
import { playOnRoutes } from '../http/routes/playOnRoutes.ts';
import { privacyRoutes } from '../http/routes/privacyRoutes.ts';
import { protocolRoutes } from '../http/routes/protocolRoutes.ts';
import { pushRoutes } from '../http/routes/pushRoutes.ts';
import { ratingRoutes } from '../http/routes/ratingRoutes.ts';
import { recordRoutes } from '../http/routes/recordRoutes.ts';
import { replayRoutes } from '../http/routes/replayRoutes.ts';
import { rulesRoutes } from '../http/routes/rulesRoutes.ts';
import { signInRoutes } from '../http/routes/signInRoutes.ts';
import { tournamentRoutes } from '../http/routes/tournamentRoutes.ts';
import { tvRoutes } from '../http/routes/tvRoutes.ts';
import type { InFlight } from '../platform/InFlight.ts';
import { LadderReader } from '../ratings/LadderReader.ts';
import { RatingReader } from '../ratings/RatingReader.ts';
import type { ServerOptions } from '../ServerOptions.ts';
import { Pictures } from '../sharing/Pictures.ts';
import { Previews } from '../sharing/Previews.ts';
import type { Base } from './setUpBase.ts';
import type { Broadcast } from './setUpBroadcast.ts';
import type { People } from './setUpPeople.ts';
import type { Play } from './setUpPlay.ts';

/** Mounts the API and the pages. `responses` gets the answers that are under way. */
export function setUpRoutes(
  { webRoot, paint }: ServerOptions,
  parts: Base & Play & People & Broadcast,
  app: Express,
  responses: InFlight,
): void {
  const { store, clock, relay, proxy, inFlight, report, storeHealth, presence } = parts;
  const { guests, rates, matchLimits, sanctions, speech } = parts;
  const { matches, lobby, dailyReader, dailyStarter, embargo } = parts;
  const { sessions, accounts, botAccounts, passkeys, subscriptions, ownData } = parts;
  const { friends, challenges, tournaments, moderation, guide } = parts;

  const evenIfBanned = requireGuest(guests, rates, proxy);
  const asGuest = refuseBanned(evenIfBanned, sanctions);
  const asAnyone = allowAnyone(guests, rates, proxy);
  const doorway = new Doorway(guests, speech, proxy);
  const ladder = new LadderReader({ store, presence, clock });
  const routes = [
    guestRoutes({ asGuest, evenIfBanned, guests, rates, doorway, sanctions, speech }),
    accountRoutes({ asGuest, evenIfBanned, speech, doorway, accounts, sessions }),
    privacyRoutes({ evenIfBanned, ownData, accounts, rates }),
    signInRoutes(asAnyone, doorway, accounts),
    passkeyRoutes({ evenIfBanned, asAnyone, doorway, accounts, passkeys, rates }),
    recordRoutes(asGuest, store.records),
    ratingRoutes(asAnyone, new RatingReader(store, clock), matches),
    botRoutes({ asGuest, evenIfBanned, asAnyone, botAccounts, ladder, ownData, speech, rates }),
    lobbyRoutes(asGuest, lobby),
    matchRoutes(asGuest, matches, matchLimits),
    playOnRoutes(asGuest, { store, matches, matchLimits, embargo, rates }),
    friendRoutes(asGuest, friends),
    challengeRoutes(asGuest, challenges, matchLimits),
    pushRoutes(asGuest, subscriptions),
    delveRoutes({ asGuest, reader: dailyReader, starter: dailyStarter, records: store.delves }),
    tournamentRoutes({ asGuest, asAnyone, ...tournaments, rates, speech }),
    civilRoutes(refuseBots(asGuest), moderation.blocks, moderation.reports),
    moderatorRoutes(asGuest, store.moderators, moderation.desk, moderation.acts),
    tvRoutes(asAnyone, guide),
    rulesRoutes(rates, proxy),
    protocolRoutes(rates, proxy),
    replayRoutes({ store, guests, embargo, rates, proxy, report }),
  ];
  app.disable('x-powered-by').set('trust proxy', proxy.proxies);
  app.use(securityHeaders());
  app.use(health(storeHealth, relay, inFlight));
  app.use('/api', api(routes, proxy, responses));
  const previews = new Previews({ matches, embargo, tournaments: tournaments.reader });
  const pictures = paint && new Pictures({ paint, rates, clock });
  if (pictures) app.use(previewPictures({ previews, pictures, rates, proxy }));
  if (webRoot) app.use(pages(webRoot, { previews, rates, proxy, report }));
  app.use(answerErrors(report));
}
