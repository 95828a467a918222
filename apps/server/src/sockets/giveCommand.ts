import type { Actor } from '@lairlands/core';
import { type Answer, commandSchema, envelopeSchema, fail, parse } from '@lairlands/protocol';
import type { Caller } from '../guards/Guards.ts';
import { idIn, seatsHeld } from '../matches/seating.ts';
import type { Services } from '../Services.ts';

/** Reads a command, finds out what the rules cannot know by themselves, and hands it to its match. */
export async function giveCommand(
  { matches, guards, store, quota, quickMatch }: Services,
  caller: Required<Caller>,
  message: unknown,
): Promise<Answer> {
  const envelope = parse(envelopeSchema, message);
  if (!envelope.ok) return envelope;
  const { match, id, seat } = envelope.value;
  const live = await matches.find(match);
  if (!live) return fail('unknownMatch');
  const command = parse(commandSchema(live.match.mode), envelope.value.command);
  if (!command.ok) return command;

  const { type } = command.value;
  const guest = type === 'join' ? caller.guest : idIn(live.match, caller, seat);
  // A guest with no disk left can still end a match.
  const spent = type === 'order' && !live.hasAnswered(guest, id) && quota.check(caller);
  if (spent) return spent;
  let actor: Actor = { guest, name: '', seat };
  if (type === 'join' || type === 'offerRematch' || type === 'claim' || type === 'cancel')
    await matches.refresh([live]);
  const seats = seatsHeld(live.match, caller.ids);
  const rivalLeftAt = (): number | undefined => live.gallery.attendance().away[1 - (seat ?? seats[0] ?? 0)];
  if ((type === 'join' || type === 'offerRematch') && !live.hasAnswered(guest, id)) {
    const refusal = await (type === 'join'
      ? guards.seat(caller)
      : guards.newMatch(
          caller,
          live.match.players.some(({ bot }) => bot),
        ));
    if (refusal) return refusal;
    if (type === 'offerRematch' && seats.length > 0) live.rematchAddress = caller.address;
    actor = { ...actor, name: await store.guests.nameOf(guest) };
  } else if (type === 'claim') actor = { ...actor, rivalLeftAt: rivalLeftAt() };

  // Calling a match off on a rival who is not there is nobody's fault.
  const aborts = type === 'cancel' && rivalLeftAt() === undefined;
  const answer = await live.submit(actor, id, command.value, caller);
  if (answer.ok && aborts) await quickMatch.noteAbort(caller.guest, live.id);
  return answer;
}
