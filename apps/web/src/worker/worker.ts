import './noEval.ts';
import { adviseRound, reviewRun } from '@lairlands/bots/delve';
import { reviewDuel } from '@lairlands/bots/duel';
import { battleOdds, oddsWithin, winChance } from '@lairlands/core/battle';
import { duelOdds } from '@lairlands/core/duel';
import { checkDice, reviewOf } from '@lairlands/core/replay';
import { expose } from 'comlink';
import { readChosenFile } from './readChosenFile.ts';
import { reviewConquest } from './reviewConquest.ts';
import { showOfRecord } from './showOfRecord.ts';

const tasks = {
  winChance,
  battleOdds,
  oddsWithin,
  duelOdds,
  reviewOf,
  adviseRound,
  reviewRun,
  reviewDuel,
  showOfRecord,
  reviewConquest,
  checkDice,
  readChosenFile,
};

export type Tasks = typeof tasks;

expose(tasks);
