import { tidyCode } from '@lairlands/protocol';
import type { Embargo } from '../matches/Embargo.ts';
import type { Matches } from '../matches/Matches.ts';
import type { TournamentReader } from '../tournaments/TournamentReader.ts';
import { matchPreview } from './matchPreview.ts';
import type { Preview } from './Preview.ts';
import { SITE_PREVIEW, TV_PREVIEW } from './sitePreviews.ts';
import { tournamentPreview } from './tournamentPreview.ts';

/** A preview, and the path of what it is of: `/m/CODE`, `/t/CODE`, `/tv`, or nothing for the site. */
export interface Subject extends Preview {
  readonly path: string;
}

export const SITE: Subject = { ...SITE_PREVIEW, path: '' };

interface Deps {
  readonly matches: Matches;
  readonly embargo: Embargo;
  readonly tournaments: TournamentReader;
}

/** A preview is shown to all who see the link, whoever fetched it, so it is made as for a stranger. */
export class Previews {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Whether `at` would read the store. */
  static isDear(path: string): boolean {
    return /^\/[mt]\//.test(path);
  }

  /** Undefined for a page with no preview of its own, and for what a stranger may not see. */
  async at(path: string): Promise<Subject | undefined> {
    if (/^\/tv(\/|$)/.test(path)) return { ...TV_PREVIEW, path: '/tv' };
    const [, kind, given] = path.match(/^\/([mt])\/([\w-]+)/) ?? [];
    if (!given) return undefined;
    const code = tidyCode(given);
    const preview = await (kind === 'm' ? this.#ofMatch(code) : this.#ofTournament(code));
    return preview && { ...preview, path: `/${kind}/${code}` };
  }

  async #ofMatch(code: string): Promise<Preview | undefined> {
    const { matches, embargo } = this.#deps;
    const live = await matches.find(code);
    if (!live || (await embargo.whyNotWatch(live.match, () => []))) return undefined;
    // Nothing keeps a match up to date while nobody here watches it, and another node may have removed a name.
    await live.refresh();
    return matchPreview(live.history.viewFor('spectator'));
  }

  async #ofTournament(code: string): Promise<Preview | undefined> {
    const view = await this.#deps.tournaments.read(code, []);
    return view.ok ? tournamentPreview(view) : undefined;
  }
}
