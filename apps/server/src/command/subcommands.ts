import { backup } from './backup.ts';
import { copy } from './copy.ts';
import { MODERATOR_TAKES, moderator } from './moderator.ts';
import { resetPassword } from './resetPassword.ts';
import type { Settings } from './settings.ts';
import { withStore } from './withStore.ts';

export interface Subcommand {
  /** What stands in the help for the words after its name. One in brackets may be left out. */
  readonly words: readonly string[];
  /** The same, for whoever gave too many or too few. */
  readonly takes: string;
  readonly meaning: string;
  /** Gives what to print. */
  run(settings: Settings, ...words: string[]): string | Promise<string>;
}

/** What `lairlands` does besides serving the game. */
export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  backup: {
    words: ['FILE'],
    takes: 'one file name',
    meaning: 'Copies the SQLite store to a new file, also while it is served',
    run: backup,
  },
  copy: {
    words: [],
    takes: 'only --data-dir and --database-url',
    meaning: 'Copies the SQLite store into the empty database at --database-url',
    run: copy,
  },
  moderator: {
    words: ['add|remove|list', '[HANDLE]'],
    takes: MODERATOR_TAKES,
    meaning: 'Names a moderator, removes one, or lists them',
    run: (settings, verb, handle) =>
      withStore(settings, (store) => moderator(store, Date.now(), verb, handle)),
  },
  'reset-password': {
    words: ['HANDLE'],
    takes: 'one handle',
    meaning: 'Signs an account out everywhere, and prints a code that lets it in once',
    run: (settings, handle) => withStore(settings, (store) => resetPassword(store, handle, Date.now())),
  },
};
