const BAR_WIDTH = 30;

/** Redraws one line on a terminal, and writes a line for each tenth anywhere else. */
export function showProgress(done: number, total: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${done}/${total} matches`;
  const tenths = (count: number): number => Math.floor((10 * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (tenths(done) > tenths(done - 1)) process.stderr.write(`${bar}\n`);
}
