// The thread in which one bot thinks. It is sent views, and so holds nothing that a seat may not know.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { parentPort, workerData } from 'node:worker_threads';
import { knight, positionOf, squire, warlord } from '@lairlands/bots/kit';
import { type Dice, FairDice } from '@lairlands/core';
import { describeThrow, show } from '../describeThrow.ts';
import type { BotSource, Question, Reply, Request, Sitting } from '../messages.ts';
import { type BotModule, loadBot } from './loadBot.ts';

interface Session extends Sitting {
  readonly dice: Dice;
  readonly memory: Record<string, unknown>;
}

const LEVELS = { squire, knight, warlord };
const WORD = 2 ** 32;

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

function sit(sitting: Sitting): Session {
  // So that a seed repeats the matches of a bot that uses this in place of its dice.
  const lots = new FairDice(sitting.seed, ['Math.random']);
  Math.random = (): number => lots.between(0, WORD - 1) / WORD;
  return { ...sitting, dice: new FairDice(sitting.seed), memory: {} };
}

function ask(bot: BotModule, { mode, rules, seat, dice, memory }: Session, question: Question): unknown {
  if (question.type === 'order') {
    const events = JSON.parse(JSON.stringify(question.events));
    return bot.default(Object.assign(positionOf(mode, question.view, dice), { seat, events, memory }));
  }
  const { pick = {} } = bot;
  const { options, legal } = question;
  return typeof pick === 'function' ? pick({ mode, rules, seat, options, legal, dice, memory }) : pick;
}

function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

function serve(bot: BotModule): void {
  let session: Session;
  parentPort?.on('message', async (request: Request) => {
    if (request.type === 'sit') {
      session = sit(request);
      return;
    }
    try {
      const value = await ask(bot, session, request);
      reply({ type: 'answer', json: jsonOf(value), shown: show(value) });
    } catch (error) {
      reply({ type: 'failure', message: describeThrow(error) });
    }
  });
  reply({ type: 'answer', shown: '' });
}

// A thread's own console waits for the event loop, and so would lose the last lines before a hang.
globalThis.console = new Console(
  new Writable({
    write(chunk, _encoding, done): void {
      reply({ type: 'log', text: String(chunk) });
      done();
    },
  }),
);

const source: BotSource = workerData;
const bot = 'level' in source ? { default: LEVELS[source.level] } : await loadBot(source.path);
if (typeof bot === 'string') reply({ type: 'failure', message: bot });
else serve(bot);
