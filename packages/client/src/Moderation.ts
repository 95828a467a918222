import type {
  Answer,
  AuditEntry,
  BlockedPlayer,
  ModeratorAct,
  NewReport,
  OpenReport,
  Page,
  Person,
  Sanctioned,
  Whom,
} from '@lairlands/protocol';
import type { Api } from './Api.ts';
import type { RetryingSocket } from './RetryingSocket.ts';

/** Blocks and reports, which are anyone's, and the moderators' desk. */
export class Moderation {
  readonly #api: Api;
  readonly #link: RetryingSocket;

  constructor(api: Api, link: RetryingSocket) {
    this.#api = api;
    this.#link = link;
  }

  blocked(): Promise<Answer<{ blocked: readonly BlockedPlayer[] }>> {
    return this.#api.request('blocks');
  }

  block(whom: Whom): Promise<Answer> {
    return this.#api.request('blocks', { whom });
  }

  unblock(block: string): Promise<Answer> {
    return this.#api.request('blocks/remove', { block });
  }

  report(report: NewReport): Promise<Answer> {
    return this.#api.request('reports', report);
  }

  /** Takes `renamed` out of the greeting. */
  acknowledgeRename(): Promise<Answer> {
    return this.#api.request('guest/renamed', {}).finally(() => this.#api.forget());
  }

  /** Calls back when the guest's greeting or blocks have changed. Returns the function that stops it. */
  onConduct(listener: () => void): () => void {
    const { socket } = this.#link;
    socket.on('conduct', listener);
    return () => void socket.off('conduct', listener);
  }

  /** For moderators, as is all that follows. */
  reports(page = 0): Promise<Answer<Page<OpenReport>>> {
    return this.#api.request(`moderation/reports?page=${page}`);
  }

  sanctioned(page = 0): Promise<Answer<Page<Sanctioned>>> {
    return this.#api.request(`moderation/sanctioned?page=${page}`);
  }

  log(page = 0): Promise<Answer<Page<AuditEntry>>> {
    return this.#api.request(`moderation/log?page=${page}`);
  }

  player(handle: string): Promise<Answer<Person>> {
    return this.#api.request(`moderation/player?handle=${encodeURIComponent(handle)}`);
  }

  act(act: ModeratorAct): Promise<Answer> {
    return this.#api.request('moderation/acts', act);
  }
}
