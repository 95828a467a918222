/** A deadline counts the reserve in, but a clock shows the turn's own time first, and then the reserve. */
export function countdownOf(untilDeadline: number, reserve: number): { ms: number; onReserve: boolean } {
  const onReserve = reserve > 0 && untilDeadline <= reserve;
  return { ms: onReserve ? untilDeadline : untilDeadline - reserve, onReserve };
}
