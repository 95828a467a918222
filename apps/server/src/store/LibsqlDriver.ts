import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, type DatabaseConnection, type Driver, type Kysely, type QueryResult } from 'kysely';
import type Database from 'libsql';
import type { Tables } from './Tables.ts';

const STATEMENTS_KEPT = 200;
const RETRY_MS = 20;

interface Prepared {
  readonly statement: ReturnType<Database.Database['prepare']>;
  /** libsql lists the columns each time that it is asked. */
  readonly givesRows: boolean;
}

interface Transaction {
  readonly owner: DatabaseConnection;
  readonly ended: Promise<void>;
  end(): void;
}

/** libsql gives a blob as an `ArrayBuffer`, which neither zlib nor `pg` takes. The store's only one is a pack's. */
function withBuffers(row: unknown): unknown {
  const { log } = row as { log?: ArrayBuffer };
  return log ? { ...(row as object), log: Buffer.from(log) } : row;
}

/** libsql aborts the process on a bound boolean or a lone Buffer, so it gets one array with no booleans. */
function bindable(values: readonly unknown[]): unknown[] {
  return values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}

/** The one parameter of a query from `runForEach`. */
class Runs {
  readonly lists: readonly unknown[][];

  constructor(lists: readonly unknown[][]) {
    this.lists = lists;
  }
}

/** Runs one statement for each list of values, in one transaction, and says which runs changed anything. */
export async function runForEach(db: Kysely<Tables>, sql: string, lists: unknown[][]): Promise<boolean[]> {
  return (await db.executeQuery<boolean>(CompiledQuery.raw(sql, [new Runs(lists)]))).rows;
}

/**
 * Kysely's driver for one libsql connection. libsql leaves a statement that met a lock in progress, after which
 * lone writes return without being committed. So the lock is taken first, and every write ends in a `commit`.
 */
export class LibsqlDriver implements Driver {
  readonly #database: Database.Database;
  readonly #lockWaitMs: number;
  readonly #statements = new Map<string, Prepared>();
  #transaction: Transaction | undefined;

  constructor(database: Database.Database, lockWaitMs: number) {
    this.#database = database;
    this.#lockWaitMs = lockWaitMs;
  }

  async init(): Promise<void> {
    // SQLite's own wait would stop the event loop, and with it every match.
    this.#database.exec('pragma busy_timeout = 0');
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => this.#execute(connection, query),
      streamQuery(): never {
        throw new Error('The store does not stream.');
      },
    };
    return connection;
  }

  beginTransaction(owner: DatabaseConnection): Promise<void> {
    return this.#whenFree(() => {
      this.#database.exec('begin immediate');
      let end = (): void => {};
      const ended = new Promise<void>((resolve) => {
        end = resolve;
      });
      this.#transaction = { owner, ended, end };
    });
  }

  async commitTransaction(): Promise<void> {
    this.#database.exec('commit');
  }

  async rollbackTransaction(): Promise<void> {
    this.#rollBack();
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    if (this.#transaction?.owner !== connection) return;
    this.#transaction.end();
    this.#transaction = undefined;
    this.#rollBack();
  }

  destroy(): Promise<void> {
    return this.#whenFree(() => {
      // So that a stopped server's store is the one file. It does not wait for others who have it open.
      this.#database.exec('pragma wal_checkpoint(truncate)');
      this.#database.close();
    });
  }

  async #execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#transaction?.owner === connection) {
      // Some errors end the transaction, and what followed would be committed by itself.
      if (!this.#database.inTransaction) throw new Error('The transaction has been rolled back.');
      return this.#run(query);
    }
    return this.#whenFree(() =>
      query.query.kind === 'SelectQueryNode' ? this.#run(query) : this.#runAndCommit(query),
    );
  }

  #runAndCommit<Row>(query: CompiledQuery): QueryResult<Row> {
    try {
      this.#database.exec('begin immediate');
      const result = this.#run<Row>(query);
      this.#database.exec('commit');
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const { statement, givesRows } = this.#statements.get(sql) ?? this.#prepare(sql);
    const [first] = parameters;
    if (first instanceof Runs)
      return { rows: first.lists.map((list) => statement.run(bindable(list)).changes > 0) as Row[] };
    const values = bindable(parameters);
    return givesRows
      ? { rows: statement.all(values).map(withBuffers) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  }

  #prepare(sql: string): Prepared {
    const statement = this.#database.prepare(sql);
    const prepared = { statement, givesRows: statement.reader };
    if (this.#statements.size >= STATEMENTS_KEPT) this.#statements.clear();
    this.#statements.set(sql, prepared);
    return prepared;
  }

  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec('rollback');
  }

  /** Runs a task between transactions, and again for a while if another program holds the lock. */
  async #whenFree<T>(task: () => T): Promise<T> {
    for (const until = performance.now() + this.#lockWaitMs; ; await sleep(RETRY_MS)) {
      while (this.#transaction) await this.#transaction.ended;
      if (!this.#database.open) throw new Error('The store is closed.');
      try {
        return task();
      } catch (error) {
        const locked = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
        if (!locked || performance.now() >= until) throw error;
      }
    }
  }
}
