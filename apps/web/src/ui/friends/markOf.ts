import type { AccountMark } from '@lairlands/core';
import type { Profile } from '@lairlands/protocol';

export function markOf({ owner }: Profile): AccountMark {
  return owner === undefined || 'bot';
}
