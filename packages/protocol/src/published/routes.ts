import { z } from 'zod';
import {
  addPasskeySchema,
  changePasswordSchema,
  claimSchema,
  endSessionSchema,
  passkeySignInSchema,
  passwordSchema,
  recoverSchema,
  removePasskeySchema,
  signInSchema,
} from '../accounts/schemas.ts';
import { pushTargetSchema, rivalSchema } from '../friends/schemas.ts';
import { newBotSchema } from '../ladder/schemas.ts';
import {
  blockSchema,
  deskPageSchema,
  deskPlayerSchema,
  moderatorActSchema,
  reportSchema,
  unblockSchema,
} from '../moderation/schemas.ts';
import { RATED_MODES } from '../ratings/ratedModes.ts';
import {
  guestSchema,
  lobbySchema,
  modesSchema,
  moveSchema,
  pageSchema,
  playOnSchema,
  renameSchema,
} from '../schemas.ts';
import { tournamentCommandSchema, tournamentListsSchema } from '../tournaments/schemas.ts';
import { dailyDelve, delveRecord } from './answers/delves.ts';
import { challengeLists, deviceLink, friendLists, greeting } from './answers/guests.ts';
import { botToken, ladder, ownBots } from './answers/ladder.ts';
import { guestRecord, lobby, madeMatch, pastMatches } from './answers/lobby.ts';
import { leaderboard, matchRatings, profile } from './answers/ratings.ts';
import { rulebook } from './answers/rulebook.ts';
import { tvGuide } from './answers/show.ts';
import { madeTournament, tournamentLists, tournamentView } from './answers/tournaments.ts';
import { matchFile, past } from './matchFile.ts';
import { noted } from './names.ts';
import { text } from './parts.ts';
import { newChallenge, newMatch, newTournament } from './requests.ts';

export interface Route {
  /** The name that a generated client gives its method. */
  readonly id: string;
  readonly about: string;
  readonly needs?: 'a guest' | 'an account' | 'a moderator';
  /** Left out, each part of the path is any text. */
  readonly path?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** What comes beside `ok`. */
  readonly answer?: z.ZodType;
  /** An answer that has no `ok`. */
  readonly document?: z.ZodType;
}

/** By method and path, under `/api`. */
type Routes = Readonly<Record<`${'GET' | 'POST'} /${string}`, Route>>;

function needing(needs: Route['needs'], routes: Routes): Routes {
  return Object.fromEntries(Object.entries(routes).map(([key, route]) => [key, { ...route, needs }]));
}

/** For an answer that only our own pages read. */
function holding(keys: string): z.ZodType {
  return noted(`Holds ${keys}.`, z.looseObject({}));
}

const ofRatedMode = z.object({ mode: z.enum(RATED_MODES) });
const recoverable = greeting.extend({ recoveryCode: text });
const webAuthn = holding('`options`, in WebAuthn’s JSON form');
const aPage = holding('`rows`, `page` and `pages`');

