import { capitalised, listed, type Outcome } from '@lairlands/core';
import { type Conquest, SIDES, sideOf } from '@lairlands/core/conquest';
import { trialsOf } from '@lairlands/core/conquest/ages';
import { wordForfeit } from '../phrases.ts';
import { endOf, type Voice } from '../Voice.ts';
import { gloryOf } from './bySide.ts';
import type { BySide, ConquestSaying } from './ConquestSaying.ts';
import { deedsOf } from './deeds.ts';
import { cityAt, namesOf, scoreline } from './names.ts';
import { raceIn, standingsIn } from './race.ts';
import { account, setScene } from './story.ts';
import { threatsIn } from './threats.ts';
import { wordDeed, wordThreat, wordWild } from './wordDeed.ts';
import { titleOf, wordRace } from './wordRace.ts';

/** A margin in glory that one kill or trial could have turned. */
const WHISKER = 10;

function wordOpening(game: Conquest): string[] {
  const [blue, red] = SIDES.map((side) => `${capitalised(side)}’s ${capitalised(game.sides[side].faction)}`);
  const goal = game.gloryGoal
    ? `It is a race to ${game.gloryGoal} glory.`
    : `The first trials are ${listed(trialsOf(game, 1).map(titleOf))}.`;
  return [
    `${blue} against ${red}, and one island. ${goal}`,
    `We are under way: ${blue} against ${red}. ${goal}`,
  ];
}

function wordEnding({ winner, reason }: Outcome, glory: BySide, game: Conquest): string[] {
  const { own, rival } = namesOf(sideOf(winner ?? 0), game);
  const score = scoreline(glory);
  if (reason === 'capital') {
    const city = cityAt(game.sides[sideOf(1 - (winner ?? 0))].capital, game);
    return [`${city} has fallen, and that is the match. ${own} wins by conquest.`];
  }
  if (reason !== 'glory' && reason !== 'roundLimit')
    return [wordForfeit(reason, winner === undefined ? undefined : own, rival)];
  if (winner === undefined) return [`All that, and nothing between them: a draw at ${glory.blue} all.`];
  if (Math.abs(glory.blue - glory.red) <= WHISKER) return [`${own} wins by a whisker, ${score}.`];
  return [
    `It is over, and the island is ${own}’s: ${score}.`,
    `That is the match. ${own} wins on glory, ${score}.`,
  ];
}

function word(saying: ConquestSaying, game: Conquest): string[] {
  switch (saying.type) {
    case 'conquestBegins':
      return wordOpening(game);
    case 'conquestEnds':
      return wordEnding(saying.outcome, saying.glory, game);
    case 'dragonWakes':
    case 'dragonBurns':
    case 'dragonReels':
      return wordWild(saying);
    case 'siege':
    case 'capitalMenaced':
    case 'cityOccupied':
    case 'heroCutOff':
      return wordThreat(saying, game);
    case 'trialsJudged':
    case 'trialTurns':
    case 'trialCloses':
    case 'trialSlips':
    case 'knockoutNear':
    case 'goalNear':
    case 'lastRound':
    case 'standings':
      return wordRace(saying, game);
    default:
      return wordDeed(saying, game);
  }
}

export const CONQUEST_VOICE: Voice<Conquest, ConquestSaying> = {
  patience: [2, 0],
  favourite: 0.65,
  opening: () => ({ type: 'conquestBegins', weight: 1 }),
  callsOf: (turn) => {
    // A siege and a verdict come before any deed, and a deed before a lesser threat.
    const [siege, ...lesser] = threatsIn(turn.after);
    return [siege, ...raceIn(turn), ...deedsOf(turn), ...lesser, standingsIn(turn.after)];
  },
  ending: (turn, outcome) => ({
    type: 'conquestEnds',
    outcome,
    glory: gloryOf(turn.after),
    ...(outcome.winner !== undefined && { seat: outcome.winner }),
    deed: endOf(turn),
    weight: 3,
  }),
  word,
  nameOf: (seat) => capitalised(sideOf(seat)),
  setScene,
  account,
};
