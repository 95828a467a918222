/** The store must not be served as it is. The message goes on from "The store …". */
export class UnusableStore extends Error {}

type StoreError = { code?: string; severity?: string };

/** Whether the database itself turned a statement down. After any other failure, the statement may yet take effect. */
export function wasRefused(error: unknown): boolean {
  const { code = '', severity } = error as StoreError;
  // A commit that was written but not synced comes back if SQLite recovers its log.
  if (code.startsWith('SQLITE_IOERR')) return code === 'SQLITE_IOERR_WRITE';
  // Class 08 is a lost connection, as a pooler tells of it.
  return code.startsWith('SQLITE_') || (severity === 'ERROR' && !code.startsWith('08'));
}

/** Whether SQLite or PostgreSQL has found its own files corrupt. */
export function isDamage(error: unknown): boolean {
  return /^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/.test((error as StoreError | undefined)?.code ?? '');
}

/** Whether the trigger of `013-packs` refused a step because a pack holds its number. */
export function isAlreadyPacked(error: unknown): boolean {
  return (error as Partial<Error>).message === 'the step is in a pack';
}
