import { EVERY_SETTING, flagOf } from './settings.ts';

export function help(): string {
  const rows = EVERY_SETTING.map(
    ([name, { value, meaning, usual }]) =>
      `  ${`--${flagOf(name)} ${value}`.padEnd(21)}${name.padEnd(14)}${meaning}${usual ? ` (default: ${usual})` : ''}`,
  );
  return `Usage:
  lairlands [settings]              Serves the game
  lairlands backup FILE [settings]  Copies the SQLite store to a new file, also while it is served
  lairlands copy [settings]         Copies the SQLite store into the empty database at --database-url
  lairlands --help | --version

Settings, as a flag or a variable of the environment:
${rows.join('\n')}`;
}
