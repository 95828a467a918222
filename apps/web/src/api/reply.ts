import type { Refusal } from '@lairlands/core';
import { useEffect, useState } from 'react';
import { useConnection } from './connection.ts';

/** What the server or the analyst answers. */
export type Reply<T> = ({ readonly ok: true } & T) | Refusal<string>;

export interface Failure {
  readonly message: string;
  readonly retry: () => void;
}

/** Calls back each time the connection returns. Returns the function that stops listening. */
export function onReconnect(listener: () => void): () => void {
  return useConnection.subscribe(
    (now, before) => now.connection === 'connected' && before.connection === 'reconnecting' && listener(),
  );
}

/** Asks whenever `ask` changes or the connection returns, and keeps the last answer meanwhile. A refusal has a `retry`. */
export function useAnswer<T>(
  ask: () => Promise<Reply<T>>,
): ({ readonly ok: true } & T) | (Refusal<string> & Failure) | undefined {
  const [answer, setAnswer] = useState<ReturnType<typeof useAnswer<T>>>();
  useEffect(() => {
    let latest: Promise<Reply<T>> | undefined;
    const retry = (): void => {
      setAnswer(undefined);
      void attempt();
    };
    const attempt = async (): Promise<void> => {
      const asked = ask();
      latest = asked;
      const given = await asked;
      if (latest === asked) setAnswer(given.ok ? given : { ...given, retry });
    };
    void attempt();
    const stop = onReconnect(attempt);
    return () => {
      latest = undefined;
      stop();
    };
  }, [ask]);
  return answer;
}
