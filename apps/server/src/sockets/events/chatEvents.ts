import { fail, parse, saySchema } from '@lairlands/protocol';
import type { DiskQuota } from '../../guards/DiskQuota.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Speech } from '../../guards/Speech.ts';
import { DONE, type Handlers } from '../SocketSession.ts';

export function chatEvents(rates: RateLimits, quota: DiskQuota, speech: Speech): Pick<Handlers, 'say'> {
  return {
    say: async (message, { socket: { data: caller }, watched }) => {
      const request = parse(saySchema, message);
      if (!request.ok) return request;
      const { match, id, text } = request.value;
      const live = watched.get(match);
      if (!live) return fail('notWatching');
      if (caller.isBot) return fail('notForBots', 'A bot cannot chat.');
      const refusal =
        quota.check(caller) ??
        (await rates.chat(caller)) ??
        (await speech.whyNot(caller.guest, 'line', text));
      if (refusal) return refusal;
      await live.refresh();
      if (await live.isDeleted()) return fail('unknownMatch');
      await live.chat.say(caller, id, text);
      quota.charge(caller, Buffer.byteLength(text));
      return DONE;
    },
  };
}
