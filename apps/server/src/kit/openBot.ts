import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BOT_LEVELS, capitalised, SECOND } from '@lairlands/core';
import { BotThread } from './BotThread.ts';
import { type BotSource, type Fault, fault, type Sitting } from './messages.ts';
import { Player, type Threads } from './Player.ts';

export interface OpenBot {
  /** That of its file, or of its level. */
  readonly name: string;
  /** Call `leave` on the player when the match is over. */
  sit(sitting: Sitting): Player;
  close(): Promise<void>;
}

/** Loading may read a large table, and many threads start at once. */
const LOADING_MS = 20 * SECOND;

function sourceOf(word: string): BotSource {
  const level = BOT_LEVELS.find((each) => each === word.trim().toLowerCase());
  if (level) return { level };
  const path = resolve(word);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile()) return { path };
  const problem = found ? `${path} is a folder` : `There is no file ${path}`;
  throw new Error(`${problem}. A bot is a file, or one of the levels ${BOT_LEVELS.join(', ')}.`);
}

/** "bot.js threw …" as a whole sentence. */
export function sentenceOf(name: string, { message }: Fault): string {
  return `${name} ${message}${/[.?!;]$/.test(message) ? '' : '.'}`;
}

/**
 * Loads a bot: a file, or a level in any letter case. It throws a sentence if the bot cannot be loaded.
 * A file has `timeoutMs` for each answer.
 */
export async function openBot(word: string, { timeoutMs }: { readonly timeoutMs: number }): Promise<OpenBot> {
  const source = sourceOf(word);
  const name = 'level' in source ? capitalised(source.level) : basename(source.path);
  const limit = 'level' in source ? Infinity : timeoutMs;
  const all = new Set<BotThread>();
  const idle: BotThread[] = [];
  let closed = false;

  const threads: Threads = {
    timeoutMs: limit,
    giveBack: (thread) => idle.push(thread),
    async take(): Promise<BotThread | Fault> {
      if (closed) return fault('stopped', 'was stopped');
      for (const each of all) if (each.hasEnded) all.delete(each);
      for (let spare = idle.pop(); spare; spare = idle.pop()) if (!spare.hasEnded) return spare;
      const thread = new BotThread(source);
      all.add(thread);
      const loaded = await thread.loaded(Math.max(limit, LOADING_MS));
      if (loaded.ok) return thread;
      await thread.close();
      return loaded;
    },
  };

  const first = await threads.take();
  if ('ok' in first) throw new Error(sentenceOf(name, first));
  idle.push(first);
  return {
    name,
    sit: (sitting) => new Player(threads, sitting),
    async close(): Promise<void> {
      closed = true;
      await Promise.all([...all].map((thread) => thread.close()));
    },
  };
}
