import { resolve } from 'node:path';
import { SECOND } from '@lairlands/core';
import { CHAT_SETTINGS, type ChatSetting } from '@lairlands/protocol';
import { DEFAULT_LIMITS, type Limits } from '../guards/limits.ts';
import { PACK_AFTER_MS } from '../scheduling/Housekeeper.ts';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

interface Setting<T> {
  readonly usual?: string;
  /** What stands for its value in the help. */
  readonly value: string;
  readonly meaning: string;
  /** Throws what the value must be. */
  read(text: string): T;
}

function upTo(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(`must be a number from ${least} to ${most}, not ${JSON.stringify(text)}`);
  };
}

/** The text is never repeated, since it may hold a password. */
function urlOf(...schemes: string[]): (text: string) => string {
  return (text) => {
    if (schemes.some((scheme) => text.startsWith(`${scheme}://`))) return text;
    throw new Error(`must begin with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`);
  };
}

function listIn(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

function originsIn(text: string): string[] {
  return listIn(text).map((item) => {
    if (/^https?:\/\//.test(item) && URL.canParse(item)) return new URL(item).origin;
    throw new Error(`must list addresses such as https://example.org, not ${JSON.stringify(item)}`);
  });
}

function contactIn(text: string): string {
  if (/^(mailto:\S+@|https:\/\/)\S+$/.test(text) && URL.canParse(text)) return text;
  throw new Error(`must be like mailto:you@example.org or https://example.org, not ${JSON.stringify(text)}`);
}

function limitsIn(text: string): Partial<Limits> {
  const entries = listIn(text).map((item) => {
    const [, name = '', value] = item.match(/^(\w+) *= *(\d+)$/) ?? [];
    if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name, Number(value)];
    throw new Error(
      `must list name=number pairs, not ${JSON.stringify(item)}. The names are ${Object.keys(DEFAULT_LIMITS).join(', ')}`,
    );
  });
  return Object.fromEntries(entries);
}

function logLevelIn(text: string): string {
  if (LOG_LEVELS.includes(text)) return text;
  throw new Error(`must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(text)}`);
}

function chatSettingIn(text: string): ChatSetting {
  const setting = CHAT_SETTINGS.find((each) => each === text.toLowerCase());
  if (setting) return setting;
  throw new Error(`must be one of ${CHAT_SETTINGS.join(', ')}, not ${JSON.stringify(text)}`);
}

function wordsIn(text: string): string[] {
  return listIn(text.replaceAll('\n', ',')).map((word) => {
    if (/[\p{L}\p{N}]/u.test(word)) return word;
    throw new Error(`must list words, not ${JSON.stringify(word)}`);
  });
}

/** Each is a variable of the environment, and a flag of the same name: DATA_DIR and --data-dir. */
export const SETTINGS = {
  PORT: {
    usual: '3000',
    value: 'N',
    meaning: 'The port for pages, API and sockets; 0 takes a free one',
    read: upTo(65_535),
  },
  HOST: {
    usual: 'localhost',
    value: 'NAME',
    meaning: 'The address to listen on; 0.0.0.0 lets others in',
    read: String,
  },
  DATA_DIR: {
    usual: 'data',
    value: 'FOLDER',
    meaning: 'Where the SQLite store is kept',
    read: (text) => resolve(text),
  },
  DATABASE_URL: {
    value: 'URL',
    meaning: 'A PostgreSQL database to use instead',
    read: urlOf('postgres', 'postgresql'),
  },
  REDIS_URL: {
    value: 'URL',
    meaning: 'A Redis server, for several nodes on one database',
    read: urlOf('redis', 'rediss'),
  },
  PACK_AFTER: {
    usual: String(PACK_AFTER_MS / SECOND),
    value: 'SECONDS',
    meaning: 'How long after its end a match is compressed',
    read: upTo(86_400),
  },
  KEEP_MATCHES: {
    value: 'DAYS',
    meaning: 'Deletes the replay and chat of a match that ended so long ago',
    read: upTo(36_500, 1),
  },
  KEEP_GUESTS: {
    value: 'DAYS',
    meaning: 'Deletes a guest with no account who has been away so long',
    read: upTo(36_500, 1),
  },
  TRUST_PROXY: { usual: '0', value: 'N', meaning: 'How many proxies stand in front', read: upTo(9) },
  ORIGINS: { value: 'LIST', meaning: 'Addresses of the pages, if a proxy hides them', read: originsIn },
  LIMITS: { value: 'LIST', meaning: 'Changes to the guards, such as botMatches=50', read: limitsIn },
  PUSH_SERVICES: {
    value: 'LIST',
    meaning: "Push services to allow besides the browsers' own",
    read: originsIn,
  },
  PUSH_CONTACT: { value: 'URL', meaning: 'A mailto: or https: address for push services', read: contactIn },
  CHAT: {
    usual: 'on',
    value: 'WAY',
    meaning: 'on, filtered or off; the last two also refuse rude names',
    read: chatSettingIn,
  },
  RUDE_WORDS: {
    value: 'LIST',
    meaning: 'More words for the filter, which knows only English',
    read: wordsIn,
  },
  FINE_WORDS: { value: 'LIST', meaning: 'Words that the filter must let through', read: wordsIn },
  METRICS_PORT: { value: 'N', meaning: 'A port of its own for Prometheus metrics', read: upTo(65_535) },
  METRICS_HOST: {
    usual: '127.0.0.1',
    value: 'NAME',
    meaning: 'The address that metrics listen on',
    read: String,
  },
  LOG_LEVEL: { usual: 'info', value: 'LEVEL', meaning: LOG_LEVELS.join(', '), read: logLevelIn },
} satisfies Record<string, Setting<unknown>>;

type Table = typeof SETTINGS;

export type Settings = {
  readonly [Name in keyof Table]:
    | ReturnType<Table[Name]['read']>
    | (Table[Name] extends { usual: string } ? never : undefined);
};

export const EVERY_SETTING: readonly [string, Setting<unknown>][] = Object.entries(SETTINGS);

export function flagOf(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** A flag comes before its variable. An empty value counts as none. */
export function readSettings(flags: Record<string, unknown>, env: NodeJS.ProcessEnv): Settings {
  const entries = EVERY_SETTING.map(([name, { usual, read }]) => {
    const flag = flags[flagOf(name)];
    const text = String(flag ?? env[name] ?? '').trim() || usual;
    try {
      return [name, text === undefined ? undefined : read(text)];
    } catch (error) {
      throw new Error(
        `${flag === undefined ? name : `--${flagOf(name)} (${name})`} ${(error as Error).message}.`,
      );
    }
  });
  return Object.fromEntries(entries);
}
