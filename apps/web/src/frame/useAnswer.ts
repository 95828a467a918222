import type { Answer } from '@lairlands/protocol';
import { useEffect, useState } from 'react';
import { useConnection } from '../connection.ts';

/** Asks whenever `ask` changes or the connection returns, and keeps the last answer meanwhile. */
export function useAnswer<T>(ask: () => Promise<Answer<T>>): Answer<T> | undefined {
  const [answer, setAnswer] = useState<Answer<T>>();
  const lost = useConnection(({ connection }) => connection === 'reconnecting');
  useEffect(() => {
    let wanted = !lost;
    if (wanted) void ask().then((given) => wanted && setAnswer(given));
    return () => {
      wanted = false;
    };
  }, [ask, lost]);
  return answer;
}
