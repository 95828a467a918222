import { ANY, from, guard, strike } from '../../src/fight/cards/shorthand.ts';
import { UNTOUCHED } from '../../src/fight/fighters.ts';
import { narrateDuel, poolDuel } from '../../src/games/duel/pool/index.ts';
import { scriptedDice } from '../scriptedDice.ts';

const NAMES = ['Ada', 'Bob'];
const KINDS = ['warrior', 'thief'];

export const card = (title, effects, more) => ({ title, faces: ANY, effects, ...more });

const heroWith = (skill = card('Skill', [strike(1)])) => ({
  hp: 100,
  attack: card('Attack', [strike(0, { per: 'die', rate: 10 })], { faces: from(2) }),
  guard: card('Guard', [guard(0, { per: 'die', rate: 5 })]),
  skill,
});

/** Round numbers, which no tuning of a real ruleset changes. */
export const SMALL_RULES = {
  version: 2,
  clock: { choices: [20], usual: 20, abandonedAfter: 1 },
  heroes: { warrior: heroWith(), thief: heroWith() },
  techniques: Object.fromEntries(
    ['Sunder', 'Bash', 'Cleave', 'Roar', 'Kindle', 'Parry', 'Focus'].map((title) => [
      title.toLowerCase(),
      card(title, [strike(5)], { faces: [1, 2] }),
    ]),
  ),
  boutsToWin: 2,
  pool: 4,
  laidOut: 3,
  secondGuard: 7,
  lastPool: 3,
  draftTime: 0,
};

/** Dice that give the listed results, and from then on the lowest that they can. */
function rolling(script) {
  const dice = scriptedDice(...script);
  return { between: (min, max) => (dice.unused.length > 0 ? dice.between(min, max) : min) };
}

/** A Duel that is played through its `Game`. An order gives its lines, or the code of its refusal. */
function tableAt(rules, { state, events = [] }, dice) {
  const game = poolDuel(rules);
  const tell = (told) => told.map((event) => narrateDuel(rules, state, event, (seat) => NAMES[seat]));
  const give = (order) => {
    const played = game.play(state, order, dice);
    if (!played.ok) return played.code;
    state = played.state;
    return tell(played.events);
  };
  return {
    game,
    opening: tell(events),
    take: (die, action) => give({ type: 'take', die, action }),
    draft: (technique) => give({ type: 'draft', technique }),
    get state() {
      return state;
    },
    get ada() {
      return state.heroes[0];
    },
    get bob() {
      return state.heroes[1];
    },
    get onTurn() {
      return NAMES[state.active];
    },
  };
}

/** In the first pool, with Ada to take. `ada` and `bob` change the heroes, and may give each a `skill` card. */
export function duelOf({ ada = {}, bob = {}, rules: changes, rolls = [], ...position }) {
  const rules = {
    ...SMALL_RULES,
    heroes: { warrior: heroWith(ada.skill), thief: heroWith(bob.skill) },
    ...changes,
  };
  const heroes = [ada, bob].map(({ skill: _, ...hero }, seat) => ({
    kind: KINDS[seat],
    name: NAMES[seat],
    hp: 100,
    maxHP: 100,
    techniques: [],
    spent: [],
    bouts: 0,
    ...UNTOUCHED,
    ...hero,
  }));
  const state = {
    rules: 2,
    heroes: { ...heroes },
    bout: 1,
    offer: [],
    pool: 1,
    banked: [],
    opener: 0,
    turn: 3,
    active: 0,
    ...position,
  };
  return tableAt(rules, { state }, rolling(rolls));
}

/** At its first draft. */
export function newDuel({ starter, rolls = [] }) {
  const dice = rolling(rolls);
  const picks = KINDS.map((hero, seat) => ({ hero, name: NAMES[seat] }));
  return tableAt(SMALL_RULES, poolDuel(SMALL_RULES).start({}, picks, dice, starter), dice);
}
