import type { Actor } from '@lairlands/core';

/** No guest has so short an id. */
export const SERVER_ACTOR: Actor = { guest: 'server', name: 'Server' };
