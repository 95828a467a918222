import { everyone, type Witness } from '../../Game.ts';
import type { ConquestEvent, Figure } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { lastReversal } from '../orders/undo.ts';
import { enemyOf, type Side, seatOf, type World } from '../state.ts';
import { watched } from './sight.ts';

type Rule<E> = (event: E, before: World, after: World) => Witness;

/** A side sees its own doings. Under fog the enemy sees them only if it watched every tile involved. */
function inSight(side: Side, tiles: readonly Coord[], before: World, after: World): Witness {
  return !after.fog || tiles.every((at) => watched(enemyOf(side), at, before, after))
    ? 'everyone'
    : seatOf(side);
}

const atUnit: Rule<{ unit: Figure }> = ({ unit }, ...worlds) => inSight(unit.side, [unit.at], ...worlds);
const atTile: Rule<{ side: Side; at: Coord }> = ({ side, at }, ...worlds) => inSight(side, [at], ...worlds);
const atBoth: Rule<{ unit: Figure; at: Coord }> = ({ unit, at }, ...worlds) =>
  inSight(unit.side, [unit.at, at], ...worlds);
/** These tell of gold, which fog hides. */
const ownerOnly: Rule<{ side: Side }> = ({ side }, _, { fog }) => (fog ? seatOf(side) : 'everyone');

export const WITNESSES: { readonly [K in ConquestEvent['type']]: Rule<ConquestEvent & { type: K }> } = {
  turnBegan: everyone,
  lairOpened: everyone,
  besieged: everyone,
  learned: everyone,
  decreed: everyone,
  grew: everyone,
  ageBegan: everyone,
  trialsDrawn: everyone,
  trialJudged: everyone,
  wildCame: everyone,
  wildMoved: everyone,
  breathed: everyone,
  wildSlain: everyone,
  plundered: ownerOnly,
  mauled: atUnit,
  hunted: atUnit,
  fed: atUnit,
  sacrificed: atUnit,
  pillaged: atUnit,
  diced: atBoth,
  withdrew: atBoth,
  // Only a Catapult reaches further than its victim sees, and its shot gives it away.
  struck: everyone,
  earned: ownerOnly,
  rewarded: ownerOnly,
  cityTaken: atTile,
  shrineTaken: atTile,
  heroSkill: atUnit,
  mended: atUnit,
  rested: atUnit,
  founded: atUnit,
  recruited: atUnit,
  improved: atUnit,
  reloaded: atUnit,
  killed: atUnit,
  retired: atUnit,
  disbanded: atUnit,
  deserted: atUnit,
  heroReturned: atUnit,
  shotWide: atBoth,
  fightBegan: atBoth,
  fought: atBoth,
  moved: ({ unit, to }, ...worlds) => inSight(unit.side, [unit.at, to], ...worlds),
  undone: ({ side }, before) => (lastReversal(before).seen ? 'everyone' : seatOf(side)),
};

export function isSeenByAll(event: ConquestEvent, before: World, after: World): boolean {
  // The table is keyed by type, which the compiler cannot tie back to this very event.
  return (WITNESSES[event.type] as Rule<ConquestEvent>)(event, before, after) === 'everyone';
}
