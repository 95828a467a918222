export interface Tool {
  /** What stands in the help for the words after its name. */
  readonly words: string;
  readonly meaning: string;
  run(args: string[]): Promise<void>;
}

/** The commands for people who write bots. Each has flags of its own, and its code is read only when it runs. */
export const TOOLS: Readonly<Record<string, Tool>> = {
  arena: {
    words: 'A [B] [flags]',
    meaning: 'Plays bots against each other with no server. See lairlands arena --help',
    run: async (args) => (await import('../kit/arena/arena.ts')).arena(args),
  },
  bot: {
    words: 'FILE --url URL [flags]',
    meaning: 'Takes a bot online, to the ladder of a server. See lairlands bot --help',
    run: async (args) => (await import('../kit/online/online.ts')).online(args),
  },
};
