import { createHash } from 'node:crypto';
import { Agenda, mindOf, think } from '@lairlands/bots';
import {
  type Advanced,
  advance,
  type Command,
  DAY,
  diff,
  FairDice,
  gameOf,
  type MatchSettings,
  MINUTE,
  type Mode,
  type Modes,
  newestRules,
  oneOf,
  openMatch,
  SECOND,
  type Told,
  viewOf,
} from '@lairlands/core';
import { battleOdds, HERO_KINDS, positionOf } from '@lairlands/core/battle';
import { usualSettings } from '@lairlands/protocol';
import type { Commit } from '@lairlands/server/store';

/** Stand-ins for the guests, which each copy of a match replaces with its own. */
export const GUESTS = ['FIRST_GUEST_', 'SECOND_GUEST'] as const;

/** A whole match, worked out beforehand. Its steps are ready for the store, and their commands for a socket. */
export interface Script {
  readonly id: string;
  readonly seats: number;
  readonly commits: readonly Commit[];
}

type Chooser<M extends Mode> = (view: Modes[M]['view'], order: number) => Modes[M]['order'];

function record<M extends Mode>(
  id: string,
  settings: MatchSettings<M>,
  pick: () => Modes[M]['pick'],
  choose: Chooser<M>,
): Script {
  const game = gameOf(settings);
  const actors = GUESTS.slice(0, game.seats).map((guest) => ({ guest, name: 'Silver Falcon' }));
  // Uneven like real times, which do not pack for nothing, and recent enough for the lobby's list.
  const pauses = new FairDice(id);
  let at = Date.now() - 5 * MINUTE;
  const commits: Commit[] = [];
  const keep = ({ match, events, seat }: Advanced<M>, command: Command<M>): Advanced<M>['match'] => {
    const patch = diff(commits.at(-1)?.after ?? match, match) ?? {};
    commits.push({
      id,
      after: match,
      step: {
        number: commits.length,
        at,
        seat,
        commandId: `${GUESTS[seat]}:${messageId(id, commits.length)}`,
        command,
        events: events as readonly Told[],
        patch,
      },
    });
    return match;
  };
  let match = keep(openMatch(settings, Buffer.from(id.padEnd(32)).toString('hex'), actors, at), {
    type: 'join',
  });
  const give = (seat: number, command: Command<M>): void => {
    at = Math.min(Date.now(), at + pauses.between(0, SECOND));
    const step = advance(match, { guest: GUESTS[seat] ?? '', name: '' }, command, at);
    if (!step.ok) throw new Error(`A script was refused: ${step.message}`);
    match = keep(step, command);
  };
  for (const seat of actors.keys()) give(seat, { type: 'pick', pick: pick(), nonce: '5a'.repeat(16) });
  while (match.game && !match.outcome) {
    const { seat } = game.turn(match.game);
    const { game: view, place } = viewOf(match, seat);
    if (view && place) give(seat, { type: 'order', order: choose(view, place.order), place });
  }
  return { id, seats: game.seats, commits };
}

/** As long and as random as the ids that the client makes. */
function messageId(script: string, step: number): string {
  return createHash('sha256').update(`${script} ${step}`).digest('hex').slice(0, 16);
}

/** The clock runs, but no turn times out while a match waits for its part in a run. */
const SLOW = { clock: DAY / SECOND };

const newest = <M extends Mode>(mode: M): MatchSettings<M> => usualSettings(mode, newestRules(mode));

/** A hunter who takes the solver's advice. */
function huntScript(serial: number): Script {
  const dice = new FairDice(`hunt ${serial}`);
  const pick = (): Modes['hunt']['pick'] => ({ hero: oneOf(dice, HERO_KINDS), name: 'Rowan' });
  return record(`hunt${serial}`, newest('hunt'), pick, (battle) => ({
    type: battleOdds(positionOf(battle)).best ?? 'attack',
  }));
}

/** A Knight in every seat. */
function knightsScript<M extends Mode>(id: string, settings: MatchSettings<M>): Script {
  const { mode, rules } = settings;
  const dice = new FairDice(id);
  let agenda: Agenda<M> | undefined;
  return record(
    id,
    settings,
    () => mindOf(mode).pick(dice, rules),
    (view) => {
      const planned = agenda?.next(view);
      if (planned) return planned;
      agenda = new Agenda(
        mode,
        view,
        think({ mode, level: 'knight', view, seed: String(dice.between(0, 1e9)) }),
      );
      return agenda.next(view) ?? gameOf(settings).pass(view);
    },
  );
}

function conquestScript(serial: number, fog: boolean): Script {
  const usual = newest('conquest');
  return knightsScript(`${fog ? 'fog' : 'conquest'}${serial}`, {
    ...usual,
    ...SLOW,
    options: { ...usual.options, fog },
  });
}

/** Of each kind of match, how many are worked out, and how. All are under the newest rulesets. */
export const SCRIPTS = {
  hunt: [200, huntScript],
  conquest: [20, (serial) => conquestScript(serial, false)],
  fog: [20, (serial) => conquestScript(serial, true)],
  duel: [50, (serial) => knightsScript(`duel${serial}`, { ...newest('duel'), ...SLOW })],
  delve: [20, (serial) => knightsScript(`delve${serial}`, newest('delve'))],
} satisfies Record<string, [count: number, make: (serial: number) => Script]>;

export type Kind = keyof typeof SCRIPTS;

/** The first edition's thirty rounds, in which the first eight units only step out and take it back, so late differs from early in nothing but history. */
export function idleScript(serial: number, ordersPerTurn = 20): Script {
  const dice = new FairDice(`idle ${serial}`);
  return record(
    `idle${serial}`,
    { ...usualSettings('conquest'), ...SLOW },
    () => mindOf('conquest').pick(dice),
    (view, order) => {
      if (order === ordersPerTurn) return { type: 'endTurn' };
      return order % 2 === 1
        ? { type: 'undo' }
        : oneOf(
            dice,
            gameOf({ mode: 'conquest' })
              .legalOrders(view)
              .filter(({ type }) => type === 'move'),
          );
    },
  );
}
