import { resolve } from 'node:path';
import type { Front } from '../guards/Front.ts';
import { DEFAULT_LIMITS, type Limits } from '../guards/limits.ts';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly front: Front;
  readonly limits: Partial<Limits>;
}

function wholeNumber(name: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${name} must be a number from 0 to ${most}, not ${JSON.stringify(text)}.`);
}

function listIn(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

function originsIn(text: string): string[] {
  return listIn(text).map((item) => {
    if (URL.canParse(item) && /^https?:$/.test(new URL(item).protocol)) return new URL(item).origin;
    throw new Error(`ORIGINS must list addresses such as https://example.org, not ${JSON.stringify(item)}.`);
  });
}

function limitsIn(text: string): Partial<Limits> {
  const entries = listIn(text).map((item) => {
    const [name = '', value = ''] = item.split('=');
    if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name, wholeNumber(`In LIMITS, ${name}`, value, 1e9)];
    throw new Error(
      `LIMITS knows no ${JSON.stringify(name)}. It knows ${Object.keys(DEFAULT_LIMITS).join(', ')}.`,
    );
  });
  return Object.fromEntries(entries);
}

/** An empty variable counts as unset. */
export function readSettings({
  PORT,
  HOST,
  DATA_DIR,
  TRUST_PROXY,
  ORIGINS = '',
  LIMITS = '',
}: NodeJS.ProcessEnv): Settings {
  return {
    port: wholeNumber('PORT', PORT || '3000', 65_535),
    host: HOST || 'localhost',
    dataDir: resolve(DATA_DIR || 'data'),
    front: { proxies: wholeNumber('TRUST_PROXY', TRUST_PROXY || '0', 9), origins: originsIn(ORIGINS) },
    limits: limitsIn(LIMITS),
  };
}
