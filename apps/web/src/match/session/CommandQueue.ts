import { type Answer, fail } from '@lairlands/protocol';
import { notify } from '../../ui/notify.ts';
import { useMatch } from './Playback.ts';

const queued = new Set<unknown>();
let lastSent: Promise<unknown> = Promise.resolve();

/** Sends a command after those before it, and shows a refusal. One with the `key` of a waiting one is a double click. */
export async function send(command: () => Promise<Answer>, key: unknown = 'table'): Promise<boolean> {
  if (queued.has(key)) return false;
  queued.add(key);
  useMatch.setState({ sending: true });
  const sent = lastSent.then(command).catch((error) => {
    reportError(error);
    return fail('unreachable');
  });
  lastSent = sent;
  const answer = await sent;
  queued.delete(key);
  useMatch.setState({ sending: queued.size > 0 });
  if (!answer.ok) notify(answer.message);
  return answer.ok;
}
