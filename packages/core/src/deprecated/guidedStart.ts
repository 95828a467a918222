import { monsterProfile } from '../battle/roster.ts';
import { Draft } from '../games/conquest/Draft.ts';
import { charterCity } from '../games/conquest/orders/act.ts';
import { rulesOf } from '../games/conquest/rules/rulesets.ts';
import { SIDES, type Side } from '../games/conquest/state.ts';
import { beginTurn } from '../games/conquest/turns/beginTurn.ts';
import { type ConquestPick, newSide } from '../games/conquest/turns/setUp.ts';
import { type Ruled, rulesField } from '../games/Ruleset.ts';

const TERRAIN = [
  '~~.f..n^n',
  '~....f.n.',
  '.n.....ff',
  'f........',
  'f...~...f',
  '........f',
  'ff.....n.',
  '.n.f....~',
  'n^n..f.~~',
];
const GLORY_GOAL = 15;

/** @deprecated Use `stage`. This is a small position of ruleset 1, in which every basic order is close at hand. */
export function guidedStart(picks: Record<Side, ConquestPick>, ruled: Ruled = {}): Draft {
  const rules = rulesOf(ruled);
  const { names, hitPoints } = monsterProfile('gremlin');
  const draft = new Draft({
    ...rulesField(rules),
    terrain: TERRAIN,
    gloryGoal: GLORY_GOAL,
    round: 1,
    starter: 'blue',
    active: 'blue',
    sides: { blue: newSide(rules, picks.blue, 'c3', true), red: newSide(rules, picks.red, 'g7', false) },
    units: {},
    stacks: {},
    cities: {},
    improved: {},
    lairs: { c7: { monster: { kind: 'gremlin', name: names[0], hp: hitPoints }, opens: 1 } },
    shrines: {},
  });
  for (const side of SIDES) charterCity(draft, side, draft.state.sides[side].capital);
  draft.raise('blue', 'hero', 'c4');
  draft.raise('blue', 'warrior', 'd4');
  draft.raise('blue', 'worker', 'b3');
  draft.raise('blue', 'settler', 'd3');
  draft.raise('red', 'hero', 'h7');
  draft.raise('red', 'archer', 'd6', 0.4);
  beginTurn(draft, 'blue');
  return draft;
}
