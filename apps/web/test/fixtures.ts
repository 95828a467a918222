import type { MatchEvent, Mode, Modes } from '@lairlands/core';
import { advance, type Command, type Match, MatchHistory, openMatch } from '@lairlands/core';
import { type Conquest, stage } from '@lairlands/core/conquest';
import type { MatchFile } from '@lairlands/core/replay';
import { vi } from 'vitest';
import type { MatchRecords } from '../src/api/matchRecords.ts';
import { localRecords } from '../src/api/matchRecords.ts';
import { memoryStorage } from '../src/browser/storage.ts';
import type { Schedule } from '../src/browser/timers.ts';
import type { ModeUi } from '../src/match/ModeUi.ts';
import type { Host } from '../src/match/session/Host.ts';
import { MatchSession } from '../src/match/session/MatchSession.ts';
import { MemoryTable } from '../src/match/session/MemoryTable.ts';
import { CONQUEST_UI } from '../src/modes/conquest/conquestUi.ts';
import { conquestParts } from '../src/modes/conquest/session/conquestParts.ts';
import { DELVE_UI } from '../src/modes/delve/delveUi.ts';
import { DUEL_UI } from '../src/modes/duel/duelUi.ts';
import { HUNT_UI } from '../src/modes/hunt/huntUi.ts';
import { fileTable } from '../src/pages/file/fileTable.ts';
import { FIRST_TURN } from '../src/pages/guide/positions.ts';

const SEED = '1a'.repeat(32);
const ADA = { guest: 'ada', name: 'Ada' };
const REX = { guest: 'rex', name: 'Rex' };

/** A host whose time passes only when a test says so. */
export class TestHost implements Host {
  readonly storage = memoryStorage();
  readonly notices: string[] = [];
  readonly timers = new Set<{ callback: () => void; ms: number }>();
  hidden = false;
  factor = 1;

  readonly notify = (text: string): void => void this.notices.push(text);
  painted = (): Promise<void> => Promise.resolve();
  readonly tempo = (): number => this.factor;
  readonly isHidden = (): boolean => this.hidden;
  readonly schedule: Schedule = (callback, ms) => {
    const timer = { callback, ms };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  /** Fires the oldest timer, and tells how long it was set for. */
  tick(): number | undefined {
    const [timer] = this.timers;
    if (timer) this.timers.delete(timer);
    timer?.callback();
    return timer?.ms;
  }

  runOut(): void {
    while (this.timers.size > 0) this.tick();
  }
}

/** Lets every promise that can settle do so. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** A session on the first seat of a match, whose server is the engine and answers when it is told to. */
function seat<M extends Mode>(
  mode: ModeUi<M>,
  match: Match<M>,
  told: readonly MatchEvent<M>[],
  host: TestHost,
  records: MatchRecords,
) {
  const history = new MatchHistory(match, [...told]);
  const state = () => ({ view: history.viewFor(0), chronicle: history.eventsFor(0).events });
  const table = new MemoryTable<M>({ match: 'TESTCODE', viewer: 0, seats: [0], ...state() });
  const play = (command: Command<M>, actor = ADA) => {
    const step = advance(history.match, actor, command);
    if (!step.ok) return step;
    history.append(step.match, step.events);
    table.update({ ...table.state, ...state() }, step.events);
    return { ok: true, seat: 0 } as const;
  };
  const unanswered: (() => void)[] = [];
  vi.spyOn(table, 'send').mockImplementation(
    (command) => new Promise((resolve) => unanswered.push(() => resolve(play(command)))),
  );
  const session = new MatchSession(table, mode, records, host);
  return {
    session,
    table,
    host,
    shown: () => session.playback.store.getState(),
    order: (order: Modes[M]['order']) =>
      play({ type: 'order', order, place: table.state.view.place ?? { turn: 0, order: 0 } }),
    rival: (order: Modes[M]['order']) =>
      play({ type: 'order', order, place: history.viewFor(1).place ?? { turn: 0, order: 0 } }, REX),
    async answer(): Promise<void> {
      await settle();
      unanswered.shift()?.();
      await settle();
    },
  };
}

export function hunt(host = new TestHost(), records = localRecords()) {
  const { match } = openMatch({ mode: 'hunt', options: { classic: true }, listed: false }, SEED, [ADA]);
  const picked = advance(match as Match<'hunt'>, ADA, {
    type: 'pick',
    pick: { hero: 'warrior', name: 'Ada' },
    nonce: '2b'.repeat(16),
  });
  if (!picked.ok) throw new Error(picked.message);
  return seat(HUNT_UI, picked.match, picked.events, host, records);
}

/** A Delve that stands as `game` does. */
export function delve(game: Match<'delve'>['game'], host = new TestHost()) {
  const { match } = openMatch({ mode: 'delve', options: { depth: 1 }, listed: false }, SEED, [ADA]);
  return seat(DELVE_UI, { ...match, game } as Match<'delve'>, [], host, localRecords());
}

/** The guide's first position, with blue on turn. */
export function conquest(host = new TestHost(), rules = FIRST_TURN.rules) {
  const state = stage({ ...FIRST_TURN, rules, trials: undefined });
  const settler = Object.values(state.units).find(({ side, kind }) => side === 'blue' && kind === 'settler');
  if (!settler) throw new Error('The position has no Settler.');
  return { ...conquestAt(state, host), start: state, settler };
}

/** Blue's seat at a Conquest that stands as `game` does. */
export function conquestAt(game: Conquest, host = new TestHost()) {
  const settings = { mode: 'conquest', rules: game.rules, options: { size: 11 }, listed: false } as const;
  const { match } = openMatch(settings, SEED, [ADA, REX]);
  const seated = seat(CONQUEST_UI, { ...match, game } as Match<'conquest'>, [], host, localRecords());
  return { ...seated, ...seated.session.partsOf(conquestParts) };
}

/** A spectator at the end of a Duel that the first release recorded. */
export function finished(file: MatchFile, records = localRecords(file)) {
  const host = new TestHost();
  const table = fileTable(file) as MemoryTable<'duel'>;
  const session = new MatchSession(table, DUEL_UI, records, host);
  return { session, table, host, shown: () => session.playback.store.getState() };
}
