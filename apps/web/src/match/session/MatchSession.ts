import type { Mode } from '@lairlands/core';
import type { MatchRecords } from '../../api/matchRecords.ts';
import type { ModeUi } from '../ModeUi.ts';
import { CommandQueue } from './CommandQueue.ts';
import { DiceNotes } from './DiceNotes.ts';
import type { Host } from './Host.ts';
import type { MatchTable } from './MatchTable.ts';
import { Playback } from './Playback.ts';
import { ReplayLoader } from './ReplayLoader.ts';
import { ReplayPlayer, speedOnScreen } from './ReplayPlayer.ts';

/** One open match. It puts the parts together and ends them together, and shares nothing with another session. */
export class MatchSession<M extends Mode = Mode> {
  readonly table: MatchTable<M>;
  readonly mode: ModeUi<M>;
  readonly playback: Playback<M>;
  readonly commands: CommandQueue;
  readonly dice: DiceNotes<M>;
  readonly loader: ReplayLoader;
  readonly player: ReplayPlayer;
  readonly #host: Host;
  readonly #modeParts = new Map<unknown, unknown>();

  constructor(table: MatchTable<M>, mode: ModeUi<M>, records: MatchRecords, host: Host) {
    this.table = table;
    this.mode = mode;
    this.#host = host;
    this.playback = new Playback(table, mode.framesOf, {
      ...host,
      tempo: () => host.tempo() / speedOnScreen(this.player.store.getState()),
    });
    this.commands = new CommandQueue(host.notify);
    this.dice = new DiceNotes(table, host.storage.local);

    const any = this.ofAnyMode();
    this.loader = new ReplayLoader(any.table, records, host.notify);
    this.player = new ReplayPlayer(any.table, this.loader, any.playback, host.schedule);
    this.dice.noteCommitment();
    any.table.listen((viewerState) => this.dice.noteEnding(viewerState));
    this.dice.noteEnding(any.table.state);
  }

  /** For what all modes share. The compiler cannot see that such code hands a session only that session's own states. */
  ofAnyMode(): MatchSession {
    return this as unknown as MatchSession;
  }

  /** Parts that only one mode has. `create` runs once for a session, and what it hangs on the table ends with it. */
  partsOf<Parts>(create: (session: MatchSession<M>, host: Host) => Parts): Parts {
    if (!this.#modeParts.has(create)) this.#modeParts.set(create, create(this, this.#host));
    return this.#modeParts.get(create) as Parts;
  }

  /** Commands that are already queued still go out, since the player gave them. */
  dispose(): void {
    this.player.dispose();
    this.loader.dispose();
    this.playback.dispose();
    this.table.leave();
  }
}
