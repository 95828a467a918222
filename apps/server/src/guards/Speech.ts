import { type CivilGreeting, fail, type Refused } from '@lairlands/protocol';
import type { Sanctions } from './Sanctions.ts';
import type { WordFilter } from './WordFilter.ts';

/** Whether a guest may put these words before others. */
export class Speech {
  readonly #filter: WordFilter;
  readonly #sanctions: Sanctions;

  constructor(filter: WordFilter, sanctions: Sanctions) {
    this.#filter = filter;
    this.#sanctions = sanctions;
  }

  /** What a guest's pages need to know of all this. */
  async greetingOf(guest: string): Promise<CivilGreeting> {
    const { setting } = this.#filter;
    return { ...(await this.#sanctions.greetingOf(guest)), chat: setting === 'on' ? undefined : setting };
  }

  async whyNot(
    guest: string,
    what: 'line' | 'name' | 'handle' | 'title',
    text: string,
  ): Promise<Refused | undefined> {
    if (what === 'line' && this.#filter.setting === 'off') return fail('chatOff');
    return (await this.#sanctions.whySilenced(guest)) ?? this.#filter.whyNot(what, text);
  }

  /** A silenced guest still plays, and a hero must have a name. */
  whyNotHero(name: string): Refused | undefined {
    return this.#filter.whyNot('hero’s name', name);
  }
}
