import { counted } from '@lairlands/core';
import { type Conquest, type ConquestEvent, rulesOf } from '@lairlands/core/conquest';
import {
  ageOf,
  ageTitle,
  leaderOf,
  prizeOf,
  scoresOn,
  TRIAL_TITLES,
  trialsOf,
  worthOfAge,
} from '@lairlands/core/conquest/ages';
import { artRow, decreeOf, describeDecree } from '@lairlands/core/conquest/arts';
import { isMilitary } from '@lairlands/core/conquest/units';
import { wildRow, wildRulesOf } from '@lairlands/core/conquest/wilds';
import { newest } from '../../settings/newest.ts';
import type { Chapter } from './Chapter.ts';
import { AT_THE_LAIR, CART_AT_THE_GATES, END_OF_AN_AGE, FIRST_TURN, LAST_ROUND } from './positions.ts';
import {
  enemies,
  firstLegal,
  toCitySite,
  toEndTurn,
  toFight,
  toMove,
  toStrike,
  toStrikeWild,
  toWork,
} from './ways.ts';

const NEWEST = newest('conquest');
const RULES = rulesOf(NEWEST);

function isWon(_: ConquestEvent, { outcome }: Conquest): boolean {
  return outcome?.winner === 0;
}

function verdictOn(state: Conquest): string {
  const won = trialsOf(state, 1).filter((trial) => leaderOf(trial) === 'blue');
  return `You won ${counted(won.length, 'trial')}, for ${won.length * prizeOf(state, 1)} glory.`;
}

function inLair(text: string): (state: Conquest) => string {
  return ({ foray }) => (foray ? text : 'The Gremlin keeps its wounds. Send your hero into the lair again.');
}

const FIRST_ORDERS: Chapter = {
  title: 'First orders',
  teaches: 'Move, found, recruit and strike',
  picture: 'pieces/unit-settler-blue',
  position: FIRST_TURN,
  showsCourt: false,
  lessons: [
    {
      title: 'Move',
      text: () => 'You are blue. Select your Settler, the wagon, and then a lit tile with a flag.',
      way: toCitySite,
      isDone: (event) => event.type === 'moved' && event.unit.kind === 'settler',
    },
    {
      title: 'Found a city',
      text: () =>
        'A unit may move and then act. On a flagged tile, choose “Found a city”. Undo takes back a slip.',
      way: (state) => toWork(state, 'settler', toCitySite),
      isDone: ({ type }) => type === 'founded',
    },
    {
      title: 'Improve the land',
      text: () =>
        'Select your Worker and build a mine. Cities, and improved tiles beside them, pay gold each turn.',
      way: (state) => toWork(state, 'worker', () => toMove(state, (at) => !state.improved[at], 'worker')),
      isDone: ({ type }) => type === 'improved',
    },
    {
      title: 'Recruit',
      text: () => 'Select your capital and recruit a Warrior. Each city can recruit one unit a turn.',
      way: (state) => firstLegal(state, (order) => order.type === 'recruit' && order.kind === 'warrior'),
      isDone: ({ type }) => type === 'recruited',
    },
    {
      title: 'Strike',
      text: () => 'Select the marked Warrior, then the red Archer. You see the damage before you commit.',
      way: (state) => {
        const byWarrior = toStrike(state, enemies(state, 'archer'), 'warrior');
        return byWarrior.length > 0 ? byWarrior : toStrike(state, enemies(state, 'archer'));
      },
      isDone: ({ type }) => type === 'struck',
    },
  ],
  moral: `Gold buys things, but glory wins. Killing a soldier gives ${RULES.glory.kill} glory, and there are richer ways.`,
};

const THE_LAIR: Chapter = {
  title: 'The lair',
  teaches: 'A fight with dice, and a gift',
  picture: 'scenery/lair-gremlin',
  position: AT_THE_LAIR,
  showsCourt: false,
  lessons: [
    {
      title: 'Challenge a monster',
      text: ({ sides }) =>
        `Only a hero can enter a lair. Select ${sides.blue.hero.name}, then the Gremlin’s lair.`,
      way: toFight,
      isDone: ({ type }) => type === 'fightBegan',
    },
    {
      title: 'Spend a die',
      text: inLair('The dice are rolled first, and you choose what each does. Take a high die, then Attack.'),
      inForay: 'dice',
      way: toFight,
      isDone: (event) => event.type === 'diced' && event.blow.type === 'spent',
    },
    {
      title: 'Guard',
      text: inLair('The Gremlin shows its next blow. Give a low die to Guard, and it will hurt less.'),
      inForay: 'guard',
      way: (state) => toFight(state, 'guard'),
      isDone: (event) =>
        event.type === 'shrineTaken' || (event.type === 'diced' && event.blow.type === 'guarded'),
    },
    {
      title: 'Slay it',
      text: inLair(
        `Spend every die to slay it. A fight lasts up to ${counted(RULES.fight.rounds, 'round')} a turn.`,
      ),
      inForay: 'dice',
      way: toFight,
      isDone: ({ type }) => type === 'shrineTaken',
    },
    {
      title: 'Choose a gift',
      text: () =>
        'Each lair makes your hero stronger. Choose one of two gifts: each helps in lairs and on the map.',
      way: (state) => firstLegal(state, ({ type }) => type === 'grow'),
      isDone: ({ type }) => type === 'grew',
    },
  ],
  moral: `The lair is your shrine, and gives ${RULES.glory.shrine} glory a turn until an enemy soldier takes it.`,
};

const SPEARS = artRow(NEWEST, 'spears').title;

