import {
  type Answer,
  type Channel,
  channelName,
  type OnAir,
  type Refused,
  type TvGuide,
  tidyCode,
} from '@lairlands/protocol';
import type { Api } from './Api.ts';
import type { RetryingSocket } from './RetryingSocket.ts';

export class Tv {
  readonly #api: Api;
  readonly #link: RetryingSocket;
  /** The name of the channel of each `watch` that goes on. */
  readonly #watched = new Map<object, string>();

  constructor(api: Api, link: RetryingSocket) {
    this.#api = api;
    this.#link = link;
  }

  /** What is on the main channel. It needs no guest, and starts no bots. */
  guide(): Promise<Answer<TvGuide>> {
    return this.#api.fetch('tv');
  }

  /** Calls back with what is on, at first and whenever that changes. Returns the function that stops it. */
  watch(
    { tournament, mode }: Channel,
    listener: (onAir: OnAir) => void,
    onRefused?: (refusal: Refused) => void,
  ): () => void {
    const { socket } = this.#link;
    const channel = { tournament: tournament && tidyCode(tournament), mode };
    const name = channelName(channel);
    let last: OnAir | undefined;
    const hear = ({ onAir, ...from }: Channel & { onAir: OnAir }): void => {
      if (channelName(from) !== name || (last && last.match === onAir.match)) return;
      last = onAir;
      listener(onAir);
    };
    socket.on('tv', hear);
    this.#watched.set(hear, name);
    const stop = this.#link.keepAsking('watchTv', channel, (answer) =>
      answer.ok ? hear({ ...channel, onAir: answer.onAir }) : onRefused?.(answer),
    );
    return () => {
      stop();
      socket.off('tv', hear);
      this.#watched.delete(hear);
      if (![...this.#watched.values()].includes(name)) this.#link.ask('unwatchTv', channel, () => {});
    };
  }
}
