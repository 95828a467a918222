import { SECOND } from '@lairlands/core';
import { type Logger, pino, stdTimeFunctions } from 'pino';
import type { Clock } from './Clock.ts';
import type { Report } from './Report.ts';

const REPEAT_MS = 10 * SECOND;
/** What may wait for a pipe that nobody reads. */
const UNREAD_BYTES = 1_000_000;

/** A line of the log as a person would like it. */
export function readable(line: string): string {
  const { level, time, msg, stack, repeats } = JSON.parse(line);
  const text =
    level === 'info'
      ? msg
      : `${time} ${level.toUpperCase()} ${stack ?? msg}${repeats ? `\n(and ${repeats} more like it since the last)` : ''}`;
  // A message may quote what a player sent, which must not steer the terminal.
  return `${text.replace(/[^\P{Cc}\n]/gu, '?')}\n`;
}

/**
 * One JSON object a line on standard output, or plain sentences if that is a terminal.
 * Lines that cannot be written are dropped: a full disk or a reader who has gone must not end the matches.
 */
export function openLog(level: string): Logger {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on('error', () => {});
  const options = {
    level,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino(options, {
    write(line: string): void {
      if (stdout.writableLength < UNREAD_BYTES) stdout.write(stdout.isTTY ? readable(line) : line);
    },
  });
}

/** Logs a fault, but only counts its repeats for a while: a store that is down fails every request alike. */
export function faultReporter(log: Pick<Logger, 'error'>, clock: Clock): Report {
  const recent = new Map<string, { at: number; repeats: number }>();
  return (given) => {
    // Only these fields: a driver's error also carries the row that failed, which may hold a seed.
    const { message, stack, code }: NodeJS.ErrnoException =
      given instanceof Error ? given : new Error(String(given));
    const now = clock.now();
    const last = recent.get(message);
    if (last && now - last.at < REPEAT_MS) return void last.repeats++;
    for (const [each, { at }] of recent) if (now - at >= 6 * REPEAT_MS) recent.delete(each);
    recent.set(message, { at: now, repeats: 0 });
    log.error({ code, stack, repeats: last?.repeats || undefined }, message);
  };
}
