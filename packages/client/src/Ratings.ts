import type { Answer, Leaderboard, MatchRatings, Profile, RatedMode } from '@lairlands/protocol';
import type { Api } from './Api.ts';

/** Profiles, leaderboards, and what a match does to its players' ratings. */
export class Ratings {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** The handle may be in any letter case. */
  profile(handle: string): Promise<Answer<Profile>> {
    return this.#api.request(`players/${encodeURIComponent(handle)}`);
  }

  leaders(mode: RatedMode): Promise<Answer<Leaderboard>> {
    return this.#api.request(`leaders/${mode}`);
  }

  ofMatch(match: string): Promise<Answer<MatchRatings>> {
    return this.#api.request(`matches/${encodeURIComponent(match)}/ratings`);
  }
}
