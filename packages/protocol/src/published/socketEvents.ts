import { z } from 'zod';
import type { ClientEvents, ServerEvents } from '../messages.ts';
import { envelopeSchema, matchSchema, saySchema, seekSchema, watchSchema } from '../schemas.ts';
import { channelSchema, cheerSchema, guessSchema } from '../showSchemas.ts';
import { tournamentSchema } from '../tournaments/schemas.ts';
import { notice } from './answers/guests.ts';
import { onAir, showNews, showView } from './answers/show.ts';
import { chatLine, pulse, update, viewerState } from './answers/table.ts';
import type { Gives } from './names.ts';
import { accepted, done, mode, refused, seat, text } from './parts.ts';
import { command } from './requests.ts';
import { order } from './views.ts';

type AnswerTo<E extends keyof ClientEvents> = Extract<
  Parameters<Parameters<ClientEvents[E]>[1]>[0],
  { ok: true }
>;

interface ClientEvent<Answer extends z.ZodType = z.ZodType> {
  readonly about: string;
  readonly request: z.ZodType;
  readonly answer: Answer;
}

interface ServerEvent<Message extends z.ZodType = z.ZodType> {
  readonly about: string;
  readonly message: Message;
}

/** These two compile only with a row for each event, whose schema gives exactly the event's type. */
function clientEvents<S extends Record<keyof ClientEvents, ClientEvent>>(
  events: S & { [E in keyof ClientEvents]: Gives<S[E]['answer'], AnswerTo<E>> },
): Readonly<Record<keyof ClientEvents, ClientEvent>> {
  return events;
}

function serverEvents<S extends Record<keyof ServerEvents, ServerEvent>>(
  events: S & { [E in keyof ServerEvents]: Gives<S[E]['message'], Parameters<ServerEvents[E]>[0]> },
): Readonly<Record<keyof ServerEvents, ServerEvent>> {
  return events;
}

const empty = z.object({});

export const CLIENT_EVENTS = clientEvents({
  watch: {
    about: 'Follows a match, from its present state.',
    request: watchSchema,
    answer: accepted(viewerState),
  },
  unwatch: { about: 'Stops following a match.', request: matchSchema, answer: done },
  command: {
    about: 'Acts in a match. Send the same `id` until it is answered: it takes effect once.',
    request: envelopeSchema.extend({ command }),
    answer: accepted(z.object({ seat })),
  },
  legal: {
    about: 'Lists the orders that the viewer may give now.',
    request: watchSchema,
    answer: accepted(z.object({ orders: z.array(order) })),
  },
  say: { about: 'Writes in the chat of a watched match.', request: saySchema, answer: done },
  seek: { about: 'Searches for a rival, until `paired`.', request: seekSchema, answer: done },
  unseek: { about: 'Ends the search.', request: empty, answer: done },
  watchLobby: { about: 'Asks for `lobby` and `notice`.', request: empty, answer: done },
  unwatchLobby: { about: 'Stops `lobby` and `notice`.', request: empty, answer: done },
  watchTournament: { about: 'Asks for `tournament`.', request: tournamentSchema, answer: done },
  unwatchTournament: { about: 'Stops `tournament`.', request: tournamentSchema, answer: done },
  watchShow: {
    about: 'Follows a match’s show.',
    request: matchSchema,
    answer: accepted(z.object({ show: showView })),
  },
  unwatchShow: { about: 'Stops following a show.', request: matchSchema, answer: done },
  cheer: { about: 'Cheers in a watched show.', request: cheerSchema, answer: done },
  guess: { about: 'Guesses the winner in a watched show.', request: guessSchema, answer: done },
  watchTv: { about: 'Follows a channel.', request: channelSchema, answer: accepted(z.object({ onAir })) },
  unwatchTv: { about: 'Stops following a channel.', request: channelSchema, answer: done },
  ping: { about: 'Is answered at once.', request: empty, answer: done },
});

export const SERVER_EVENTS = serverEvents({
  update: { about: 'A watched match has changed.', message: update },
  pulse: { about: 'Comes every 10 seconds, and when someone comes or goes.', message: pulse },
  said: { about: 'New lines of chat.', message: z.object({ match: text, lines: z.array(chatLine) }) },
  paired: { about: 'The search has found a match.', message: z.object({ match: text, seat }) },
  lobby: {
    about: 'The lobby may have changed. It has a message only when the guest’s invite is taken.',
    message: z.object({ mine: z.literal(true) }).optional(),
  },
  notice: { about: 'News for one who watches the lobby.', message: notice },
  conduct: {
    about: 'The guest’s greeting or blocks have changed. It has no message.',
    message: z.undefined(),
  },
  tournament: { about: 'A watched tournament has changed.', message: z.object({ tournament: text }) },
  show: { about: 'A watched show has changed.', message: showNews },
  showClosed: { about: 'No more of a show will come.', message: z.object({ match: text, refusal: refused }) },
  tv: {
    about: 'A watched channel has gone on to something else.',
    message: z.object({ tournament: text.optional(), mode: mode.optional(), onAir }),
  },
});
