import { delveRulesOf, depthOf, doorsOf, pathOf, type Room, type Run } from '@lairlands/core/delve';
import type { Power } from '@lairlands/core/fight';
import { costOf, strengthOf } from './strength.ts';

/** A hero as a plan of the way ahead sees one. */
interface Shape {
  readonly hp: number;
  readonly maxHP: number;
  readonly gold: number;
  readonly strength: number;
  readonly freeSlots: number;
}

// The strength that each of these is expected to bring.
const NEW_TECHNIQUE = 0.12;
const BETTER_TECHNIQUE = 0.025;
const RELIC = 0.09;
const SHARPENING = 0.09;
const BARGAIN = 0.03;
const GOLD = 0.0011;
const MOST_SPENT = 210;

function changed(
  { maxHP, strength, freeSlots }: Shape,
  hp: number,
  gold: number,
  gain: number,
  learned = 0,
): Shape {
  return { hp, maxHP, gold, strength: strength + gain, freeSlots: freeSlots - learned };
}

/** The logarithm of the chance to live through a fight, whose cost is spread about `cost`. */
function safety(hp: number, cost: number): number {
  return -Math.log1p(Math.exp((cost - hp) / (0.3 * cost + 6)));
}

/** The logarithm of the chance to win, roughly, on the best way through the map and then through usual floors. */
export function prospectsOf(run: Run, lanes: readonly number[] = doorsOf(run)): number {
  const rules = delveRulesOf(run);
  const { kind, kit, hp, maxHP } = run.hero;
  const { force, health, rest } = depthOf(run);
  const has = (power: Power['type']): boolean =>
    kit.relics.some((id) => rules.fight.relics[id].power.type === power);
  const campsTwice = has('campsTwice');
  const spare = has('revives') ? 25 : 0;
  const sharpLearning = has('learnsSharp') ? 0.04 : 0;

  const through = (
    room: Pick<Room, 'kind' | 'foes'>,
    shape: Shape,
    then: (shape: Shape) => number,
  ): number => {
    const stronger = (gain: number, from = shape): Shape => changed(from, from.hp, from.gold, gain);
    if (room.kind === 'shrine') return then(stronger(BARGAIN));
    if (room.kind === 'trader')
      return then(changed(shape, shape.hp, 0, GOLD * Math.min(shape.gold, MOST_SPENT)));
    if (room.kind === 'camp') {
      const rested = changed(shape, Math.min(shape.maxHP, shape.hp + rest * shape.maxHP), shape.gold, 0);
      return campsTwice
        ? then(stronger(SHARPENING, rested))
        : Math.max(then(rested), then(stronger(SHARPENING)));
    }
    const cost = force * health * costOf(kind, shape.strength, room.foes);
    const learned = (shape.freeSlots > 0 ? NEW_TECHNIQUE : BETTER_TECHNIQUE) + sharpLearning / 2;
    const gain = learned + (room.kind === 'fight' ? 0 : RELIC);
    const after = changed(shape, Math.max(8, shape.hp - cost), shape.gold + rules.gold[room.kind], gain, 1);
    return safety(shape.hp + spare, cost) + then(after);
  };

  const below = (floor: number, above: Shape): number => {
    const { opening, bands, boss } = rules.floors[floor] ?? {};
    if (!opening || !bands || !boss) return 0;
    const full = above.maxHP + rules.stairs.maxHP;
    const hp = above.hp + rules.stairs.rest * (full - above.hp);
    const rooms = [
      ...[opening[0], bands[0], bands[1]].map((foes = []) => ({ kind: 'fight', foes }) as const),
      { kind: 'camp', foes: [] } as const,
      { kind: 'boss', foes: boss } as const,
    ];
    const from = (index: number, shape: Shape): number => {
      const room = rooms[index];
      return room ? through(room, shape, (next) => from(index + 1, next)) : below(floor + 1, shape);
    };
    // Gold that is carried down may or may not meet a trader.
    return from(0, {
      ...above,
      hp,
      maxHP: full,
      gold: 0,
      strength: above.strength + (GOLD / 2) * above.gold,
    });
  };

  const onward = (row: number, doors: readonly number[], shape: Shape): number => {
    const rooms = doors.flatMap((lane) => run.map[row]?.[lane] ?? []);
    if (rooms.length === 0) return below(run.floor + 1, shape);
    return Math.max(
      ...rooms.map((room) => through(room, shape, (next) => onward(row + 1, room.doors, next))),
    );
  };

  const freeSlots = rules.mostTechniques - kit.techniques.length;
  return onward(pathOf(run).length, lanes, {
    hp,
    maxHP,
    gold: run.gold,
    strength: strengthOf(run.hero),
    freeSlots,
  });
}
