import type {
  Answer,
  NewTournament,
  TournamentCommand,
  TournamentLists,
  TournamentView,
} from '@lairlands/protocol';
import type { Api } from './Api.ts';
import type { RetryingSocket } from './RetryingSocket.ts';

export class Tournaments {
  readonly #api: Api;
  readonly #link: RetryingSocket;

  constructor(api: Api, link: RetryingSocket) {
    this.#api = api;
    this.#link = link;
  }

  /** A page of each list. */
  list({ mine = 0, listed = 0 }: { mine?: number; listed?: number } = {}): Promise<Answer<TournamentLists>> {
    return this.#api.request(`tournaments?mine=${mine}&listed=${listed}`);
  }

  create(terms: NewTournament): Promise<Answer<{ tournament: string }>> {
    return this.#api.request('tournaments', terms);
  }

  read(tournament: string): Promise<Answer<TournamentView>> {
    return this.#api.request(`tournaments/${encodeURIComponent(tournament)}`);
  }

  /** Answers with the tournament as it then stands. */
  command(tournament: string, command: TournamentCommand): Promise<Answer<TournamentView>> {
    return this.#api.request(`tournaments/${encodeURIComponent(tournament)}`, command);
  }

  /** Calls back whenever the tournament may have changed. Returns the function that stops it. */
  onChange(tournament: string, listener: () => void): () => void {
    const { socket } = this.#link;
    const hear = (change: { tournament: string }): void =>
      void (change.tournament === tournament && listener());
    socket.on('tournament', hear);
    const stop = this.#link.keepAsking('watchTournament', { tournament }, () => listener());
    return () => {
      stop();
      socket.off('tournament', hear);
      this.#link.ask('unwatchTournament', { tournament }, () => {});
    };
  }
}
