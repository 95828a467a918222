/** Thrown by the examples of a crash. Any other error is reported. */
export class StagedCrash extends Error {}