const FOR_ANYONE: Routes = {
  'POST /guest': {
    id: 'greet',
    about: 'Greets the caller, who becomes a guest if they are none. `bearer` asks for a token.',
    body: guestSchema,
    answer: greeting,
  },
  'POST /guest/move': {
    id: 'move',
    about: 'Becomes the guest who made a device link.',
    body: moveSchema,
    answer: greeting,
  },
  'GET /rules': { id: 'getRules', about: 'Gives every ruleset.', answer: rulebook },
  'GET /openapi.json': {
    id: 'getOpenApi',
    about: 'Gives this document.',
    document: z.looseObject({ openapi: text }),
  },
  'GET /schema.json': {
    id: 'getSchema',
    about: 'Gives the JSON Schema of the socket’s events and the match file.',
    document: z.looseObject({ $schema: text }),
  },
  'GET /matches/{code}/file': {
    id: 'getMatchFile',
    about: 'Gives the file of a finished match.',
    document: matchFile,
  },
  'GET /matches/{code}/past': {
    id: 'getPast',
    about: 'Gives a match so far, as a spectator saw it.',
    answer: past,
  },
  'GET /matches/{code}/ratings': {
    id: 'getMatchRatings',
    about: 'Gives the ratings of a rated match.',
    answer: matchRatings,
  },
  'GET /players/{handle}': { id: 'getProfile', about: 'Gives a profile.', answer: profile },
  'GET /leaders/{mode}': {
    id: 'getLeaders',
    about: 'Gives a leaderboard.',
    path: ofRatedMode,
    answer: leaderboard,
  },
  'GET /ladder/{mode}': {
    id: 'getLadder',
    about: 'Gives the ladder of bots.',
    path: ofRatedMode,
    answer: ladder,
  },
  'GET /tournaments': {
    id: 'listTournaments',
    about: 'Lists tournaments.',
    query: tournamentListsSchema,
    answer: tournamentLists,
  },
  'GET /tournaments/{code}': { id: 'getTournament', about: 'Gives a tournament.', answer: tournamentView },
  'GET /tv': { id: 'getTv', about: 'Says what is on TV.', answer: tvGuide },
  'POST /account/sign-in': {
    id: 'signIn',
    about: 'Signs in with a password.',
    body: signInSchema,
    answer: greeting,
  },
  'POST /account/recover': {
    id: 'recover',
    about: 'Signs in with a recovery code, and sets a new password.',
    body: recoverSchema,
    answer: recoverable,
  },
  'POST /account/sign-in/challenge': {
    id: 'beginPasskeySignIn',
    about: 'Begins to sign in with a passkey.',
    answer: webAuthn,
  },
  'POST /account/sign-in/passkey': {
    id: 'signInWithPasskey',
    about: 'Signs in with a passkey.',
    body: passkeySignInSchema,
    answer: greeting,
  },
};

const FOR_GUESTS: Routes = {
  'POST /matches': { id: 'createMatch', about: 'Creates a match.', body: newMatch, answer: madeMatch },
  'POST /matches/{code}/play-on': {
    id: 'playOn',
    about: 'Creates a match against a built-in player, from a turn of a finished Conquest.',
    body: playOnSchema,
    answer: madeMatch,
  },
  'GET /lobby': {
    id: 'getLobby',
    about: 'Lists unfinished matches. Without `modes`, only those of ruleset 1.',
    query: lobbySchema,
    answer: lobby,
  },
  'POST /guest/name': {
    id: 'rename',
    about: 'Changes the guest’s name.',
    body: renameSchema,
    answer: greeting,
  },
  'POST /guest/renamed': { id: 'acknowledgeRename', about: 'Acknowledges a name that a moderator chose.' },
  'POST /guest/link': { id: 'linkDevice', about: 'Makes a link for another device.', answer: deviceLink },
  'GET /guest/matches': {
    id: 'listPastMatches',
    about: 'Lists the guest’s finished matches.',
    query: pageSchema,
    answer: pastMatches,
  },
  'GET /guest/record': {
    id: 'getRecord',
    about: 'Gives the guest’s results.',
    query: modesSchema,
    answer: guestRecord,
  },
  'GET /guest/delves': {
    id: 'getDelveRecord',
    about: 'Gives the guest’s record in the Delve.',
    answer: delveRecord,
  },
  'GET /daily': { id: 'getDaily', about: 'Gives the daily Delve.', answer: dailyDelve },
  'POST /daily': {
    id: 'beginDaily',
    about: 'Gives the guest’s run of today, which is made if there is none.',
    answer: madeMatch,
  },
  'POST /tournaments/{code}': {
    id: 'commandTournament',
    about: 'Joins or leaves a tournament, or runs it as its organiser.',
    body: tournamentCommandSchema,
    answer: tournamentView,
  },
  'POST /account': {
    id: 'claimHandle',
    about: 'Makes the guest an account.',
    body: claimSchema,
    answer: recoverable,
  },
  'GET /blocks': { id: 'listBlocks', about: 'Lists whom the guest blocks.', answer: holding('`blocked`') },
  'POST /blocks': { id: 'block', about: 'Blocks a player.', body: blockSchema },
  'POST /blocks/remove': { id: 'unblock', about: 'Lifts a block.', body: unblockSchema },
  'POST /reports': { id: 'report', about: 'Reports a player to the moderators.', body: reportSchema },
  'GET /push': {
    id: 'getPush',
    about: 'Says how this session gets pushes.',
    answer: holding('the server’s VAPID `key`, and any `endpoint`'),
  },
  'POST /push/subscribe': { id: 'subscribe', about: 'Asks for pushes.', body: pushTargetSchema },
  'POST /push/unsubscribe': { id: 'unsubscribe', about: 'Stops pushes.' },
};

