import type { StagePose } from '@lairlands/art/frames';
import {
  type Contender,
  capitalised,
  type EndReason,
  gameOf,
  isBot,
  type MatchView,
  type Mode,
  type Outcome,
  type Seat,
} from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { MODE_LOOKS } from './modeLooks.ts';
import { type Corner, type Poster, type Preview, plain, type Wording } from './Preview.ts';

const ENDINGS: Record<EndReason, string> = {
  monsterSlain: 'The monster is slain',
  heroFell: 'The hero fell',
  fled: 'The hero got away',
  bouts: 'Fought to the last blow',
  capital: 'The capital fell',
  glory: 'Won on glory',
  roundLimit: 'The last round ended',
  resigned: 'Resigned',
  drawAgreed: 'A draw was agreed',
  outOfTime: 'Time ran out',
  left: 'A player left',
  abandoned: 'Abandoned',
  cancelled: 'Called off',
  expired: 'Called off',
};

/** `say` makes a phrase of a player's name. */
function about(view: MatchView, seat: Seat, say: (name: string) => string = (name) => name): Wording {
  const standIn = gameOf(view).seats > 1 ? capitalised(sideOf(seat)) : 'A hero';
  return { text: say(view.players[seat]?.name ?? standIn), otherwise: say(standIn) };
}

function isCalledOff({ reason }: Outcome): boolean {
  return reason === 'cancelled' || reason === 'expired';
}

function verdictOf(view: MatchView, outcome: Outcome): Wording {
  if (isCalledOff(outcome)) return plain('Called off');
  if (outcome.winner !== undefined) return about(view, outcome.winner, (name) => `${name} wins`);
  if (gameOf(view).seats > 1) return plain('No winner');
  return about(view, 0, (name) => `${name} ${outcome.reason === 'heroFell' ? 'falls' : 'turns back'}`);
}

function poseOf({ outcome }: MatchView, seat: Seat | undefined): StagePose {
  if (outcome?.reason === 'heroFell') return seat === undefined ? 'cheer' : 'hurt';
  if (outcome?.winner === undefined) return 'idle';
  return outcome.winner === seat ? 'cheer' : 'hurt';
}

function cornerOf(view: MatchView, { seat, name, kind, title = capitalised(kind) }: Contender): Corner {
  const pose = poseOf(view, seat);
  if (seat === undefined) return { kind, pose, tint: 'monster', name: plain(name), note: plain(title) };
  const role = isBot(view.players[seat] ?? {}) ? `${title} · Bot` : title;
  const note = { text: `${name} the ${role}`, otherwise: role };
  return { kind, pose, tint: sideOf(seat), name: about(view, seat), note };
}

/** Until spectators see the game, each hero is the same shadow, whatever was picked. */
function shadowsOf(view: MatchView): Corner[] {
  return Array.from({ length: gameOf(view).seats }, (_, seat) => ({
    kind: 'warrior',
    tint: sideOf(seat),
    name: view.players[seat] ? about(view, seat) : plain(view.outcome ? 'Nobody' : 'You?'),
    note: plain(view.players[seat] ? `Plays ${capitalised(sideOf(seat))}` : 'An empty seat'),
  }));
}

function headlineBefore({ phase }: MatchView): string {
  return phase === 'open' ? 'Take the seat' : phase === 'picking' ? 'About to begin' : 'Under fog';
}

/** It must be given the spectators' view. It holds no win chance, since a player can see it too. */
export function matchPreview<M extends Mode>(view: MatchView<M>): Preview {
  const { game, outcome, phase, players } = view;
  const { roundName, backdrop: usual, of } = MODE_LOOKS[view.mode];
  const standing = game && gameOf(view).standing(game);
  const { backdrop = usual, ...looks } = game && standing ? of(game, standing) : {};
  const mode = `${view.rated ? 'Rated ' : ''}${capitalised(view.mode)}`;
  const round = standing && `${roundName} ${standing.round}`;
  const verdict = outcome && verdictOf(view, outcome);
  const poster: Poster = {
    backdrop,
    label: [phase === 'playing' && 'Live', mode, outcome && round].filter(Boolean).join(' · '),
    live: phase === 'playing',
    headline: verdict ?? plain(round ?? headlineBefore(view)),
    scene: {
      type: 'versus',
      corners: standing?.contenders.map((each) => cornerOf(view, each)) ?? shadowsOf(view),
      ...looks,
    },
  };

  const names = players.map(({ name }) => name).join(' against ');
  if (phase === 'open')
    return {
      title: `${names} challenges you to a ${mode}`,
      description: 'Take the seat and play in your browser, with no sign-up.',
      poster,
    };
  const score = 'score' in looks && looks.score && `${looks.score.unit}: ${looks.score.value}`;
  const sentences =
    outcome && verdict
      ? [verdict.text, !isCalledOff(outcome) && ENDINGS[outcome.reason], score, round && 'See the replay']
      : [round, score, 'Watch it live in your browser'];
  return { title: `${mode}: ${names}`, description: `${sentences.filter(Boolean).join('. ')}.`, poster };
}
