import type { Refusal } from '@lairlands/core';
import { fail } from '@lairlands/protocol';

/** What the server or the worker answers. */
export type Reply<T> = ({ readonly ok: true } & T) | Refusal<string>;

/** A refusal as a query's error. */
export class RefusalError extends Error {
  readonly refusal: Refusal<string>;

  constructor(refusal: Refusal<string>) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** For a query, which tells of a failure by throwing. */
export async function orThrow<T>(asked: Promise<Reply<T>>): Promise<T> {
  const reply = await asked;
  if (!reply.ok) throw new RefusalError(reply);
  return reply;
}

/** The way back from `orThrow`. */
export function asReply<T>(fetched: Promise<T>): Promise<Reply<T>> {
  return fetched.then(
    (value) => ({ ...value, ok: true as const }),
    (error: unknown) => (error instanceof RefusalError ? error.refusal : fail('unreachable')),
  );
}

export function refusalCodeOf(error: Error | null): string | undefined {
  return error instanceof RefusalError ? error.refusal.code : undefined;
}
