import { type Answer, type BlockedPlayer, fail, LIMITS, type Whom } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import { hashOf } from '../guests/credentials.ts';
import type { Clock } from '../platform/Clock.ts';
import type { BlockStore } from '../store/accounts/BlockStore.ts';
import type { Pointers } from './Pointers.ts';

interface Deps {
  readonly blocks: BlockStore;
  readonly pointers: Pointers;
  readonly clock: Clock;
  /** Has the guest's open pages ask afresh. */
  readonly onChange: (guest: string) => void;
}

function keyOf(guest: string, blocked: string): string {
  return hashOf(`${guest} ${blocked}`).slice(0, 24);
}

/** A guest's own list of those whom they want nothing to do with. */
export class Blocks {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async list(guest: string): Promise<BlockedPlayer[]> {
    const blocked = await this.#deps.blocks.of(guest);
    return blocked.map(({ id, ...named }) => ({ block: keyOf(guest, id), ...named }));
  }

  async add({ guest, ids }: Caller, whom: Whom): Promise<Answer> {
    const { blocks, pointers, clock, onChange } = this.#deps;
    const other = await pointers.follow(whom, ids);
    if (!other.ok) return other;
    if (other.guest === guest) return fail('thatIsYou', 'You cannot block yourself.');
    const rest = (await blocks.of(guest)).filter(({ id }) => id !== other.guest);
    if (rest.length >= LIMITS.blocks)
      return fail('tooManyBlocks', `You can block at most ${LIMITS.blocks} players. Unblock one first.`);
    await blocks.add(guest, other.guest, clock.now());
    onChange(guest);
    return { ok: true };
  }

  /** A block that is gone already counts as lifted. */
  async remove(guest: string, block: string): Promise<void> {
    const { blocks, onChange } = this.#deps;
    const blocked = (await blocks.of(guest)).find(({ id }) => keyOf(guest, id) === block);
    if (!blocked) return;
    await blocks.remove(guest, blocked.id);
    onChange(guest);
  }
}
