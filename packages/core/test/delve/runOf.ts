import { delveRulesOf, playDelveOrder, startRun } from '../../src/games/delve/index.ts';
import { FairDice } from '../../src/index.ts';

export const rules = delveRulesOf({});

/** A new run, with `hero`, its `kit` and any other field changed. */
export function runOf({ kind = 'warrior', hero, kit, seed = '00', sharedSeed, depth = 2, ...changes } = {}) {
  const dice = new FairDice(seed);
  const begun = startRun(rules, { depth }, { hero: kind, name: 'Ada' }, dice, sharedSeed).run;
  const table = {
    run: { ...begun, ...changes, hero: { ...begun.hero, ...hero, kit: { ...begun.hero.kit, ...kit } } },
    /** Gives the refusal's code, if there is one. */
    give(type, fields) {
      const played = playDelveOrder(table.run, { type, ...fields }, dice);
      if (played.ok) Object.assign(table, { run: played.state, events: played.events });
      return played.code;
    },
    /** Puts a room of this kind behind the first door, and enters it. */
    enter(kind, foes = []) {
      table.run = {
        ...table.run,
        visits: [],
        map: [[{ kind, foes, doors: [0] }], ...table.run.map.slice(1)],
      };
      table.give('enter', { lane: 0 });
      return table;
    },
    /** Changes the fight as if it had been rolled so. */
    rig(change) {
      const fight = { ...table.run.stage.fight, ...change(table.run.stage.fight) };
      table.run = { ...table.run, stage: { ...table.run.stage, fight, rolled: fight } };
      return table;
    },
    /** Ends the fight with one blow. */
    win() {
      table.rig(({ foes }) => ({
        dice: [6],
        foes: foes.map((foe, place) => ({ ...foe, hp: Number(place === 0), blows: 1 })),
      }));
      table.give('spend', { die: 6, action: 'attack', target: 0 });
      return table;
    },
    take: (type, action) =>
      table.give('take', { offer: table.run.stage.offers.findIndex((each) => each.type === type), action }),
  };
  return table;
}