const ARTS_AND_ARMS: Chapter = {
  title: 'Arts and arms',
  teaches: 'New units, and what beats what',
  picture: 'pieces/unit-spearman-blue',
  position: CART_AT_THE_GATES,
  showsCourt: true,
  lessons: [
    {
      title: 'Learn an art',
      text: () => `A War cart is at your gates, and spears stop horses. Open the arts and learn ${SPEARS}.`,
      control: 'arts',
      way: (state) => firstLegal(state, (order) => order.type === 'learn' && order.art === 'spears'),
      isDone: (event) => event.type === 'learned' && event.art === 'spears',
    },
    {
      title: 'A new unit',
      text: () => `${SPEARS} lets you recruit a Spearman. Select a city and recruit one.`,
      way: (state) => firstLegal(state, (order) => order.type === 'recruit' && order.kind === 'spearman'),
      isDone: (event) => event.type === 'recruited' && event.unit.kind === 'spearman',
    },
    {
      title: 'End your turn',
      text: () => 'A recruit takes orders from the next turn. End this one: your rival here is asleep.',
      control: 'endTurn',
      way: toEndTurn,
      isDone: (event) => event.type === 'turnBegan' && event.side === 'red',
    },
    {
      title: 'Counter it',
      text: () =>
        `Select the Spearman, then the cart. Spearmen counter horsemen, and deal ×${RULES.counters?.spear?.horse} to them.`,
      way: (state) => toStrike(state, enemies(state, 'warCart'), 'spearman'),
      isDone: (event) => event.type === 'struck' && event.unit.kind === 'spearman',
    },
  ],
  moral:
    'Many soldiers counter another kind, so mix your army. You can learn one art a turn, and each age opens more.',
};

const THE_AGES: Chapter = {
  title: 'An age ends',
  teaches: 'Trials, the decree and raiders',
  picture: 'scenery/shrine-blue',
  position: END_OF_AN_AGE,
  showsCourt: true,
  lessons: [
    {
      title: 'Count the glory',
      text: () =>
        'Open the marked panel. It shows where each side’s glory comes from, and who leads the age’s trials.',
      control: 'glory',
    },
    {
      title: 'Win a trial',
      text: (state) =>
        `“${TRIAL_TITLES.highlands}” is level in the age’s last round, with ${prizeOf(state, 1)} glory at stake. Move a soldier onto a hill.`,
      way: (state) =>
        ageOf(state) > 1
          ? []
          : toMove(
              state,
              (at, unit) => isMilitary(unit) && scoresOn(state, 'highlands', 'blue', at),
              'warrior',
            ),
      isDone: (event, state) =>
        event.type === 'moved' && isMilitary(event.unit) && scoresOn(state, 'highlands', 'blue', event.to),
    },
    {
      title: 'Give your decree',
      text: (state) => {
        const decree = decreeOf(state, 'blue');
        return `Each people has a decree, once an age. Use your ${decree?.title}: ${decree && describeDecree(decree)}`;
      },
      control: 'decree',
      way: (state) => firstLegal(state, ({ type }) => type === 'decree'),
      isDone: ({ type }) => type === 'decreed',
    },
    {
      title: 'End the age',
      text: () => 'End your turn. When the round is over, the trials are judged and a new age begins.',
      control: 'endTurn',
      way: toEndTurn,
      isDone: ({ type }) => type === 'ageBegan',
    },
    {
      title: `The ${ageTitle(NEWEST, 2)}`,
      text: (state) =>
        `${verdictOn(state)} Glory counts ×${worthOfAge(state, 2)} in this age, new arts are open, and your decree is ready again.`,
    },
    {
      title: 'Stop the raider',
      text: () =>
        'With each new age, lairs send raiders at the nearest city. Any soldier can strike one: slay it.',
      way: toStrikeWild,
      isDone: ({ type }) => type === 'wildSlain',
    },
  ],
  moral: `In the ${ageTitle(NEWEST, 3)} glory counts ×${worthOfAge(LAST_ROUND)}, so no early lead is safe. Trials are shown an age ahead: plan for them.`,
};

const THE_DRAGON: Chapter = {
  title: 'The Dragon',
  teaches: 'How a match is won',
  picture: 'pieces/dragon-monster',
  position: LAST_ROUND,
  showsCourt: true,
  lessons: [
    {
      title: 'Wound the Dragon',
      text: () =>
        `It wakes in the last age and burns all beside it. Its ${wildRulesOf(NEWEST).hoard} glory is shared by damage dealt. Strike it!`,
      way: toStrikeWild,
      isDone: (event, state) => event.type === 'hunted' || isWon(event, state),
    },
    {
      title: 'The last blow',
      text: () =>
        `This is the last round, and you are behind. The blow that slays it gives ${wildRow(NEWEST, 'dragon').glory} glory more.`,
      way: toStrikeWild,
      isDone: (event, state) => event.type === 'wildSlain' || isWon(event, state),
    },
    {
      title: 'Win',
      text: () => `The most glory after round ${RULES.lastRound} wins, and you lead. End your turn.`,
      control: 'endTurn',
      way: toEndTurn,
      isDone: isWon,
    },
  ],
  moral: `A match is won sooner by holding the enemy capital as ${RULES.siegeTurns} of your turns begin, or by a lead of ${RULES.ages?.decisiveLead} when the ${ageTitle(NEWEST, 2)} ends.`,
};

export const CHAPTERS: readonly [Chapter, ...Chapter[]] = [
  FIRST_ORDERS,
  THE_LAIR,
  ARTS_AND_ARMS,
  THE_AGES,
  THE_DRAGON,
];
