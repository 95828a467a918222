/** Whether the database itself turned a statement down. After any other failure, the statement may yet take effect. */
export function wasRefused(error: unknown): boolean {
  const { code = '', severity } = error as { code?: string; severity?: string };
  return severity === 'ERROR' || code.startsWith('SQLITE_');
}
