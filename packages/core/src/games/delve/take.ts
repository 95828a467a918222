import type { Adventurer } from '../../fight/Fight.ts';
import type { ActionId, Technique } from '../../fight/kinds.ts';
import { actionsIn, loadoutOf } from '../../fight/loadout.ts';
import { sure } from '../../records.ts';
import type { RefusalCode } from '../../refusals.ts';
import { afterBargain, withHP, withRelics, withSharpened } from './bargains.ts';
import type { Offer, Run } from './Run.ts';
import { delveRulesOf } from './rules/rulesets.ts';

/** The actions of which taking an offer must name one. Undefined when it names none. */
export function choicesFor(run: Run, offer: Offer): readonly ActionId[] | undefined {
  const { kit } = run.hero;
  if (offer.type === 'sharpen') return actionsIn(kit).filter((action) => !kit.sharpened.includes(action));
  const isFull = kit.techniques.length >= delveRulesOf(run).mostTechniques;
  return offer.type === 'technique' && isFull ? kit.techniques : undefined;
}

export function whyNotTake(run: Run, offer: Offer | undefined, action?: ActionId): RefusalCode | undefined {
  if (!offer || offer.taken) return 'noSuchOffer';
  if ((offer.price ?? 0) > run.gold) return 'notEnoughGold';
  if (offer.type === 'heal' && run.hero.hp === run.hero.maxHP) return 'unhurt';
  if (offer.type === 'bargain' && !afterBargain(run, offer)) return 'cannotBear';
  const choices = choicesFor(run, offer);
  if (choices ? action && choices.includes(action) : action === undefined) return undefined;
  return offer.type === 'sharpen' ? 'chooseToSharpen' : 'chooseToForget';
}

function learn(run: Run, technique: Technique, forgotten?: ActionId): Adventurer {
  const { hero } = run;
  const known = hero.kit.techniques;
  const techniques = forgotten
    ? known.map((each) => (each === forgotten ? technique : each))
    : [...known, technique];
  const sharpened = hero.kit.sharpened.filter((action) => action !== forgotten);
  const learned = { ...hero, kit: { ...hero.kit, techniques, sharpened } };
  return loadoutOf(delveRulesOf(run).fight, hero).powers.learnsSharp
    ? withSharpened(learned, [technique])
    : learned;
}

/** The hero and the gold after an offer that may be taken. */
export function afterTaking(run: Run, offer: Offer, action?: ActionId): Pick<Run, 'hero' | 'gold'> {
  const { hero } = run;
  const gold = run.gold - (offer.price ?? 0);
  switch (offer.type) {
    case 'technique':
      return { gold, hero: learn(run, offer.technique, action) };
    case 'relic':
      return { gold, hero: withRelics(hero, [...hero.kit.relics, offer.relic]) };
    case 'heal':
      return { gold, hero: withHP(hero, offer.amount) };
    case 'sharpen':
      return { gold, hero: withSharpened(hero, [sure(action, 'an action to sharpen')]) };
    case 'bargain':
      return sure(afterBargain(run, offer), 'a bargain that can be borne');
  }
}
