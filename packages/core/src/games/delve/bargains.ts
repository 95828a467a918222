import type { Adventurer } from '../../fight/Fight.ts';
import type { ActionId, Relic } from '../../fight/kinds.ts';
import type { Offer, Run } from './Run.ts';
import type { Term } from './rules/Ruleset.ts';
import { delveRulesOf } from './rules/rulesets.ts';

type Means = Pick<Run, 'hero' | 'gold'>;
type BargainOffer = Offer & { type: 'bargain' };

export function withSharpened(hero: Adventurer, actions: readonly ActionId[]): Adventurer {
  return { ...hero, kit: { ...hero.kit, sharpened: [...new Set([...hero.kit.sharpened, ...actions])] } };
}

export function withRelics(hero: Adventurer, relics: readonly Relic[]): Adventurer {
  return { ...hero, kit: { ...hero.kit, relics } };
}

export function withHP(hero: Adventurer, change: number): Adventurer {
  return { ...hero, hp: Math.min(hero.maxHP, hero.hp + change) };
}

function heroAfter(hero: Adventurer, term: Term, shown: Relic | undefined): Adventurer {
  const { relics, techniques } = hero.kit;
  switch (term.type) {
    case 'hp':
      return withHP(hero, term.amount);
    case 'maxHP':
      return withHP({ ...hero, maxHP: hero.maxHP + term.amount }, 0);
    case 'fullHP':
      return withHP(hero, hero.maxHP);
    case 'sharpenBasics':
      return withSharpened(hero, ['attack', 'guard']);
    case 'sharpenTechniques':
      return withSharpened(hero, techniques);
    case 'loseOldestRelic':
      return withRelics(hero, relics.slice(1));
    case 'relic': {
      const relic = term.relic ?? shown;
      return relic && !relics.includes(relic) ? withRelics(hero, [...relics, relic]) : hero;
    }
    case 'gold':
      return hero;
  }
}

function after(means: Means, terms: readonly Term[], shown: Relic | undefined): Means {
  return terms.reduce(
    ({ hero, gold }, term) => ({
      hero: heroAfter(hero, term, shown),
      gold: gold + (term.type === 'gold' ? term.amount : 0),
    }),
    means,
  );
}

function holdingsOf({ hero: { hp, maxHP, kit }, gold }: Means): number {
  return hp + maxHP + gold + kit.relics.length + kit.sharpened.length;
}

/** What a bargain would leave, or undefined if the hero has not got what it asks. */
export function afterBargain(run: Run, { bargain, relic }: BargainOffer): Means | undefined {
  const { give, get } = delveRulesOf(run).bargains[bargain];
  const left = after(run, give, relic);
  const lacksRelic = give.some(({ type }) => type === 'loseOldestRelic') && run.hero.kit.relics.length === 0;
  return left.hero.hp <= 0 || left.gold < 0 || lacksRelic ? undefined : after(left, get, relic);
}

/** Whether a bargain gives anything that the hero has not got already. */
export function gainsBy(run: Run, { bargain, relic }: BargainOffer): boolean {
  return holdingsOf(after(run, delveRulesOf(run).bargains[bargain].get, relic)) > holdingsOf(run);
}
