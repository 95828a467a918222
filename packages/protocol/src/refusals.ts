import type { Refusal, RefusalCode } from '@lairlands/core';

export const REASONS = {
  badMessage: 'The server could not read that message.',
  unknownEvent: 'The server knows no such event.',
  unknownRoute: 'The server knows no such address.',
  unknownGuest: 'The server does not know you. Reload the page to become a guest.',
  needsAccount: 'That needs an account. Claim a handle, or sign in.',
  hasAccount: 'You have an account already, and play under its handle.',
  handleTaken: 'That handle, or one that looks like it, is taken.',
  wrongPassword: 'That handle and password do not match.',
  wrongCode: 'That handle and recovery code do not match. A code works once, and a new one replaces it.',
  tooManyGuesses: 'There have been too many wrong tries. Wait a while and try again.',
  passwordsBusy: 'The server is busy checking passwords. Try again in a moment.',
  unknownSession: 'You have no such session. It may have ended already.',
  noPasskeys: 'Passkeys need an https address with a name, or localhost.',
  unknownPasskey: 'That passkey belongs to no account here. It may have been removed.',
  badPasskey: 'The passkey’s answer was wrong, or came too late. Try again.',
  tooManyPasskeys: 'The account has as many passkeys as it can. Remove one first.',
  unknownPlayer: 'No player has that handle.',
  notRatable: 'Only a Duel or a Conquest under its newest ruleset, between two accounts, can be rated.',
  notYours: 'That is not yours to do.',
  notForBots: 'A bot cannot do that.',
  unknownBot: 'You have no bot with that handle.',
  tooManyBots: 'The account has as many bots as it can. Delete one first.',
  blocked: 'One of you has blocked the other.',
  unknownTournament: 'There is no tournament with that code.',
  unknownEntrant: 'This tournament has no such player.',
  tournamentFull: 'This tournament is full.',
  tournamentNotStarted: 'This tournament has not started yet.',
  tournamentStarted: 'This tournament has already started.',
  tournamentOver: 'This tournament is over.',
  outOfTournament: 'You are out of this tournament, and cannot come back.',
  tooFewPlayers: 'This tournament has too few players.',
  tooManyTournaments: 'Too many tournaments are unfinished.',
  unknownMatch: 'There is no match with that code.',
  newerMatch: 'That match was made by a newer version of Lairlands, and this server cannot open it.',
  dailyUnplayed:
    'That is a run of today’s daily Delve. Finish your own to see it, or wait until midnight UTC.',
  dailySealed:
    'The file of a daily Delve holds the day’s seed, so it can be downloaded only after midnight UTC.',
  unknownRules: 'The server has no such ruleset.',
  noBots: 'No computer player knows that game.',
  noPositions: 'A match of that game cannot be played on from one of its turns.',
  unknownTurn: 'That match had no such turn.',
  challengeGone: 'That challenge no longer waits for an answer.',
  tooManyChallenges: 'That is too many challenges.',
  tooManyFollowed: 'You follow too many players.',
  unknownPushService:
    'This server does not send to that push service. Its operator can add it to PUSH_SERVICES.',
  unknownLink: 'That link has been used or has expired. Make a new one on your other device.',
  unknownLine: 'That line is not in the chat, or has been removed.',
  unknownReport: 'That report has been closed, or there never was one.',
  thatIsYou: 'That is you.',
  tooManyBlocks: 'You have blocked too many players. Unblock one first.',
  notModerator: 'Only a moderator may do that.',
  isModerator: 'A moderator cannot act on a moderator. Ask the operator.',
  notSanctioned: 'There is nothing to lift: it has run out or been lifted.',
  silenced: 'A moderator has silenced you.',
  banned: 'A moderator has banned you.',
  networkBarred: 'Somebody on your network was banned, so it can have no new guests for a while.',
  chatOff: 'This server has its chat turned off.',
  rudeWord: 'This server does not allow one of those words.',
  notWatching: 'Open the match before you write in its chat.',
  playersApart: 'That is for spectators. You can see it when your match is over.',
  guessStands: 'One side has come too far ahead for a guess to be changed.',
  wrongOrigin: 'The server does not take requests from the address of this page.',
  tooFast: 'That is too much at once. Wait a minute and try again.',
  tooManyGuests: 'Too many new guests have come from your network. Try again later.',
  tooManySockets: 'Too many connections are open. Close some tabs.',
  tooManyTables: 'This connection watches too many matches. Leave one first.',
  tooManyMatches: 'Too many matches are unfinished. Finish or cancel one first.',
  tooMuchSaved:
    'You or your network have played as much as this server keeps in a day. Go on after midnight UTC.',
  tooManyMerged: 'Too many guests with matches of their own have been merged into that one.',
  abortedLately: 'You have just aborted a quick match, so the next search must wait a moment.',
  cookiesBlocked:
    'This browser blocks cookies, and your seat is kept in one. Allow them for this site, and reload.',
  botsBusy: 'Every computer player is busy. Try again in a few minutes.',
  outdated: 'The game has been updated. Reload the page to go on.',
  notSaved: 'The server could not save that. Please try again.',
  unsure: 'The server cannot tell yet whether that was saved. Send the same command again.',
  tooLarge: 'That message is too large to send.',
  serverFault: 'Something went wrong on the server. Please try again.',
  unreachable: 'The server cannot be reached. Check your connection and try again.',
} as const;

type FailureCode = keyof typeof REASONS;

/** A refusal by the rules, or by what carries a message to them. */
export interface Refused extends Refusal<RefusalCode | FailureCode> {
  /** When it is known, how soon the same request will be let through. */
  readonly retryMs?: number;
  /** With `unknownRules`: the numbers of those that the mode has. */
  readonly rulesets?: readonly number[];
}

export type Answer<T = unknown> = ({ readonly ok: true } & T) | Refused;

export function fail(code: FailureCode, message: string = REASONS[code]): Refused {
  return { ok: false, code, message };
}
