import { applyPatch } from '@lairlands/core';
import { Show } from '@lairlands/show';
import { expect } from 'vitest';
import { singleNodeRelay } from '../src/cluster/singleNodeRelay.ts';
import { manualClock, tempFolder, testServer } from './testServer.ts';

/** Subscribes, and resolves once there is a view or a refusal. */
export function showAt(client, match) {
  return new Promise((resolve) => {
    const seen = { views: [], cheers: [] };
    const note = (what) => resolve(Object.assign(seen, what));
    seen.stop = client.shows.watch(match, {
      onView: (view) => seen.views.push(view) && note({ view }),
      onCheers: (cheers) => seen.cheers.push(cheers),
      onRefused: (refusal) => note({ refusal }),
    });
  });
}

/** What a show makes of all that a spectator has been sent, as it would come over a socket. */
export async function showOfPast(client, match) {
  const past = await client.past(match);
  const show = new Show();
  let { view } = past;
  for (const { patch, events } of past.updates) {
    view = applyPatch(view, patch);
    show.follow(view, events);
  }
  expect(show.state.curve.length).toBeGreaterThan(0);
  return JSON.parse(JSON.stringify(show.state));
}

/** The messages of one event that a raw socket has been sent by the time of asking. */
export async function sentTo({ ask, heard }, event) {
  await ask('ping', {});
  return heard
    .filter((frame) => frame.startsWith(`2["${event}"`))
    .map((frame) => JSON.parse(frame.slice(1))[1]);
}

/** Two nodes on one store and one clock, each of which hears the other's news at once. */
export async function twoNodes(parts) {
  const [folder, clock] = [tempFolder(), manualClock()];
  const listeners = [];
  const followers = [new Map(), new Map()];
  const nodeAt = (place) => {
    const ofMatches = {
      tell: (match, news) => followers[1 - place].get(match)?.(JSON.parse(JSON.stringify(news))),
      follow: async (match, listener) => void followers[place].set(match, listener),
    };
    const announce = (news) => listeners[1 - place]?.(news);
    const listen = (listener) => Object.assign(listeners, { [place]: listener });
    return testServer({
      folder,
      clock,
      relay: { ...singleNodeRelay(), ...ofMatches, announce, listen },
      ...parts,
    });
  };
  return [await nodeAt(0), await nodeAt(1)];
}
