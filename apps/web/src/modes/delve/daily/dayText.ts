const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** "20 June" for 2026-06-20, wherever the reader is. */
export function dayText(day: string): string {
  return DAY.format(new Date(day));
}
