import { parseArgs } from 'node:util';
import { EVERY_SETTING, flagOf, readSettings, type Settings } from './settings.ts';

export type Call =
  | { readonly action: 'help' }
  | { readonly action: 'version' }
  | { readonly action: 'serve' | 'copy'; readonly settings: Settings }
  | { readonly action: 'backup'; readonly settings: Settings; readonly file: string };

function misuse(problem: string): Error {
  return new Error(`${problem}. See lairlands --help.`);
}

function split(args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  const settings = Object.fromEntries(
    EVERY_SETTING.map(([name]) => [flagOf(name), { type: 'string' } as const]),
  );
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...settings,
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    });
  } catch (error) {
    throw misuse((error as Error).message.split(/\.\s/)[0] ?? '');
  }
}

export function readCall(args: string[], env: NodeJS.ProcessEnv): Call {
  const { values, positionals } = split(args);
  if (values.help) return { action: 'help' };
  if (values.version) return { action: 'version' };
  const [action, file, ...more] = positionals;
  if (action !== undefined && action !== 'backup' && action !== 'copy')
    throw misuse(
      // Anything longer than a word may be an address with a password.
      /^\w+$/.test(action) ? `There is no command "${action}"` : 'The only commands are backup and copy',
    );
  const settings = readSettings(values, env);
  if (action !== 'backup') {
    if (file !== undefined) throw misuse('copy takes only --data-dir and --database-url');
    return { action: action ?? 'serve', settings };
  }
  if (!file || more.length > 0) throw misuse('backup takes one file name');
  return { action, settings, file };
}
