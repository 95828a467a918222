import { delveRulesOf, depthOf, heroOf, pathOf, type Run, roomsPerFloor } from '@lairlands/core/delve';
import type { Fight, FoeKind } from '@lairlands/core/fight';
import { type Reading, sum, type Term } from '../model.ts';

export type DelveFactor = 'way' | 'depth' | 'health' | 'form' | 'kit' | 'peril' | 'lastFight';

/** What is usual in the runs that were fitted. A term says how far a run is above or below it. */
const USUAL = { health: 0.85, toll: 0.06, cardsPerRoom: 0.65 };
/** As if monsters with this many HP had already been fought at the usual toll. */
const BENEFIT_OF_DOUBT = 300;

function healthOf(run: Run, foes: readonly FoeKind[]): number {
  return depthOf(run).health * sum(foes, (kind) => delveRulesOf(run).fight.foes[kind].hp);
}

function leftOf({ foes }: Fight): number {
  return sum(foes, ({ hp }) => hp);
}

/** The share of its HP that a hero would have after the stairs or the camp that lie just ahead. */
function restedShare(run: Run, share: number): number {
  const rules = delveRulesOf(run);
  const row = pathOf(run).length;
  const isDeciding = run.stage.type === 'camp' && run.stage.picks > 0;
  const isLastFloor = run.floor === rules.floors.length - 1;
  if (row === roomsPerFloor(rules)) return isLastFloor ? share : share + (1 - share) * rules.stairs.rest;
  return row < rules.rows.length || isDeciding ? share + (1 - share) * depthOf(run).rest : share;
}

/** A fight is read as it stood at its last roll, so that no spend or undo moves the chance or shows a better one. */
export function readRun(run: Run): Reading<DelveFactor> {
  const rules = delveRulesOf(run);
  const { stage, visits, depth } = run;
  const fight = stage.type === 'fight' ? stage.rolled : undefined;
  const { hp, maxHP } = fight?.hero ?? run.hero;
  const rooms = rules.floors.length * roomsPerFloor(rules);
  const cleared = fight ? visits.slice(0, -1) : visits;

  const faced = fight ? sum(fight.foes, (foe) => foe.maxHP) : 1;
  const left = fight ? leftOf(fight) : 0;
  const done = fight ? 1 - left / faced : 0;
  const lostBefore = sum(cleared, (visit) => visit.lost);
  const lostNow = fight ? Math.max(0, run.hero.hp - hp) : 0;
  const slain = sum(cleared, ({ foes }) => healthOf(run, foes)) + done * faced;
  // The hero's HP that each HP of the monsters has cost.
  const toll = (lostBefore + lostNow + USUAL.toll * BENEFIT_OF_DOUBT) / (slain + BENEFIT_OF_DOUBT);

  const { techniques, relics, sharpened } = run.hero.kit;
  const unpicked = stage.type === 'hoard' ? stage.picks : 0;
  const cards = techniques.length + relics.length + sharpened.length + unpicked;
  const now = heroOf(run);
  const race = [now.hp, stage.type === 'fight' ? leftOf(stage.fight) : 0];
  const terms: Term<DelveFactor>[] = [
    { factor: 'way', value: 1, amounts: [cleared.length, rooms] },
    {
      factor: 'depth',
      weight: `depth ${depth}`,
      value: Math.sign(rules.usualDepth - depth),
      amounts: [depth, rules.depths.length],
    },
    { factor: 'health', value: restedShare(run, hp / maxHP) - USUAL.health, amounts: [now.hp, maxHP] },
    {
      factor: 'form',
      value: Math.log(USUAL.toll / toll),
      amounts: [
        lostBefore + Math.max(0, run.hero.hp - now.hp),
        visits.filter(({ foes }) => foes.length).length,
      ],
    },
    {
      factor: 'kit',
      value: cards - USUAL.cardsPerRoom * cleared.length,
      amounts: [techniques.length, relics.length, sharpened.length],
    },
    { factor: 'peril', value: fight ? -Math.log1p((toll * left) / hp) : 0, amounts: race },
  ];
  if (fight && visits.length === rooms)
    terms.push({
      factor: 'lastFight',
      value: Math.log((hp / run.hero.hp + 0.1) / (1.1 - done)),
      amounts: race,
    });
  return { lateness: (cleared.length + done) / rooms, terms };
}
