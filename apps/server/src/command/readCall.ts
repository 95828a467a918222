import { parseArgs } from 'node:util';
import { EVERY_SETTING, flagOf, readSettings, type Settings } from './settings.ts';
import { SUBCOMMANDS, type Subcommand } from './subcommands.ts';
import { TOOLS, type Tool } from './tools.ts';

export type Call =
  | { readonly action: 'help' }
  | { readonly action: 'version' }
  | { readonly action: 'tool'; readonly tool: Tool; readonly args: string[] }
  | { readonly action: 'serve'; readonly settings: Settings }
  | {
      readonly action: 'run';
      readonly settings: Settings;
      readonly command: Subcommand;
      readonly words: string[];
    };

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
  const [first = '', ...rest] = args;
  const tool = Object.hasOwn(TOOLS, first) && TOOLS[first];
  if (tool) return { action: 'tool', tool, args: rest };
  const { values, positionals } = split(args);
  if (values.help) return { action: 'help' };
  if (values.version) return { action: 'version' };
  const [name, ...words] = positionals;
  if (name === undefined) return { action: 'serve', settings: readSettings(values, env) };
  if (Object.hasOwn(TOOLS, name))
    throw misuse(`${name} comes first, and takes none of the server’s settings`);
  const command = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!command)
    throw misuse(
      // Anything longer than a word may be an address with a password.
      /^[\w-]+$/.test(name)
        ? `There is no command "${name}"`
        : `The only commands are ${Object.keys({ ...SUBCOMMANDS, ...TOOLS }).join(', ')}`,
    );
  const settings = readSettings(values, env);
  const needed = command.words.filter((word) => !word.startsWith('[')).length;
  if (words.length < needed || words.length > command.words.length || words.includes(''))
    throw misuse(`${name} takes ${command.takes}`);
  return { action: 'run', settings, command, words };
}
