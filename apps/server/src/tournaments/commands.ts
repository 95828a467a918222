import { comeBack, correct, mayComeBack, TOURNAMENT_PLAYERS } from '@lairlands/core/tournament';
import { type Answer, fail, type TournamentCommand } from '@lairlands/protocol';
import type { KnownGuest } from '../store/GuestStore.ts';
import type { TournamentState } from '../store/tournaments/TournamentState.ts';
import { closingWhatIsLeft, type Situation, start, takeOut } from './changes.ts';
import { entrantOf, isFinished } from './facts.ts';

export type Changed = Answer<{ state: TournamentState }>;

type Asker = Pick<KnownGuest, 'id' | 'ids' | 'account'>;
type OrganisersCommand = Exclude<TournamentCommand, { type: 'join' | 'withdraw' }>;

function changed(state: TournamentState): Changed {
  return { ok: true, state };
}

/** What a command makes of a tournament. */
export function obey(
  state: TournamentState,
  asker: Asker,
  command: TournamentCommand,
  situation: Situation,
): Changed {
  if (command.type === 'join') return join(state, asker);
  if (command.type === 'withdraw') return withdraw(state, asker);
  if (asker.id !== state.organiser)
    return fail('notYours', 'Only the organiser of this tournament can do that.');
  const result = organise(state, command, situation);
  // An organiser who plays must not be able to call off a rated match that they are losing.
  const resigner = state.terms.rated ? entrantOf(state, asker.ids) : undefined;
  return result.ok ? changed(closingWhatIsLeft(state, result.state, resigner)) : result;
}

/** It is also how one who missed a match comes back. */
function join(state: TournamentState, { id, ids, account }: Asker): Changed {
  const { play, terms, entrants, barred, joined } = state;
  const entrant = entrantOf(state, ids);
  if (isFinished(state)) return fail('tournamentOver');
  if (play) {
    if (entrant === undefined) return fail('tournamentStarted');
    if (mayComeBack(play, entrant)) return changed({ ...state, play: comeBack(play, entrant) });
    return play.left[entrant] ? fail('outOfTournament') : changed(state);
  }
  if (entrant !== undefined) return changed(state);
  if (barred.some((guest) => ids.includes(guest)))
    return fail('outOfTournament', 'The organiser has removed you from this tournament.');
  if (account === 'bot' && !terms.bots) return fail('notForBots', 'This tournament does not allow bots.');
  if (terms.rated && !account)
    return fail('needsAccount', 'A rated tournament needs an account. Claim a handle, or sign in.');
  if (entrants.length >= terms.capacity) return fail('tournamentFull');
  return changed({
    ...state,
    joined: joined + 1,
    entrants: [...entrants, { number: joined + 1, guest: id }],
  });
}

function withdraw(state: TournamentState, { ids }: Asker): Changed {
  const entrant = entrantOf(state, ids);
  if (entrant === undefined) return fail('unknownEntrant', 'You have not joined this tournament.');
  if (isFinished(state)) return fail('tournamentOver');
  return changed(closingWhatIsLeft(state, takeOut(state, entrant, 'withdrew'), entrant));
}

function organise(state: TournamentState, command: OrganisersCommand, situation: Situation): Changed {
  const { play, entrants, cancelled } = state;
  if (command.type === 'correct' && !cancelled) {
    if (!play) return fail('tournamentNotStarted');
    const result = correct(play, command, command.winner);
    return result.ok ? changed({ ...state, play: result.tournament }) : result;
  }
  if (command.type === 'correct' || isFinished(state)) return fail('tournamentOver');
  switch (command.type) {
    case 'start':
      if (play) return fail('tournamentStarted');
      return entrants.length < TOURNAMENT_PLAYERS.least
        ? fail(
            'tooFewPlayers',
            `A tournament needs ${TOURNAMENT_PLAYERS.least} players, and this one has ${entrants.length}.`,
          )
        : changed(start(state, situation));
    case 'cancel':
      return changed({ ...state, cancelled: true });
    case 'remove':
      return entrants.some(({ number }) => number === command.entrant)
        ? changed(takeOut(state, command.entrant, 'removed'))
        : fail('unknownEntrant');
  }
}
