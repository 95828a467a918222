type Fields = Readonly<Record<string, unknown>>;

/** Whether two values would be the same after a trip through JSON, which drops what is undefined. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const [ours, theirs] = [one as Fields, other as Fields];
  return (
    Object.keys(ours).every((key) => isSameJson(ours[key], theirs[key])) &&
    Object.keys(theirs).every((key) => key in ours || theirs[key] === undefined)
  );
}
