/** Hears of every failure that is the server's own. */
export type Report = (error: unknown) => void;
