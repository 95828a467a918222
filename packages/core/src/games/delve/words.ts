import { actionOf, cardOf, loadoutOf } from '../../fight/loadout.ts';
import { describeAction, describeOnsetOfRage, describeRelic } from '../../fight/words/describeCards.ts';
import { type Cast, castAfter, narrateFight, subjectOf } from '../../fight/words/narrateFight.ts';
import { percent, says } from '../../grammar.ts';
import { describeRoomKind } from './manual.ts';
import { restOf } from './offers.ts';
import type { Bargain, DelveEvent, Offer, RoomKind, Run, RunEvent } from './Run.ts';
import type { DelveRules, Term } from './rules/Ruleset.ts';
import { delveRulesOf } from './rules/rulesets.ts';
import { afterTaking } from './take.ts';

export const ROOM_TITLES: Readonly<Record<RoomKind, string>> = {
  fight: 'Fight',
  hard: 'Hard fight',
  camp: 'Camp',
  trader: 'Trader',
  shrine: 'Shrine',
  boss: 'Boss',
};

/** How a depth differs from the usual one, a sentence for each twist. */
export function describeDepth({ depths, usualDepth, fight }: DelveRules, number: number): string[] {
  const [depth, usual] = [depths[number - 1], depths[usualDepth - 1]];
  if (!depth || !usual) return [];
  return [
    depth.force !== usual.force &&
      `Monsters have ${percent(depth.health)} HP and deal ${percent(depth.force)}.`,
    depth.rageFrom !== usual.rageFrom && describeOnsetOfRage(fight, depth.rageFrom),
    depth.rest !== usual.rest && `A camp heals ${percent(depth.rest)}, not ${percent(usual.rest)}.`,
    depth.ambush && 'A fight’s first round has a die fewer.',
  ].filter((twist) => twist !== false);
}

/** What a room of this floor gives, for a hero who has yet to enter it. */
export function describeRoom(run: Run, kind: RoomKind): string {
  const rules = delveRulesOf(run);
  if (kind === 'boss' && run.floor === rules.floors.length - 1) return 'Slay it, and the Delve is won.';
  if (kind !== 'camp') return describeRoomKind(rules, kind);
  const both = loadoutOf(rules.fight, run.hero).powers.campsTwice;
  return `Rest for up to ${restOf(run)} HP, ${both ? 'and' : 'or'} sharpen an action.`;
}

/** A phrase, such as "18 HP". `shown` is the name of the relic that the shrine holds. */
export function describeTerm({ fight }: DelveRules, term: Term, shown = 'a relic'): string {
  switch (term.type) {
    case 'hp':
      return `${Math.abs(term.amount)} HP`;
    case 'maxHP':
      return `${Math.abs(term.amount)} max HP`;
    case 'gold':
      return `${Math.abs(term.amount)} gold`;
    case 'fullHP':
      return 'full health';
    case 'sharpenBasics':
      return 'Attack and Guard sharpened';
    case 'sharpenTechniques':
      return 'all your techniques sharpened';
    case 'loseOldestRelic':
      return 'your oldest relic';
    case 'relic':
      return term.relic ? fight.relics[term.relic].title : shown;
  }
}

export function describeBargain(rules: DelveRules, bargain: Bargain, shown?: string): string {
  const { give, get } = rules.bargains[bargain];
  const list = (terms: readonly Term[]): string =>
    terms.map((term) => describeTerm(rules, term, shown)).join(' and ');
  return `Give ${list(give)}. Get ${list(get)}.`;
}

export function titleOf({ fight, bargains }: DelveRules, offer: Offer): string {
  switch (offer.type) {
    case 'technique':
      return fight.techniques[offer.technique].title;
    case 'relic':
      return fight.relics[offer.relic].title;
    case 'heal':
      return offer.price ? 'Potion' : 'Rest';
    case 'sharpen':
      return 'Sharpen';
    case 'bargain':
      return bargains[offer.bargain].title;
  }
}

/** What an offer would do for this hero. */
export function describeOffer(run: Run, offer: Offer): string {
  const rules = delveRulesOf(run);
  const { fight } = rules;
  switch (offer.type) {
    case 'technique':
      return describeAction(fight, actionOf(fight, afterTaking(run, offer).hero, offer.technique));
    case 'relic':
      return describeRelic(fight, offer.relic);
    case 'heal':
      return `Regain ${offer.amount} HP.`;
    case 'sharpen':
      return 'Make one action better for the rest of the run.';
    case 'bargain':
      return describeBargain(rules, offer.bargain, offer.relic && fight.relics[offer.relic].title);
  }
}

const RUN_EVENTS: Record<RunEvent['type'], true> = {
  descended: true,
  entered: true,
  looted: true,
  offered: true,
  took: true,
  tookBack: true,
  walkedOn: true,
  hinted: true,
};

function isRunEvent(event: DelveEvent): event is RunEvent {
  return event.type in RUN_EVENTS;
}

const TAKING = { technique: 'learn', relic: 'take', bargain: 'accept' } as const;

function narrateRunEvent(rules: DelveRules, event: RunEvent, cast: Cast): string | undefined {
  const hero = subjectOf(cast, 'hero');
  switch (event.type) {
    case 'descended':
      return `${says(hero, 'come')} to ${rules.floors[event.floor]?.title}, with ${event.hp} of ${event.maxHP} HP.`;
    case 'entered':
      return `${ROOM_TITLES[event.kind]}.`;
    case 'looted':
      return `${says(hero, 'find')} ${event.gold} gold.`;
    case 'offered':
      return `On offer: ${event.offers.map((offer) => titleOf(rules, offer)).join(', ') || 'nothing'}.`;
    case 'took': {
      const { offer, action } = event;
      const named = action && cardOf(rules.fight, cast.hero.kind, action).title;
      const price = offer.price ? ` for ${offer.price} gold` : '';
      if (offer.type === 'sharpen') return `${says(hero, 'sharpen')} ${named}${price}.`;
      if (offer.type === 'heal')
        return price ? `${says(hero, 'buy')} a potion${price}.` : `${says(hero, 'rest')}.`;
      return `${says(hero, TAKING[offer.type])} ${titleOf(rules, offer)}${price}${named ? `, in place of ${named}` : ''}.`;
    }
    case 'tookBack':
      return `${says(hero, 'take')} the ${event.die} back.`;
    case 'walkedOn':
      return `${says(hero, 'walk')} on.`;
    case 'hinted':
      return 'The run is marked as hinted.';
  }
}

/** A teller for a run's events, which must be given them all, in order. `own` tells them to the player. */
export function narratorOf(run: Run, own: boolean): (event: DelveEvent) => string | undefined {
  const rules = delveRulesOf(run);
  let cast: Cast = { hero: run.hero, own, foes: [] };
  return (event) => {
    if (isRunEvent(event)) return narrateRunEvent(rules, event, cast);
    cast = castAfter(cast, event);
    return narrateFight(rules.fight, event, cast);
  };
}
