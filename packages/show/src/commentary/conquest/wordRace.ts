import { capitalised, listed } from '@lairlands/core';
import { type Conquest, rulesOf, type Trial } from '@lairlands/core/conquest';
import { ageTitle, leaderOf, TRIAL_TITLES } from '@lairlands/core/conquest/ages';
import { few } from '../phrases.ts';
import type { RaceSaying } from './ConquestSaying.ts';
import { namesOf, scoreline, whoLeads, whoOutnumbers } from './names.ts';

/** Some titles read as an order or a phrase, so all are quoted. */
export function titleOf({ kind }: Pick<Trial, 'kind'>): string {
  return `“${TRIAL_TITLES[kind]}”`;
}

function wordVerdicts(trials: readonly Trial[]): string {
  const [first, ...others] = trials.map(leaderOf);
  if (first && others.length === 1 && others[0] === first) return `${capitalised(first)} takes both trials`;
  return listed(
    trials.map((trial) => {
      const side = leaderOf(trial);
      return side ? `${capitalised(side)} takes ${titleOf(trial)}` : `${titleOf(trial)} is tied`;
    }),
  );
}

export function wordRace(race: RaceSaying, game: Conquest): string[] {
  switch (race.type) {
    case 'trialsJudged': {
      const [age, verdicts, glory] = [
        ageTitle(game, race.age),
        wordVerdicts(race.trials),
        whoLeads(race.glory),
      ];
      // The end of the match gives the score.
      if (race.age === rulesOf(game).ages?.list.length) return [`The last trials are judged: ${verdicts}.`];
      return [
        `The ${age} is judged: ${verdicts}. On glory, ${glory}.`,
        `${verdicts} as the ${age} ends. Overall, ${glory}.`,
      ];
    }
    case 'trialTurns': {
      const { own, rival } = namesOf(race.side, game);
      const [title, score, rounds] = [titleOf(race.trial), scoreline(race.trial), few(race.rounds, 'round')];
      return [
        `${own} goes ahead in ${title}, ${score}, with ${rounds} to play.`,
        `${own} overtakes ${rival} in ${title}: ${score}, and ${rounds} left.`,
      ];
    }
    case 'trialCloses':
      return [
        `One round left in ${titleOf(race.trial)}, and ${whoLeads(race.trial)}. It is worth ${race.prize} glory.`,
        `${race.prize} glory rides on ${titleOf(race.trial)} this round, and ${whoLeads(race.trial)}.`,
      ];
    case 'trialSlips': {
      const { own } = namesOf(race.side, game);
      const need = `${race.needs} more${race.holds === undefined ? '' : `, and stands to score ${race.holds}`}`;
      return [
        `Last turn for ${titleOf(race)} and its ${race.prize} glory. To win it, ${own} needs ${need}.`,
        `Now or never in ${titleOf(race)}, for ${race.prize} glory: ${own} needs ${need}.`,
      ];
    }
    case 'knockoutNear':
      return [
        `Match point, ${namesOf(race.side, game).own}. With the trials as they stand the lead is ${race.lead}, and ${race.needed} ends it this round.`,
      ];
    case 'goalNear':
      return [`The line is in sight for ${namesOf(race.side, game).own}: ${race.short} glory to go.`];
    case 'lastRound': {
      const stake = race.atStake ? `, with ${race.atStake} still to come from the trials` : '';
      return [
        `The last round, and ${whoLeads(race.glory)}${stake}.`,
        `One turn each to go, and ${whoLeads(race.glory)}${stake}.`,
      ];
    }
    case 'standings': {
      const armies = capitalised(whoOutnumbers(race.armies));
      return [
        `On glory, ${whoLeads(race.glory)}. ${armies}.`,
        `${armies}, and on glory ${whoLeads(race.glory)}.`,
      ];
    }
  }
}
