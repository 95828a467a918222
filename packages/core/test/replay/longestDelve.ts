import { foreseeSpend, legalSpends } from '../../src/fight/index.ts';
import { delveRulesOf, legalOrders, pathOf } from '../../src/games/delve/index.ts';
import { playedFile } from './playedFile.ts';

const { fight: rules, undosPerFight } = delveRulesOf({});
const most = (list, worthOf) => list.map((each) => [worthOf(each), each]).sort(([a], [b]) => b - a)[0]?.[1];
const healthOf = ({ foes }) => foes.reduce((sum, { hp }) => sum + hp, 0);

/** Spends every die on what makes most events, takes back as many as it may, and wins in the last round. */
function stall({ fight, rolled, undos }) {
  if (undos < undosPerFight && fight.spent.length > rolled.spent.length) return { type: 'undo' };
  const tries = legalSpends(rules, fight).map((spend) => ({ spend, ...foreseeSpend(rules, fight, spend) }));
  const chosen =
    fight.round === rules.lastRound
      ? most(tries, (each) => -healthOf(each.fight))
      : most(tries, ({ events }) => events.length);
  return chosen ? { type: 'spend', ...chosen.spend } : { type: 'endRound' };
}

function choose(run) {
  const { stage, map } = run;
  if (stage.type === 'fight') return stall(stage);
  const orders = legalOrders(run).filter(({ type }) => type !== 'giveUp' && type !== 'hint');
  if (stage.type !== 'doors') return orders[0];
  return most(orders, ({ lane }) => map[pathOf(run).length][lane].foes.length);
}

/** Nobody falls before the last round, in which the monsters are all but dead. No legal run is as sturdy. */
function propped(match) {
  const { stage } = match.game ?? {};
  if (stage?.type !== 'fight' || match.outcome || stage.fight.spent.length > 0) return match;
  const { fight } = stage;
  const last = fight.round === rules.lastRound;
  const foes = fight.foes.map((foe, place) => ({
    ...foe,
    maxHP: 9999,
    guard: 0,
    hp: last ? Number(place === 0) : foe.hp && 9999,
    burning: last ? 1 : foe.burning,
  }));
  const hero = { ...fight.hero, maxHP: 9999, hp: last ? match.game.hero.maxHP : 9999 };
  const sturdy = { ...fight, foes, hero };
  return { ...match, game: { ...match.game, stage: { ...stage, fight: sturdy, rolled: sturdy } } };
}

/** More than any Delve can be: each fight lasts to its last round with every monster standing, and uses every undo. */
export function longestDelve(hero = 'thief', seed = '07') {
  return playedFile('delve', { options: { depth: 1 }, heroes: [hero], seed, choose, alter: propped });
}
