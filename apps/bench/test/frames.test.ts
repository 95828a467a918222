import { Annals, advance, type Command, openMatch } from '@lairlands/core';
import { expect, test } from 'vitest';
import { FrameCursor } from '../src/chaos/audit/FrameCursor.ts';
import type { Frame } from '../src/chaos/Transcript.ts';

const ADA = { guest: 'ada', name: 'Ada' };
const ATTACK: Command = { type: 'order', order: { type: 'attack' }, place: { turn: 1, order: 0 } };

function pick(hero: 'warrior' | 'thief'): Command {
  return { type: 'pick', pick: { hero, name: 'Ada' }, nonce: '00'.repeat(8) };
}

/** Plays a Hunt, and calls back at its opening and after every step. */
function play(commands: Command[], onStep: (annals: Annals) => void): void {
  const opening = openMatch({ mode: 'hunt', options: {}, listed: false }, 'ab'.repeat(32), [ADA], 0);
  const annals = new Annals(opening.match, opening.events);
  onStep(annals);
  for (const command of commands) {
    const step = advance(annals.match, ADA, command, 0);
    if (!step.ok) throw new Error(step.code);
    annals.append(step.match, step.events);
    onStep(annals);
  }
}

/** What the player's table shows: the whole match once, and then each step. */
function framesOf(...commands: Command[]): Frame[] {
  const frames: Frame[] = [];
  let told = 0;
  play(commands, (annals) => {
    const { events, until } = annals.eventsFor(0, told);
    frames.push({ viewer: 0, view: annals.viewFor(0), events, whole: frames.length === 0 });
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
  play(SAVED, (annals) => cursor.advance(annals));
  expect(cursor.isDone()).toBe(accounted);
});
