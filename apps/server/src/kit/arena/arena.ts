import { type OpenBot, openBot } from '../openBot.ts';
import { MatchFolder } from './MatchFolder.ts';
import type { Plan } from './Plan.ts';
import { type Forfeit, playMatch, type Result } from './playMatch.ts';
import { HELP, readPlan } from './readPlan.ts';
import { reportOf, verdictOf, wordReport } from './report.ts';
import { showProgress } from './showProgress.ts';

const CAUSES_TOLD = 5;

/** Tells each cause once, as it happens, so that nobody waits out 200 matches for one mistake. */
function forfeitTeller(): (forfeit: Forfeit) => void {
  const told = new Set<string>();
  return ({ match, turn, message }) => {
    if (told.has(message) || told.size > CAUSES_TOLD) return;
    told.add(message);
    const line =
      told.size > CAUSES_TOLD
        ? 'There are more causes of forfeits. --json lists them all.'
        : `Match ${match} is forfeited ${turn ? `in turn ${turn}` : 'at the pick'}: ${message}`;
    process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${line}\n`);
  };
}

async function playAll(plan: Plan, bots: readonly OpenBot[]): Promise<Result[]> {
  const folder = plan.save === undefined ? undefined : new MatchFolder(plan.save, plan);
  const tell = forfeitTeller();
  const results: Result[] = [];
  let [begun, done] = [0, 0];
  const lane = async (): Promise<void> => {
    while (begun < plan.matches) {
      const match = ++begun;
      const { result, log } = await playMatch(plan, bots, match);
      results[match - 1] = result;
      if (log) folder?.save(match, verdictOf(plan, result), log);
      if (result.forfeit) tell(result.forfeit);
      showProgress(++done, plan.matches);
    }
  };
  await Promise.all(Array.from({ length: plan.threads }, lane));
  return results;
}

/** Two bots of one name are told apart by their place in the command. */
function namedApart(bots: readonly OpenBot[]): readonly OpenBot[] {
  if (bots[0]?.name !== bots[1]?.name) return bots;
  return bots.map((bot, index) => ({ ...bot, name: `${bot.name} (${'AB'[index]})` }));
}

/** `lairlands arena`. The matches run here, and each bot thinks in threads of its own. */
export async function arena(args: string[]): Promise<void> {
  const plan = readPlan(args);
  if (!plan) return console.log(HELP);
  const opened: OpenBot[] = [];
  try {
    for (const word of plan.bots) opened.push(await openBot(word, plan));
    const bots = namedApart(opened);
    const names = bots.map(({ name }) => name);
    const report = reportOf(plan, names, await playAll(plan, bots));
    console.log(plan.json ? JSON.stringify(report, undefined, 2) : wordReport(report));
    if (plan.save && !plan.json) console.log(`The match files are in ${plan.save}.`);
  } finally {
    await Promise.all(opened.map((bot) => bot.close()));
  }
}
