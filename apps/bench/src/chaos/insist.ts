import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Refused } from '@lairlands/protocol';

const RETRY_MS = 100;

export async function insist<T>(ask: () => Promise<Answer<T>>): Promise<T> {
  for (;;) {
    const answer = await ask();
    if (answer.ok) return answer;
    await sleep(RETRY_MS);
  }
}

/** For a request that is refused with `done` if it went through before, and only its answer was lost. */
export async function insistOnce(done: Refused['code'], ask: () => Promise<Answer>): Promise<void> {
  await insist(async () => {
    const answer = await ask();
    return !answer.ok && answer.code === done ? { ok: true } : answer;
  });
}
