import { test } from 'vitest';
import { describeAction, describeFaces, plainActionOf } from '../src/fight/index.ts';
import { describeTrial, TRIAL_TITLES } from '../src/games/conquest/ages/index.ts';
import { describeArt, describeDecree, describePerk, describeUnit } from '../src/games/conquest/arts/index.ts';
import { describeBonus } from '../src/games/conquest/economy/index.ts';
import { describeRules, lairHP, TRIALS } from '../src/games/conquest/index.ts';
import { describeMapSkill } from '../src/games/conquest/orders/index.ts';
import { TRAITS } from '../src/games/conquest/units/index.ts';
import { capitalised, RULESETS } from '../src/index.ts';
import { expectSections, table } from './docTables.ts';

const [first] = RULESETS.conquest;
const rules = RULESETS.conquest.at(-1);
const ruled = { rules: rules.version };
const { ages, arts, forays } = rules;
const text = describeRules(ruled);

const topic = (name, ...tables) => [...text[name], ...tables].join('\n\n');
const rowsOf = (record, cellsOf) => Object.entries(record).map(([kind, row]) => cellsOf(kind, row));
const NUMBERS = ['HP', 'Moves', 'Attack', 'Range', 'Armor'];
const numbersOf = ({ hp, moves, attack, range, armor }) => [
  hp,
  moves,
  attack || '',
  range || '',
  armor || '',
];
const needsOf = ({ needs, faction }) => arts[needs]?.title ?? capitalised(faction ?? '');
const agesWith = (kind) => ages.list.flatMap(({ title, trials }) => (trials.includes(kind) ? title : []));
const ownUnitOf = (faction) => Object.keys(rules.units).find((kind) => rules.units[kind].faction === faction);

function giftRows(hero, offers) {
  return offers.flatMap((offer, level) =>
    offer.map(({ technique, perk }, place) => {
      const action = plainActionOf(forays.cards, hero, technique);
      return [
        level + place === 0 ? `**${capitalised(hero)}**` : '',
        level + 1,
        action.title,
        describePerk(perk),
        describeFaces(action.faces),
        describeAction(forays.cards, action),
      ];
    }),
  );
}

const heroes = (ruleset) =>
  table(
    ['Hero', ...NUMBERS, 'Skill on the map'],
    rowsOf(ruleset.heroes, (kind, row) => [
      capitalised(kind),
      ...numbersOf(row),
      describeMapSkill(row.skill),
    ]),
  );

const SECTIONS = {
  goal: topic('goal'),
  turn: text.turn.map((step, index) => `${index + 1}. ${step}`).join('\n'),
  glory: topic('glory'),
  trials: topic(
    'trials',
    table(
      ['Trial', 'Ages', 'Scoring'],
      TRIALS.filter((kind) => agesWith(kind).length > 0).map((kind) => [
        TRIAL_TITLES[kind],
        agesWith(kind).join(', '),
        describeTrial(kind),
      ]),
    ),
  ),
  arts: topic(
    'arts',
    table(
      ['Art', 'Age', 'Cost', 'Effect'],
      rowsOf(arts, (art, { title, age, cost }) => [
        title,
        ages.list[age - 1].title,
        cost,
        describeArt(ruled, art),
      ]),
    ),
  ),
  units: topic(
    'units',
    table(
      ['Unit', 'Needs', 'Cost', ...NUMBERS, 'Counters and traits'],
      rowsOf(rules.units, (kind, row) => [
        TRAITS[kind].title,
        needsOf(row),
        row.cost,
        ...numbersOf(row),
        describeUnit(ruled, kind),
      ]),
    ),
  ),
  factions: topic(
    'factions',
    table(
      ['Faction', 'Bonus', 'Own unit', 'Decree'],
      rowsOf(rules.decrees, (kind, decree) => [
        capitalised(kind),
        describeBonus(kind, ruled),
        TRAITS[ownUnitOf(kind)].title,
        `**${decree.title}.** ${describeDecree(decree)}`,
      ]),
    ),
  ),
  heroes: topic(
    'heroes',
    heroes(rules),
    table(
      ['Hero', 'Lair', 'Gift', 'On the map', 'Takes', 'In a lair'],
      rowsOf(forays.gifts, giftRows).flat(),
    ),
  ),
  lairs: topic(
    'lairs',
    table(
      ['Monster', 'HP', 'Gold', 'Glory'],
      rowsOf(rules.lairs, (kind, { gold, glory }) => [capitalised(kind), lairHP(ruled, kind), gold, glory]),
    ),
  ),
  wilds: topic(
    'wilds',
    table(
      ['On the map', 'HP', 'Moves', 'Attack', 'Glory for the last blow'],
      rowsOf(rules.wilds.kinds, (kind, row) => [capitalised(kind), row.hp, row.moves, row.attack, row.glory]),
    ),
  ),
  orders: topic('orders'),
  fog: topic('fog'),
  first: [
    table(
      ['Rule', 'In the first edition'],
      [
        [
          'Winning',
          `End a round ahead with ${rowsOf(first.gloryGoal, (size, goal) => `${goal} glory on the ${size} map`).join(', ')}; take the capital; or lead after round ${first.lastRound}`,
        ],
        [
          'Glory',
          `${first.glory.city} a turn for each city but the capital, ${first.glory.shrine} for each shrine, and ${first.glory.fallenHero} when the enemy’s hero falls`,
        ],
        [
          'Gold',
          `${first.start.gold} to start and ${first.start.secondPlayerGold} more for the second player; ${first.gold.capital} a turn from the capital and ${first.gold.city} from each other city`,
        ],
        ['Units', rowsOf(first.units, (kind, { cost }) => `${TRAITS[kind].title} ${cost} gold`).join(', ')],
        [
          'Lairs',
          `A battle as in a Hunt, for at most ${first.fight.rounds} rounds a turn. Only the centre is sealed, until round ${first.centreLair.opens}.`,
        ],
        [
          'Spoils',
          rowsOf(
            first.lairs,
            (kind, { gold, glory }) => `${capitalised(kind)} ${gold} gold and ${glory} glory`,
          ).join(', '),
        ],
        ...rowsOf(first.factions, (kind) => [capitalised(kind), describeBonus(kind, { rules: 1 })]),
      ],
    ),
    heroes(first),
  ].join('\n\n'),
};

test('docs/conquest.md has the newest ruleset’s rules and numbers (`pnpm docs:conquest` writes them)', () =>
  expectSections('conquest.md', SECTIONS));
