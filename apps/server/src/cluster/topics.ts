import type { Viewer } from '@lairlands/core';

export function placeAt(match: string, viewer: Viewer): string {
  return `match:${match}:${viewer}`;
}

export function matchIn(topic: string): string | undefined {
  return topic.match(/^match:(\w+):/)?.[1];
}

export function guestTopic(guest: string): string {
  return `guest:${guest}`;
}

export function socketsOf({
  guest,
  address,
}: {
  guest: string;
  address: string;
}): [ofGuest: string, ofAddress: string] {
  return [guestTopic(guest), `address:${address}`];
}
