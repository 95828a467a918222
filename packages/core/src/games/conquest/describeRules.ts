import { capitalised, counted, listed, percent, withArticle } from '../../grammar.ts';
import { ARCHER, CITY_COVER, IMPROVED_FOOTING, WORKER } from '../../realm/stats.ts';
import { keysOf, sure } from '../../records.ts';
import type { Ruled } from '../Ruleset.ts';
import { ageTitle } from './ages/ages.ts';
import type { ConquestRules, UnitRow } from './rules/Ruleset.ts';
import { rulesOf } from './rules/rulesets.ts';
import { TRAITS } from './units/traits.ts';
import { heroRow, recruitRow, recruitsOf } from './units/units.ts';
import { describeWild } from './wilds/describeWild.ts';
import { wildRulesOf } from './wilds/wilds.ts';

type Topic =
  | 'goal'
  | 'turn'
  | 'glory'
  | 'trials'
  | 'arts'
  | 'units'
  | 'factions'
  | 'heroes'
  | 'lairs'
  | 'wilds'
  | 'orders'
  | 'fog';

type Named = readonly [name: string, row: UnitRow];

/** The first row's number, and those of the rows that differ: "2 (Thief: 3)". */
function usual(rows: readonly Named[], key: keyof UnitRow): string {
  const first = rows[0]?.[1][key];
  const others = rows.flatMap(([name, row]) => (row[key] === first ? [] : `${name}: ${row[key]}`));
  return others.length > 0 ? `${first} (${others.join(', ')})` : `${first}`;
}

function describeSeals({ centreLair: { opens }, lateLairs }: ConquestRules): string {
  if (lateLairs === opens) return `The centre lair and the pair on the flanks open in round ${opens}.`;
  return `The centre lair opens in round ${opens}${lateLairs ? `, and the pair on the flanks in round ${lateLairs}` : ''}.`;
}

