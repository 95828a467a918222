import { isDamage, UnusableStore } from '../store/storeErrors.ts';
import type { Settings } from './settings.ts';

type Failure = NodeJS.ErrnoException;

function causeOf(error: Failure): string {
  return error.message || error.code || 'no answer';
}

/** `prefix` is that of the two settings at fault. */
export function cannotListen(error: Failure, host: string, port: number, prefix = ''): Error {
  if (error.code === 'EADDRINUSE')
    return new Error(`Port ${port} is in use. Stop what uses it, or set ${prefix}PORT to another.`);
  if (error.code === 'EACCES')
    return new Error(`Port ${port} is not allowed for this user. Set ${prefix}PORT to another.`);
  if (!error.syscall) return error;
  return new Error(
    `Cannot listen on ${host} (${error.code}). Set ${prefix}HOST to an address of this machine.`,
  );
}

export function cannotUseSqlite(error: Failure, { DATA_DIR }: Settings): Error {
  if (error instanceof UnusableStore)
    return new Error(`The store in DATA_DIR (${DATA_DIR}) ${error.message}`);
  if (isDamage(error))
    return new Error(`The store in DATA_DIR (${DATA_DIR}) is damaged (${error.message}). Restore a backup.`);
  if (error.code?.startsWith('SQLITE_BUSY'))
    return new Error(`Another program has locked the store in DATA_DIR (${DATA_DIR}). Stop it first.`);
  return new Error(
    `Cannot keep matches in ${DATA_DIR} (${causeOf(error)}). Set DATA_DIR to a folder that you can write to.`,
  );
}

export function cannotUse(setting: 'DATABASE_URL' | 'REDIS_URL', error: Failure): Error {
  if (error instanceof UnusableStore) return new Error(`The store at ${setting} ${error.message}`);
  return new Error(
    `Cannot use the server at ${setting} (${causeOf(error)}). Check the setting, and that the server is running.`,
  );
}

export function fail(error: Error): never {
  throw error;
}
