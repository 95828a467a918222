import { BOT_LEVELS } from '@lairlands/core';
import { fail } from '@lairlands/protocol';
import { keysOfHandle, looksLike } from '../store/accounts/handleKeys.ts';

/** A player who had one of these could pass for the game, or for those who run it. */
const RESERVED = [
  ...BOT_LEVELS,
  ...'admin administrator moderator operator staff support system server official root lairlands'.split(' '),
  ...'computer guest anonymous deleted deletedplayer'.split(' '),
].map(keysOfHandle);

export const RESERVED_HANDLE = fail('handleTaken', 'That handle is reserved. Choose another.');

/** Also with look-alike letters, with _ or -, and with a number at its end. */
export function isReserved(handle: string): boolean {
  const joined = handle.replace(/[_-]/g, '');
  return [joined, joined.replace(/\d+$/, '')]
    .map(keysOfHandle)
    .some((keys) => RESERVED.some((reserved) => looksLike(keys, reserved)));
}