/** The rules of an edition with ages, as paragraphs by topic. Those of `turn` are its steps, in order. */
export function describeRules(ruled: Ruled): Record<Topic, readonly string[]> {
  const rules = rulesOf(ruled);
  const { gold, glory, start, lastRound, heroReturn, overreach } = rules;
  const ages = sure(rules.ages, 'ages in these rules');
  const wilds = wildRulesOf(ruled);
  const recruits = recruitsOf(ruled).map((kind): Named => [TRAITS[kind].title, recruitRow(ruled, kind)]);
  const heroes = keysOf(rules.heroes).map((kind): Named => [capitalised(kind), heroRow(ruled, kind)]);
  const soldiers = recruits.filter(([, { upkeep }]) => upkeep > 0);
  const firstUnits = start.units.map(({ kind }) => withArticle(kind === 'hero' ? kind : TRAITS[kind].title));
  const worths = ages.list.map(({ worth }, index) => `× ${worth} in the ${ageTitle(ruled, index + 1)}`);
  const lastAge = ageTitle(ruled, ages.list.length);

  return {
    goal: [
      `A match is ${ages.list.length} ages of ${ages.rounds} rounds, and the most glory after round ${lastRound} wins. Equal glory is a draw. You win sooner by having military on the enemy capital when ${rules.siegeTurns} of your turns in a row begin, or by a lead of ${ages.decisiveLead} when the ${ageTitle(ruled, ages.list.length - 1)} ends.`,
      `Each player picks a faction and a hero, unseen, and starts with ${listed(['a capital', ...firstUnits, `${start.gold} gold`])}. The dice choose who goes first, and the other has ${start.secondPlayerGold} more gold.`,
    ],
    turn: [
      'Enemy cities and shrines under your military become yours.',
      `You collect ${gold.capital} gold from the capital, ${gold.city} from each other city, and from each improved tile on or next to a city ${gold.plains} (plains), ${gold.forest} (forest) or ${gold.hills} (hills). Your shrines give glory. A tile under enemy military, a raider or the Dragon yields nothing.`,
      `Each soldier costs ${usual(soldiers, 'upkeep')}${overreach ? `, and each beyond ${overreach.soldiers} costs ${overreach.upkeep} more` : ''}. If you cannot pay, the newest deserts.`,
      'Each unit may move and then act, and you may learn one art. Each city may recruit one unit, which takes orders from the next turn. A city cannot if it was founded or taken this turn or is occupied, but an occupied capital recruits onto a tile beside it.',
      `Units that did nothing regain ${usual(recruits, 'rest')} HP, and a hero ${usual(heroes, 'rest')}.`,
    ],
    glory: [
      `Cities give gold, not glory. You gain ${glory.shrine} glory a turn for each shrine, ${glory.kill} for each enemy soldier or hero that you kill, and ${glory.fallenHero} whenever the enemy’s hero falls. Monsters and trials give more.`,
      `Glory grows with the ages: it is ${listed(worths)}. Only the Dragon’s and a faction’s bonus stay as they are.`,
    ],
    trials: [
      `Each age has ${counted(ages.trialsEach, 'trial')}, drawn by the dice and shown an age ahead. None comes twice. When the age ends, the higher score in each wins ${ages.prize} glory, times the age’s worth. A tie shares it, unless neither has scored.`,
    ],
    arts: [
      `Arts are bought with gold, one a turn, from their age on, and last for the match.${rules.catchUp ? ` The side that is behind in glory pays ${percent(rules.catchUp)} less for an art that the leader has.` : ''}`,
    ],
    units: [
      `A Settler founds a city at least ${rules.citySpacing} steps from any other, not on a shrine or under enemy military. It costs ${rules.units.settler.surcharge} more for each Settler and each city but the capital that you have. A Worker improves ${WORKER.jobs} tiles. An Archer has ${ARCHER.arrows} arrows and takes a turn to reload. Any unit but the hero may be disbanded.`,
      'Units step as a chess king does, but three steps do not reach the corners of their square. Entering a forest ends a move, and water, mountains and monsters block the way. Any number of units share a tile, but military cannot join enemy military.',
      `Attacks on the map never miss, and nobody strikes back. They hit the weakest enemy on the tile: ${percent(IMPROVED_FOOTING - 1)} harder from an improved tile, ${percent(1 - CITY_COVER)} softer against a city, and armor leaves 100 / (100 + armor) of the blow. Counters, arts, gifts and decrees multiply it.`,
    ],
    factions: [
      'Each faction has a bonus, a unit of its own and a decree. You may give your decree once in each age, in any of your turns. One that is not given is lost when the age ends. Decrees and arts count on the map, not inside a lair.',
    ],
    heroes: [
      `A hero has one pool of HP for map and lair. A map skill is ready again after ${rules.skillWait} turns. A fallen hero returns to the capital after ${heroReturn.wait} turns with ${percent(heroReturn.health)} of their HP.`,
      'Each lair that a hero clears earns a choice of gifts, while there are any left. A gift is a technique for lairs and a lasting perk for the map.',
    ],
    lairs: [
      `A hero next to a lair may spend their action on a fight as in the Delve: the dice are rolled first, the monster shows its next move, and you spend each die on an action. It lasts up to ${counted(rules.fight.rounds, 'round')} a turn, and you may withdraw between rounds. The hero leaves with no more HP than they brought.`,
      `The monster keeps its wounds, so the enemy can steal the kill. The slayer’s side gains the spoils, and the lair as a shrine. ${describeSeals(rules)}`,
    ],
    wilds: [
      `When a new age begins, each open lair but the centre’s sends a raider. ${describeWild(ruled, 'gremlin')} Any military can strike it, and the last blow wins its glory.`,
      `In the ${lastAge} the Dragon wakes at the centre. ${describeWild(ruled, 'dragon')} Its hoard of ${wilds.hoard} glory is shared by damage dealt, rounded down. The last blow takes what is left of it, and ${wilds.kinds.dragon.glory} more.`,
      'Each shows its next step a round ahead, and stays where it is if that tile is then taken.',
    ],
    orders: [
      `Undo takes back this turn’s orders, newest first, up to ${rules.undosPerTurn} times a turn. An order that rolled dice or lifted fog is final, and so is all before it.`,
      'A march to a far tile, and a Worker that is left to work, go on from turn to turn. The match keeps them, so they follow you to any device, and the enemy is not shown them.',
    ],
    fog: [
      `Fog is an option. You see ${rules.placeSight} tiles around your cities and shrines, and ${usual([...recruits, ...heroes], 'sight')} around your units, or as far as they can walk or strike. Elsewhere you see no units, and tiles as you last saw them.`,
      'Terrain, lair sites, capitals, raiders and the Dragon are known to all, and so are both sides’ glory, trial scores, arts, gifts and decrees. The enemy’s gold is not, though a raider that is held up or turns aside can give away what stands there. At the end all is shown.',
      `Spectators see everything, so unless both players are bots they watch ${rules.delayRounds} rounds late or only after the end, as the invite says.`,
    ],
  };
}
