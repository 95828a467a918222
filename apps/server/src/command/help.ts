import { EVERY_SETTING, flagOf } from './settings.ts';
import { SUBCOMMANDS } from './subcommands.ts';
import { TOOLS } from './tools.ts';

export function help(): string {
  const rows = EVERY_SETTING.map(
    ([name, { value, meaning, usual }]) =>
      `  ${`--${flagOf(name)} ${value}`.padEnd(22)}${name.padEnd(14)}${meaning}${usual ? ` (default: ${usual})` : ''}`,
  );
  const calls = Object.entries(SUBCOMMANDS).map(([name, { words, meaning }]) => ({
    call: [name, ...words, '[settings]'].join(' '),
    meaning,
  }));
  for (const [name, { words, meaning }] of Object.entries(TOOLS))
    calls.push({ call: `${name} ${words}`, meaning });
  const width = Math.max(...calls.map(({ call }) => call.length)) + 2;
  const usage = [{ call: '[settings]', meaning: 'Serves the game' }, ...calls].map(
    ({ call, meaning }) => `  lairlands ${call.padEnd(width)}${meaning}`,
  );
  return `Usage:
${usage.join('\n')}
  lairlands --help | --version

Settings, as a flag or a variable of the environment:
${rows.join('\n')}`;
}
