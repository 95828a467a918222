import { expect, test } from 'vitest';
import { JsonStorage } from '../src/browser/JsonStorage.ts';
import { DiceNotes } from '../src/match/session/DiceNotes.ts';
import { savedRoster } from '../src/modes/conquest/session/savedRoster.ts';

// The entries are as release 1 wrote them. Its settings are opened in a browser, by storage.spec.ts.

const holding = (entries) => new JsonStorage(() => ({ getItem: (key) => entries[key] ?? null }));

test('what release 1 noted of a match’s dice is read whole', () => {
  const text = '{"commitment":"ab12","rules":1,"at":1700000000000,"nonces":{"1":"cd34"}}';
  const notes = new DiceNotes({ state: { match: 'ABCD2345' } }, holding({ 'lairlands-dice-ABCD2345': text }));
  expect(notes.read()).toEqual(JSON.parse(text));
});

test('so are its marches and Workers’ duties', () => {
  const text =
    '{"state":{"ABCD2345:b1":{"type":"march","to":"f6","fresh":true},"ABCD2345:b3":{"type":"work","doneIn":4}},"version":0}';
  expect(savedRoster(holding({ 'lairlands-duties': text }), 'ABCD2345').read()).toEqual({
    b1: { type: 'march', to: 'f6', fresh: true },
    b3: { type: 'work', doneIn: 4 },
  });
});
