import { monsterProfile } from '../../../battle/roster.ts';
import { type Ruled, rulesField } from '../../Ruleset.ts';
import { Draft } from '../Draft.ts';
import { charterCity } from '../orders/act.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { SIDES, type Side } from '../state.ts';
import { beginTurn } from './beginTurn.ts';
import { type ConquestPick, newSide } from './setUp.ts';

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

/** A small position for a first match, in which every basic order is close at hand. */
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
