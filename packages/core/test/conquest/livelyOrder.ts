import { stepsBetween } from '../../src/games/conquest/map/index.ts';
import { unitsOf } from '../../src/games/conquest/units/index.ts';
import { gameOf, oneOf } from '../../src/index.ts';

const RARE = ['endTurn', 'endRound', 'withdraw', 'disband', 'undo'];

/** Heroes make for lairs, and the rest for wilds and the middle of the map. */
function towardsTrouble(view, moves, dice) {
  const { unit } = oneOf(dice, moves);
  const goals = Object.keys((view.units[unit].kind === 'hero' ? view.lairs : view.wilds) ?? {});
  const farness = ({ at }) => Math.min(...[...goals, 'f6'].map((goal) => stepsBetween(at, goal)));
  return moves.filter((move) => move.unit === unit).sort((a, b) => farness(a) - farness(b))[0];
}

/** A legal order of the second edition, drawn so that a match soon has fights, forays and standing orders. */
export function livelyOrder(view, dice) {
  const legal = gameOf({ mode: 'conquest', rules: view.rules }).legalOrders(view);
  const ofType = (type) => legal.filter((order) => order.type === type);
  const types = [...new Set(legal.map(({ type }) => type))];
  const lively = types.filter((type) => !RARE.includes(type) || dice.chance(0.1));
  const type = oneOf(dice, lively.length > 0 ? lively : types.slice(-1));
  if (type !== 'move') return oneOf(dice, ofType(type));
  const move = dice.chance(0.7) ? towardsTrouble(view, ofType(type), dice) : oneOf(dice, ofType(type));
  if (dice.chance(0.95)) return move;
  const to = oneOf(dice, unitsOf(view, view.active)).at;
  return { type: 'assign', unit: move.unit, duty: { type: 'march', to } };
}
