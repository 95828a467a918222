import {
  costOfEnding,
  describeIntent,
  endRound,
  intentOf,
  loadoutOf,
  spendDie,
  startFight,
  whyNotSpend,
} from '../../src/fight/index.ts';
import { castAfter, narrateFight } from '../../src/fight/words/narrateFight.ts';
import { delveRulesOf, depthOf } from '../../src/games/delve/index.ts';

export const rules = delveRulesOf({}).fight;

/** Gives the listed faces, and then 3s. */
function facesOf(faces) {
  return { between: () => faces.shift() ?? 3 };
}

/**
 * A fight at the usual depth. `dice` are rolled in order, and `own` and `foes` change the fighters as they begin.
 * A monster's `intends` moves it to that place in its pattern.
 */
export function fightOf({
  hero = 'warrior',
  knows = [],
  sharpened = [],
  relics = [],
  dice = [],
  against,
  own,
  foes = [],
  round = 1,
}) {
  const { hp } = rules.heroes[hero];
  const faces = facesOf([...dice]);
  const kit = { techniques: knows, sharpened, relics };
  const encounter = { foes: against, lot: 0, hardship: depthOf({ depth: 2 }) };
  const began = startFight(rules, { kind: hero, name: 'Ada', hp, maxHP: hp, kit }, encounter, faces);
  let cast = began.events.reduce(castAfter, { hero: began.fight.hero, own: true, foes: [] });
  let fight = {
    ...began.fight,
    round,
    hero: { ...began.fight.hero, ...own },
    foes: began.fight.foes.map((foe, place) => {
      const { intends, ...changes } = foes[place] ?? {};
      const step = intends
        ? rules.foes[foe.kind].pattern.findIndex(({ title }) => title === intends)
        : foe.step;
      return { ...foe, step, ...changes };
    }),
  };
  let lines = [];
  const follow = (step) => {
    fight = step.fight;
    for (const event of step.events) {
      cast = castAfter(cast, event);
      lines.push(narrateFight(rules, event, cast));
    }
  };
  const spendOf = (die, action, target = 0) =>
    loadoutOf(rules, fight.hero).actions.find(({ id }) => id === action)?.aimed
      ? { die, action, target }
      : { die, action };

  const table = {
    get state() {
      return fight;
    },
    whyNot: (...spend) => whyNotSpend(rules, fight, spendOf(...spend)),
    spend(...spend) {
      const reason = table.whyNot(...spend);
      if (reason) throw new Error(`That spend is refused: ${reason}.`);
      follow(spendDie(rules, fight, spendOf(...spend), faces));
      return table;
    },
    end() {
      follow(endRound(rules, fight, faces));
      return table;
    },
    cost: () => costOfEnding(rules, fight),
    intent: (place = 0) => describeIntent(rules, intentOf(rules, fight, fight.foes[place])),
    /** What has been told since it was last asked, a line for each event. */
    log() {
      const told = lines.filter(Boolean).join('\n');
      lines = [];
      return `\n${told}\n`;
    },
  };
  return table;
}
