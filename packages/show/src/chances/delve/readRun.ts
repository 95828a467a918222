import { delveRulesOf, depthOf, heroOf, pathOf, type Run, roomsPerFloor } from '@lairlands/core/delve';
import type { Fight } from '@lairlands/core/fight';
import { type Reading, sum, type Term } from '../model.ts';

export type DelveFactor = 'way' | 'depth' | 'health' | 'form' | 'kit' | 'fight' | 'lastFight';

type DelveTerm = Term<DelveFactor>;

/** What is usual in bots' runs. A term says how far a run is above or below it. */
const USUAL = { health: 0.9, toll: 0.015, cardsAfter: (rooms: number): number => 0.2 + 1.35 * rooms ** 0.86 };
/** As if monsters with this many HP had already been fought at the usual toll. */
const BENEFIT_OF_DOUBT = 1000;

function hpLeft({ foes }: Fight): number {
  return sum(foes, ({ hp }) => hp);
}

function hpAtFirst({ foes }: Fight): number {
  return sum(foes, ({ maxHP }) => maxHP);
}

/** The share of its HP that a hero would have after the stairs or the camp that lie ahead. */
function restedShare(run: Run, share: number): number {
  const { rows, floors, stairs } = delveRulesOf(run);
  const row = pathOf(run).length;
  const mayCamp = row < rows.length || run.stage.type === 'camp';
  const mayDescend = row > rows.length && run.floor < floors.length - 1;
  return share + (1 - share) * (mayCamp ? depthOf(run).rest : mayDescend ? stairs.rest : 0);
}

/** The cards that the present room has yet to give. A fight's are earned bit by bit, so that none comes as a leap. */
function cardsDue(run: Run, done: number): number {
  const { stage, visits, hero } = run;
  const technique = Number(hero.kit.techniques.length < delveRulesOf(run).mostTechniques);
  const kind = visits.at(-1)?.kind;
  if (stage.type === 'fight') return done * (technique + Number(kind !== 'fight'));
  if (stage.type === 'doors') return 0;
  return { hoard: 1 + technique, spoils: technique, camp: 0.7, shrine: 0.5, trader: 0 }[stage.type];
}

function kitTerm(run: Run, rooms: number, done: number): DelveTerm {
  const { techniques, relics, sharpened } = run.hero.kit;
  const amounts = [techniques.length, relics.length, sharpened.length];
  const { gold, trader } = delveRulesOf(run);
  const kind = run.visits.at(-1)?.kind;
  const loot = kind === 'fight' || kind === 'hard' || kind === 'boss' ? done * gold[kind] : 0;
  const cards =
    sum(amounts, (count) => count) + cardsDue(run, done) + (run.gold + loot) / (2 * trader.prices.sharpen);
  return { factor: 'kit', value: cards - USUAL.cardsAfter(rooms + done), amounts: [...amounts, run.gold] };
}

/** How the fight has gone since it began. Any but the last is forgotten as it is won, so no door moves the chance. */
function fightTerm(run: Run, fight: Fight, toll: number, isLast: boolean): DelveTerm {
  const share = hpLeft(fight) / hpAtFirst(fight);
  const { hp, startHP } = fight.hero;
  const amounts = [heroOf(run).hp, hpLeft(run.stage.type === 'fight' ? run.stage.fight : fight)];
  if (isLast)
    return { factor: 'lastFight', value: Math.log((hp / startHP + 0.05) / (share + 0.05)), amounts };
  const peril = (foes: number, hero: number): number => Math.log1p((toll * foes) / hero);
  return {
    factor: 'fight',
    value: share * peril(hpAtFirst(fight), startHP) - peril(hpLeft(fight), hp),
    amounts,
  };
}

/** A fight is read as it stood at its last roll, so that no spend or undo moves the chance or shows a better one. */
export function readRun(run: Run): Reading<DelveFactor> {
  const rules = delveRulesOf(run);
  const { stage, visits, depth, hero } = run;
  const fight = stage.type === 'fight' ? stage.rolled : undefined;
  const { hp } = fight?.hero ?? hero;
  const rooms = rules.floors.length * roomsPerFloor(rules);
  const cleared = fight ? visits.slice(0, -1) : visits;
  const done = fight ? 1 - hpLeft(fight) / hpAtFirst(fight) : 0;

  const lostWith = (left: number): number => sum(cleared, ({ lost }) => lost) + Math.max(0, hero.hp - left);
  const slain = sum(
    cleared,
    ({ foes }) => depthOf(run).health * sum(foes, (foe) => rules.fight.foes[foe].hp),
  );
  const dealt = slain + (fight ? done * hpAtFirst(fight) : 0);
  // The hero's HP that each HP of the monsters has cost.
  const toll = (lostWith(hp) + USUAL.toll * BENEFIT_OF_DOUBT) / (dealt + BENEFIT_OF_DOUBT);

  const shownHP = heroOf(run).hp;
  const fights = visits.filter(({ foes }) => foes.length > 0).length;
  const isLast = visits.length === rooms;
  const past: DelveTerm[] = [
    { factor: 'way', value: 1, amounts: [cleared.length, rooms] },
    {
      factor: 'depth',
      weight: depth < rules.usualDepth ? 'gentler' : 'harder',
      value: rules.usualDepth - depth,
      amounts: [depth, rules.depths.length],
    },
    {
      factor: 'health',
      value: restedShare(run, hp / hero.maxHP) - USUAL.health,
      amounts: [shownHP, hero.maxHP],
    },
    { factor: 'form', value: Math.log(USUAL.toll / toll), amounts: [lostWith(shownHP), fights] },
    kitTerm(run, cleared.length, done),
  ];
  // As the last fight is played out, all that came before it matters less.
  const terms = isLast ? past.map((term) => ({ ...term, value: term.value * Math.sqrt(1 - done) })) : past;
  return {
    lateness: (cleared.length + done) / rooms,
    terms: fight ? [...terms, fightTerm(run, fight, toll, isLast)] : terms,
  };
}
