import { type Dice, oneOf, shuffled } from '../../dice/Dice.ts';
import { FairDice } from '../../dice/FairDice.ts';
import type { FoeKind } from '../../fight/kinds.ts';
import { sure } from '../../records.ts';
import type { Room, RoomKind, Run, TrueRun } from './Run.ts';
import type { DelveRules, Floor } from './rules/Ruleset.ts';
import { delveRulesOf } from './rules/rulesets.ts';

export function roomsPerFloor({ rows }: DelveRules): number {
  return rows.length + 1;
}

/** Every kind of monster in a floor's rooms, its boss last. */
export function foesOn({ opening, bands, hard, boss }: Floor): FoeKind[] {
  return [...new Set([...opening, ...bands, ...hard, boss].flat())];
}

/** The lanes that were taken on this floor, row by row. */
export function pathOf(run: Run): number[] {
  return run.visits.slice(run.floor * roomsPerFloor(delveRulesOf(run))).map(({ lane }) => lane);
}

/** The lanes of the next row that can be entered. */
export function doorsOf(run: Run): readonly number[] {
  const path = pathOf(run);
  const last = path.at(-1);
  if (last === undefined) return sure(run.map[0], 'a first row').map((_, lane) => lane);
  return run.map[path.length - 1]?.[last]?.doors ?? [];
}

/** The dice that lay out one part of the dungeon. In a shared one they hang on the place alone, not on the run. */
export function layoutDice(run: TrueRun, own: Dice, part: string): Dice {
  if (run.sharedSeed === undefined) return own;
  const path = pathOf(run);
  return new FairDice(run.sharedSeed, [run.floor, path.length, path.at(-1) ?? 0, part].map(String));
}

/** Between each two neighbouring lanes, one way crosses over, so that no two ways meet. */
function doorsFor(lanes: number, dice: Dice): number[][] {
  const doors = Array.from({ length: lanes }, (_, lane) => [lane]);
  for (let lane = 1; lane < lanes; lane++) {
    if (dice.chance(0.5)) doors[lane - 1]?.push(lane);
    else doors[lane]?.unshift(lane - 1);
  }
  return doors;
}

/** Deals bands without repeating one until all have been dealt. */
function dealer(bands: Floor['bands'], dice: Dice): () => readonly FoeKind[] {
  const deck = shuffled(dice, bands);
  let dealt = 0;
  return () => sure(deck[dealt++ % deck.length], 'a band');
}

export function layOutFloor(rules: DelveRules, floor: Floor, dice: Dice): Room[][] {
  const [opening, band, hard] = [
    dealer(floor.opening, dice),
    dealer(floor.bands, dice),
    dealer(floor.hard, dice),
  ];
  const foesOf = (kind: RoomKind, row: number): readonly FoeKind[] => {
    if (kind === 'fight') return row === 0 ? opening() : band();
    return kind === 'hard' ? hard() : [];
  };
  const rows = rules.rows.map((choices, row) => {
    const kinds = shuffled(dice, oneOf(dice, choices));
    const doors = row + 1 < rules.rows.length ? doorsFor(kinds.length, dice) : [];
    return kinds.map((kind, lane) => ({ kind, foes: foesOf(kind, row), doors: doors[lane] ?? [0] }));
  });
  return [...rows, [{ kind: 'boss', foes: floor.boss, doors: [] }]];
}
