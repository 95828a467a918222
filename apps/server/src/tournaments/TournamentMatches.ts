import { type Match, type MatchSettings, sure } from '@lairlands/core';
import { type Awaited, type Ending, record } from '@lairlands/core/tournament';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Notifier } from '../notices/Notifier.ts';
import { SERVER_ACTOR } from '../scheduling/serverActor.ts';
import type { People } from '../store/tournaments/peopleOf.ts';
import type { Closing, TournamentState } from '../store/tournaments/TournamentState.ts';
import type { TournamentStore } from '../store/tournaments/TournamentStore.ts';
import { awaitedBy, codeOf, guestOf } from './facts.ts';

interface Deps {
  readonly tournaments: TournamentStore;
  readonly matches: Matches;
  readonly notifier: Notifier;
}

function settingsOf({ id, terms }: TournamentState, { players, starter }: Awaited): MatchSettings {
  const { mode, rules, options, clock, listed, rated, arrival } = terms;
  const tournament = { id, arrival };
  return {
    mode,
    rules,
    options,
    clock,
    listed,
    rated: rated || undefined,
    starter: players.indexOf(starter),
    tournament,
  };
}

function endingOf(id: string, { players }: Awaited, match: Match): Ending | undefined {
  // Another match happened to have the code already.
  if (match.tournament?.id !== id) return { type: 'void' };
  if (!match.outcome) return undefined;
  if (!match.game) return { type: 'missed', by: players.filter((_, seat) => !match.players[seat]?.pick) };
  return { type: 'played', winner: players[match.outcome.winner ?? -1] };
}

/** Keeps the matches in step with what a tournament's saved state says. All that it does can be done again. */
export class TournamentMatches {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Takes in the results of the matches that the index calls over. */
  async withResults(state: TournamentState): Promise<TournamentState> {
    if (!state.play) return state;
    const progress = await this.#deps.tournaments.progressOf(state.id);
    const isOver = (awaited: Awaited): boolean => progress.get(codeOf(state, awaited)) === true;
    let { play } = state;
    for (const awaited of awaitedBy(state).filter(isOver)) {
      const live = await this.#latest(codeOf(state, awaited));
      const ending = live && endingOf(state.id, awaited, live.match);
      if (ending) play = record(play, awaited.number, ending);
    }
    return { ...state, play, closing: state.closing.filter((closing) => !isOver(closing)) };
  }

  /** Creates the matches that are missing, and ends those that have no board. */
  async carryOut(state: TournamentState, people: People): Promise<void> {
    const awaited = awaitedBy(state);
    if (awaited.length + state.closing.length === 0) return;
    const progress = await this.#deps.tournaments.progressOf(state.id);
    const isMissing = (each: Awaited): boolean => !progress.has(codeOf(state, each));
    const settled = await Promise.allSettled([
      ...awaited.filter(isMissing).map(async (each) => {
        if (await this.#create(state, each, people)) this.#call(state, each, people);
      }),
      ...state.closing.map(async (each) => {
        // Or a node that is behind could still create it, and nothing would end it.
        if (isMissing(each)) await this.#create(state, each, people);
        await this.#end(state, each);
      }),
    ]);
    for (const each of settled) if (each.status === 'rejected') throw each.reason;
  }

  /** It has no host, so it counts against nobody's limits. */
  #create(state: TournamentState, awaited: Awaited, people: People): Promise<boolean> {
    const actors = awaited.players.map((entrant) => {
      const { id, ...named } = people(guestOf(state, entrant));
      return { guest: id, ...named };
    });
    return this.#deps.matches.create(codeOf(state, awaited), settingsOf(state, awaited), actors, {});
  }

  #call(state: TournamentState, awaited: Awaited, people: People): void {
    const { title, mode } = state.terms;
    const players = awaited.players.map((entrant) => people(guestOf(state, entrant)));
    const call = {
      match: codeOf(state, awaited),
      mode,
      tournament: state.id,
      title,
      round: awaited.place.round + 1,
    };
    for (const [seat, { id }] of players.entries())
      this.#deps.notifier.tell(id, {
        type: 'round',
        ...call,
        rival: sure(players[1 - seat], 'a rival').name,
      });
  }

  async #end(state: TournamentState, closing: Closing): Promise<void> {
    const live = await this.#latest(codeOf(state, closing));
    if (live?.match.tournament?.id !== state.id || live.match.outcome) return;
    const seat = closing.players.indexOf(closing.resignedBy ?? -1);
    const resigner = live.match.game && live.match.players[seat];
    // No client can give an id with a full stop.
    if (resigner)
      await live.submit({ guest: resigner.guest, name: '', seat }, 'withdraw.', { type: 'resign' });
    else await live.submit(SERVER_ACTOR, 'callOff', { type: 'callOff' });
  }

  async #latest(code: string): Promise<LiveMatch | undefined> {
    const live = await this.#deps.matches.find(code);
    await live?.refresh();
    return live;
  }
}
