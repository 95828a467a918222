import type { Actor } from '@lairlands/core';
import { type Answer, commandSchema, envelopeSchema, parse } from '@lairlands/protocol';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import type { Speech } from '../../guards/Speech.ts';
import type { Caller } from '../../guests/Caller.ts';
import type { Guests } from '../../guests/Guests.ts';
import type { AbortPenalty } from '../../lobby/AbortPenalty.ts';
import type { JoinGuard } from '../../matches/JoinGuard.ts';
import type { Matches } from '../../matches/Matches.ts';
import type { MatchSync } from '../../matches/MatchSync.ts';
import { idIn, seatsHeld } from '../../matches/seating.ts';
import type { Handlers } from '../SocketSession.ts';

interface Deps {
  readonly matches: Matches;
  readonly sync: MatchSync;
  readonly matchLimits: MatchLimits;
  readonly guests: Guests;
  readonly aborts: AbortPenalty;
  readonly joinGuards: readonly JoinGuard[];
  readonly rematchGuards: readonly JoinGuard[];
  readonly speech: Speech;
}

export function commandEvents(deps: Deps): Pick<Handlers, 'command'> {
  return { command: (message, { socket }) => giveCommand(deps, socket.data, message) };
}

/** Reads a command, finds out what the rules cannot know by themselves, and hands it to its match. */
async function giveCommand(
  { matches, sync, matchLimits, guests, aborts, joinGuards, rematchGuards, speech }: Deps,
  caller: Caller,
  message: unknown,
): Promise<Answer> {
  const envelope = parse(envelopeSchema, message);
  if (!envelope.ok) return envelope;
  const { match, id, seat } = envelope.value;
  const live = await matches.find(match);
  if (!live) return matches.whyNotFound(match);
  const command = parse(commandSchema(live.match.mode), envelope.value.command);
  if (!command.ok) return command;

  const { type } = command.value;
  const guest = type === 'join' ? caller.guest : idIn(live.match, caller, seat);
  // A guest with no disk left can still end a match.
  const spent = type === 'order' && !live.hasAnswered(guest, id) && matchLimits.order(caller);
  if (spent) return spent;
  const rude = command.value.type === 'pick' && speech.whyNotHero(command.value.pick.name);
  if (rude) return rude;
  let actor: Actor = { guest, name: '', seat };
  if (type === 'join' || type === 'offerRematch' || type === 'claim' || type === 'cancel')
    await sync.refresh([live]);
  const seats = seatsHeld(live.match, caller.ids);
  const rivalLeftAt = (): number | undefined => live.audiences.attendance().away[1 - (seat ?? seats[0] ?? 0)];
  if ((type === 'join' || type === 'offerRematch') && !live.hasAnswered(guest, id)) {
    const refusal = await (type === 'join'
      ? matchLimits.seat(caller)
      : matchLimits.newMatch(
          caller,
          live.match.players.some(({ bot }) => bot),
        ));
    if (refusal) return refusal;
    if (type === 'offerRematch' && seats.length > 0) live.rematchAddress = caller.address;
    actor = { ...actor, ...(await guests.named(guest)) };
    for (const whyNot of type === 'join' ? joinGuards : rematchGuards) {
      const barred = await whyNot(live, { ...caller, account: actor.account });
      if (barred) return barred;
    }
  } else if (type === 'claim') actor = { ...actor, rivalLeftAt: rivalLeftAt() };

  // Calling a match off on a rival who is not there is nobody's fault.
  const isAbort = type === 'cancel' && rivalLeftAt() === undefined;
  const answer = await live.submit(actor, id, command.value, caller);
  if (answer.ok && isAbort) await aborts.noteAbort(caller.guest, live.id);
  return answer;
}
