import { advance, type Command, MatchHistory, openMatch } from '@lairlands/core';
import { expect, test } from 'vitest';
import { FrameCursor } from '../src/chaos/audit/FrameCursor.ts';
import type { Frame } from '../src/chaos/Transcript.ts';

const ADA = { guest: 'ada', name: 'Ada' };
const ATTACK: Command = { type: 'order', order: { type: 'attack' }, place: { turn: 1, order: 0 } };

function pick(hero: 'warrior' | 'thief'): Command {
  return { type: 'pick', pick: { hero, name: 'Ada' }, nonce: '00'.repeat(8) };
}

/** Plays a Hunt, and calls back at its opening and after every step. */
function play(commands: Command[], onStep: (history: MatchHistory) => void): void {
  const opening = openMatch({ mode: 'hunt', options: {}, listed: false }, 'ab'.repeat(32), [ADA], 0);
  const history = new MatchHistory(opening.match, opening.events);
  onStep(history);
  for (const command of commands) {
    const step = advance(history.match, ADA, command, 0);
    if (!step.ok) throw new Error(step.code);
    history.append(step.match, step.events);
    onStep(history);
  }
}

/** What the player's table shows: the whole match once, and then each step. */
function framesOf(...commands: Command[]): Frame[] {
  const frames: Frame[] = [];
  let told = 0;
  play(commands, (history) => {
    const { events, until } = history.eventsFor(0, told);
    frames.push({ viewer: 0, view: history.viewFor(0), events, whole: frames.length === 0 });
    told = until;
  });
  return frames;
}

const SAVED = [pick('warrior'), ATTACK];
const [opened, picked, attacked] = framesOf(...SAVED);
const resynced = {
  ...attacked,
  whole: true,
  events: [opened, picked, attacked].flatMap(({ events }) => events),
};
const [, unsaved] = framesOf(pick('thief'));

test.each([
  ['every step', true, [opened, picked, attacked]],
  ['a resync past a missed step', true, [opened, resynced]],
  ['an unsaved step, and then a resync to the truth', false, [opened, unsaved, resynced]],
  ['a step backwards', false, [resynced, opened]],
  ['the right view without its events', false, [opened, { ...picked, events: [] }]],
  ['the right events with an old view', false, [opened, { ...picked, view: opened.view }]],
])('the log accounts for a table that showed %s: %s', (_, accounted, frames) => {
  const cursor = new FrameCursor(frames);
  play(SAVED, (history) => cursor.advance(history));
  expect(cursor.isDone()).toBe(accounted);
});
