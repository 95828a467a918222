import type { Viewer } from '@lairlands/core';
import type { Caller } from '../guards/Guards.ts';

export function placeAt(match: string, viewer: Viewer): string {
  return `match:${match}:${viewer}`;
}

export function matchIn(topic: string): string | undefined {
  return topic.match(/^match:(\w+):/)?.[1];
}

export function socketsOf({ guest, address }: Required<Caller>): [ofGuest: string, ofAddress: string] {
  return [`guest:${guest}`, `address:${address}`];
}
