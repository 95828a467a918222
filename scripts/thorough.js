/** With `THOROUGH=1`, the tests that CI has no time for run too. */
export const THOROUGH = Boolean(process.env.THOROUGH);

/** The titles of the tests to run. */
export const TITLES = THOROUGH ? /./ : /^(?!.*@thorough)/;
