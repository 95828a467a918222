import type { HeroKind } from '../../battle/roster.ts';
import { type Dice, shuffled } from '../../dice/Dice.ts';
import type { Relic, Technique } from '../../fight/kinds.ts';
import { loadoutOf } from '../../fight/loadout.ts';
import { keysOf } from '../../records.ts';
import { afterBargain, gainsBy } from './bargains.ts';
import { layoutDice } from './dungeon.ts';
import type { Offer, OfferStage, Run, RunStep, TrueRun } from './Run.ts';
import type { DelveRules } from './rules/Ruleset.ts';
import { delveRulesOf, depthOf } from './rules/rulesets.ts';

export function techniquesFor({ fight }: DelveRules, kind: HeroKind): Technique[] {
  return keysOf(fight.techniques).filter((id) => (fight.techniques[id].hero ?? kind) === kind);
}

/** Those that can be found or bought, which a relic that a bargain names cannot. */
function commonRelics({ fight, bargains }: DelveRules): Relic[] {
  const terms = Object.values(bargains).flatMap(({ get }) => get);
  return keysOf(fight.relics).filter(
    (id) => !terms.some((term) => term.type === 'relic' && term.relic === id),
  );
}

// The whole deck is shuffled before what is owned is left out, so that a shared dungeon deals all runs alike.
function techniqueOffers(run: Run, count: number, dice: Dice): Offer[] {
  return shuffled(dice, techniquesFor(delveRulesOf(run), run.hero.kind))
    .filter((technique) => !run.hero.kit.techniques.includes(technique))
    .slice(0, count)
    .map((technique) => ({ type: 'technique', technique }));
}

function newRelics(run: Run, dice: Dice): Relic[] {
  return shuffled(dice, commonRelics(delveRulesOf(run))).filter(
    (relic) => !run.hero.kit.relics.includes(relic),
  );
}

function relicOffers(run: Run, count: number, dice: Dice): Offer[] {
  return newRelics(run, dice)
    .slice(0, count)
    .map((relic) => ({ type: 'relic', relic }));
}

/** The first of the shuffled bargains that the hero can bear and would gain by. */
function bargainOffers(run: Run, dice: Dice): Offer[] {
  const { bargains } = delveRulesOf(run);
  const [shown] = newRelics(run, dice);
  const offers = shuffled(dice, keysOf(bargains)).flatMap((bargain): Offer[] => {
    const term = bargains[bargain].get.find((each) => each.type === 'relic');
    const relic = term && (term.relic ?? shown);
    const offer = { type: 'bargain', bargain, ...(relic && { relic }) } as const;
    return gainsBy(run, offer) && afterBargain(run, offer) ? [offer] : [];
  });
  return offers.slice(0, 1);
}

/** The HP that resting at a camp gives. */
export function restOf(run: Run): number {
  return Math.round(depthOf(run).rest * run.hero.maxHP);
}

function stageOf(run: Run, type: OfferStage['type'], dice: Dice): OfferStage {
  const rules = delveRulesOf(run);
  const { offers, trader } = rules;
  switch (type) {
    case 'spoils':
      return { type, picks: 1, offers: techniqueOffers(run, offers.techniques, dice) };
    case 'hoard': {
      const count = run.visits.at(-1)?.kind === 'boss' ? offers.bossRelics : offers.hardRelics;
      return { type, picks: 1, offers: relicOffers(run, count, dice) };
    }
    case 'shrine':
      return { type, picks: 1, offers: bargainOffers(run, dice) };
    case 'camp':
      return {
        type,
        picks: loadoutOf(rules.fight, run.hero).powers.campsTwice ? 2 : 1,
        offers: [{ type: 'heal', amount: restOf(run) }, { type: 'sharpen' }],
      };
    case 'trader': {
      const wares: Offer[] = [
        ...techniqueOffers(run, trader.techniques, dice),
        ...relicOffers(run, trader.relics, dice),
        { type: 'heal', amount: trader.healing },
        { type: 'sharpen' },
      ];
      const priced = wares.map((ware) =>
        ware.type === 'bargain' ? ware : { ...ware, price: trader.prices[ware.type] },
      );
      return { type, picks: priced.length, offers: priced };
    }
  }
}

/** Lays out a room's offers. They are rolled only here, so nothing earlier holds them. */
export function makeOffers(run: TrueRun, type: OfferStage['type'], dice: Dice): RunStep {
  const stage = stageOf(run, type, layoutDice(run, dice, type));
  const relics = stage.offers.flatMap((offer) => ('relic' in offer && offer.relic ? [offer.relic] : []));
  return {
    run: { ...run, stage, seen: [...new Set([...run.seen, ...relics])] },
    events: [{ type: 'offered', offers: stage.offers }],
  };
}