const FOR_ACCOUNTS: Routes = {
  'GET /challenges': { id: 'listChallenges', about: 'Lists challenges.', answer: challengeLists },
  'POST /challenges': {
    id: 'challenge',
    about: 'Challenges an account.',
    body: newChallenge,
    answer: madeMatch,
  },
  'POST /challenges/{code}/decline': { id: 'declineChallenge', about: 'Declines a challenge.' },
  'POST /challenges/{code}/withdraw': { id: 'withdrawChallenge', about: 'Takes a challenge back.' },
  'POST /tournaments': {
    id: 'createTournament',
    about: 'Creates a tournament.',
    body: newTournament,
    answer: madeTournament,
  },
  'GET /bots': { id: 'listBots', about: 'Lists the account’s bots.', answer: ownBots },
  'POST /bots': { id: 'createBot', about: 'Creates a bot account.', body: newBotSchema, answer: botToken },
  'POST /bots/token': {
    id: 'renewBotToken',
    about: 'Replaces a bot’s token.',
    body: rivalSchema,
    answer: botToken,
  },
  'POST /bots/delete': { id: 'deleteBot', about: 'Deletes a bot.', body: rivalSchema },
  'GET /friends': { id: 'listFriends', about: 'Lists friends.', answer: friendLists },
  'POST /friends/follow': { id: 'follow', about: 'Follows an account.', body: rivalSchema },
  'POST /friends/unfollow': { id: 'unfollow', about: 'Stops following an account.', body: rivalSchema },
  'GET /account': {
    id: 'getAccount',
    about: 'Gives the account.',
    answer: holding('`handle`, `createdAt`, `sessions` and `passkeys`'),
  },
  'GET /account/export': {
    id: 'exportAccount',
    about: 'Gives all that is kept of the account.',
    answer: holding('`handle`, `exportedAt` and `lists`'),
  },
  'POST /account/delete': { id: 'deleteAccount', about: 'Deletes the account.', body: passwordSchema },
  'POST /account/sign-out': { id: 'signOut', about: 'Signs out, and greets a new guest.', answer: greeting },
  'POST /account/password': {
    id: 'changePassword',
    about: 'Changes the password, and ends the other sessions.',
    body: changePasswordSchema,
  },
  'POST /account/recovery-code': {
    id: 'renewRecoveryCode',
    about: 'Replaces the recovery code.',
    body: passwordSchema,
    answer: recoverable.pick({ recoveryCode: true }),
  },
  'POST /account/sessions/end': { id: 'endSession', about: 'Ends a session.', body: endSessionSchema },
  'POST /account/sessions/end-others': { id: 'endOtherSessions', about: 'Ends all other sessions.' },
  'POST /account/passkeys/challenge': {
    id: 'beginPasskey',
    about: 'Begins to add a passkey.',
    body: passwordSchema,
    answer: webAuthn,
  },
  'POST /account/passkeys': { id: 'addPasskey', about: 'Adds a passkey.', body: addPasskeySchema },
  'POST /account/passkeys/remove': {
    id: 'removePasskey',
    about: 'Removes a passkey.',
    body: removePasskeySchema,
  },
};

const FOR_MODERATORS: Routes = {
  'GET /moderation/reports': {
    id: 'listReports',
    about: 'Lists open reports.',
    query: deskPageSchema,
    answer: aPage,
  },
  'GET /moderation/sanctioned': {
    id: 'listSanctioned',
    about: 'Lists who is silenced or banned.',
    query: deskPageSchema,
    answer: aPage,
  },
  'GET /moderation/log': {
    id: 'getAuditLog',
    about: 'Gives the audit log.',
    query: deskPageSchema,
    answer: aPage,
  },
  'GET /moderation/player': {
    id: 'getConduct',
    about: 'Finds a player.',
    query: deskPlayerSchema,
    answer: holding('how they stand with the moderators'),
  },
  'POST /moderation/acts': {
    id: 'moderate',
    about: 'Acts on a report, a line, a player or a tournament.',
    body: moderatorActSchema,
  },
};

export const ROUTES: Routes = {
  ...FOR_ANYONE,
  ...needing('a guest', FOR_GUESTS),
  ...needing('an account', FOR_ACCOUNTS),
  ...needing('a moderator', FOR_MODERATORS),
};
