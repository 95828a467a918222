import { MINUTE, SECOND } from '@lairlands/core';
import type { ChatLine } from '@lairlands/protocol';
import { notify } from '../../src/ui/notify.ts';
import type { Examples } from '../Example.ts';
import { pending, serving, unreachable } from '../fixtures/fakeApi.ts';
import { ADA, duel, midDuel, openConquest, openDuel, REX, wholeDuel } from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { match, page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

const PLAYERS_CHAT: readonly ChatLine[] = [
  { number: 1, room: 'players', seat: 0, name: 'Ada', text: 'Good luck!' },
  {
    number: 2,
    room: 'players',
    seat: 1,
    name: 'Rex',
    text: 'You too. I have never won with this hero, so be kind.',
  },
];
const SPECTATORS_CHAT: readonly ChatLine[] = [
  { number: 3, room: 'spectators', name: 'Wren', text: 'Red should heal.' },
];

function rematchOffered(): Played<'duel'> {
  return wholeDuel().give(1, { type: 'offerRematch' });
}

export const TABLE: Examples = {
  Opening: () => page('/m/K7QM2XWD', { watch: pending }, see('Opening the match')),
  'Unknown match': () => page('/m/K7QM2XWD', {}, see('No such match')),
  Unreachable: () => page('/m/K7QM2XWD', { watch: unreachable }, see('That did not work')),
  'Waiting room': () => match(openConquest({ actors: [ADA] }), 0, {}, see('Waiting for your friend')),
  'Waiting room: link shown': () => match(openDuel([ADA]), 0, {}, click('Show the link')),
  'Waiting room: spectator': () => match(openDuel([REX]), 'spectator', {}, see('a second player')),
  Invitation: () =>
    page('/m/K7QM2XWD', serving(openConquest({ actors: [REX], fog: true })), see('challenges you')),
  'Invitation: host away': () =>
    page('/m/K7QM2XWD', serving(openDuel([REX]), { away: { 0: 0 } }), see('They are away')),
  'Invitation: one’s own': () =>
    page('/m/K7QM2XWD', serving(openDuel([ADA]), { seats: [0] }), see('your own invite')),
  'Called off: cancelled': () =>
    match(openDuel().give(1, { type: 'cancel' }), 0, {}, see('cancelled before')),
  'Called off: aborted': () => match(duel().give(1, { type: 'cancel' }), 0, {}, see('aborted before')),
  'Called off: expired': () => match(openDuel([ADA]).timeOut(), 0, {}, see('Nobody took')),
  Menu: () => match(duel(), 0, {}, click('Menu'), see('Notifications')),
  Chronicle: () => match(midDuel(), 0, {}, click('Chronicle'), see('Close')),
  Resigning: () => match(duel(), 0, {}, click('Menu'), click('Resign'), see('Give up')),
  Share: () => match(duel(), 0, { watching: 12 }, click('Menu'), click('Share'), see('Share this match')),
  'Clock nearly out': () => {
    const played = duel();
    return match(played, 0, { now: (played.match.deadline ?? 0) - 5 * SECOND }, see('Ten seconds are left'));
  },
  'Time ran out': () => match(duel().timeOut(), 0, {}, see('Your time ran out')),
  'Draw: offered by the rival': () => match(midDuel().give(1, { type: 'offerDraw' }), 0, {}, see('Decline')),
  'Draw: own offer': () =>
    match(
      midDuel().give(0, { type: 'offerDraw' }),
      0,
      {},
      click('Menu'),
      see('Draw on offer'),
      see('Notifications'),
    ),
  'Rival away': () => match(midDuel(), 0, { away: { 1: -30 * SECOND } }, see('You can claim the win in')),
  'Rival away: win to claim': () => match(midDuel(), 0, { away: { 1: -5 * MINUTE } }, see('Claim the win')),
  'Rematch: offered by the rival': () => match(rematchOffered(), 0, {}, see('wants a rematch')),
  'Rematch: own offer': () => match(rematchOffered(), 1, {}, see('Waiting for your rival')),
  'Rematch: declined': () =>
    match(rematchOffered().give(0, { type: 'declineRematch' }), 1, {}, see('did not take')),
  'Rematch: agreed': () =>
    match(rematchOffered().give(0, { type: 'offerRematch' }), 0, {}, see('Setting up')),
  'Chat: unread': () => match(midDuel(), 0, { chat: PLAYERS_CHAT }, see('unread')),
  'Notice in a fight': () => match(midDuel(), 0, {}, () => notify('It is not your turn.')),
  'Chat: players': () => match(midDuel(), 0, { chat: PLAYERS_CHAT }, click('Chat'), see('Good luck')),
  'Chat: spectators': () =>
    match(midDuel(), 'spectator', { chat: SPECTATORS_CHAT, watching: 2 }, click('Chat'), see('should heal')),
  'Chat: muted': () =>
    match(midDuel(), 0, { chat: PLAYERS_CHAT }, click('Chat'), click('Mute'), see('is muted')),
  'Dice: sealed': () => match(midDuel(), 0, {}, click('Menu'), click('Dice'), see('Secret until the end')),
  'Dice: fair': () => match(wholeDuel(), 0, {}, click('Check the dice'), see('The dice were fair')),
  'Dice: failed': () => {
    const { file } = serving(duel().give(0, { type: 'resign' }));
    return match(wholeDuel(), 0, { api: { file } }, click('Check the dice'), see('The check failed'));
  },
  'Replay: link to a moment': () =>
    match(wholeDuel(), 0, {}, click('Step back'), click('Link here'), see('Link to this moment')),
  'Replay: more tools': () => match(wholeDuel(), 0, {}, click('Step back'), click('More replay tools')),
  Highlights: () =>
    match(
      wholeDuel(),
      0,
      {},
      click('Highlights'),
      click('Next highlight'),
      click('Pause'),
      see('Full replay'),
    ),
  'Replay: record missing': () =>
    match(wholeDuel(), 0, { api: { file: unreachable } }, see('The record of this match')),
};
