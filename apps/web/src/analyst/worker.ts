import './noEval.ts';
import { battleOdds, oddsWithin, winChance } from '@lairlands/core/battle';
import { duelOdds } from '@lairlands/core/duel';
import { checkDice, reviewOf } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expose } from 'comlink';

const analyst = { winChance, battleOdds, oddsWithin, duelOdds, reviewOf, checkDice, readMatchFile };

export type Analyst = typeof analyst;

expose(analyst);
