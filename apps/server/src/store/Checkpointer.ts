import Database from 'libsql/promise';

const COMMITS_PER_CHECKPOINT = 200;

/** Copies SQLite's log into the store on another thread, so that the checkpoint within a commit finds little to do. */
export class Checkpointer {
  readonly #file: string;
  #database: Database | undefined;
  #running: Promise<void> | undefined;
  #commits = 0;

  constructor(file: string) {
    this.#file = file;
  }

  noteCommit(): void {
    if (++this.#commits < COMMITS_PER_CHECKPOINT || this.#running) return;
    this.#commits = 0;
    this.#running = this.#run()
      // What fails here, a commit's own checkpoint does later, or reports.
      .catch(() => {})
      .finally(() => {
        this.#running = undefined;
      });
  }

  async close(): Promise<void> {
    await this.#running;
    this.#database?.close();
  }

  async #run(): Promise<void> {
    this.#database ??= new Database(this.#file, {});
    await this.#database.exec(
      'pragma synchronous = FULL; pragma checkpoint_fullfsync = ON; pragma wal_checkpoint(passive)',
    );
  }
}
