/** What every mode's rulesets have. A released one never changes: the next is added after it. */
export interface Ruleset {
  /** Its place in its mode's list, from 1. */
  readonly version: number;
  readonly clock: {
    /** Seconds a turn. 0 is no clock. */
    readonly choices: readonly number[];
    readonly usual: number;
    /** The milliseconds that each player can draw on in a match, when a brisk turn runs over. */
    readonly reserve?: number;
    /** How many milliseconds a turn with no clock may last. */
    readonly abandonedAfter: number;
  };
}

/** A match, a request or a position, which names its ruleset. None means 1. */
export interface Ruled {
  readonly rules?: number;
}

export function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

export function rulesetIn<R extends Ruleset>(list: readonly R[], { rules = 1 }: Ruled): R {
  const ruleset = list[rules - 1];
  if (!ruleset) throw new RangeError(`There is no ruleset ${rules}.`);
  return ruleset;
}

/** What a position carries, so that whatever is handed it knows its rules. Those of ruleset 1 were stored with none. */
export function rulesField({ version }: Ruleset): Ruled {
  return version === 1 ? {} : { rules: version };
}
