import { expect, test } from 'vitest';
import { RULESETS, renamerOf } from '../../src/index.ts';
import { checkDice, endingOf, replayOf } from '../../src/replay/index.ts';
import { statesOf } from '../../src/replay/MatchFile.ts';
import { playedFile } from './playedFile.ts';

const OPTIONS = { conquest: { size: 11, fog: true, spectators: 'delayed' }, delve: { depth: 1 } };
const EDITIONS = Object.entries(RULESETS).flatMap(([mode, list]) =>
  list.map(({ version }) => [mode, version]),
);

function renamed(file, seat) {
  return renamerOf(statesOf(file).at(-1).players[seat], { name: 'Gone' })(file);
}

test.each(EDITIONS)(
  'a %s of ruleset %i keeps no name of a renamed player, and its dice still check',
  (mode, rules) => {
    const file = playedFile(mode, { rules, options: OPTIONS[mode] });
    const clean = statesOf(file)
      .at(-1)
      .players.reduce((so, _, seat) => renamed(so, seat), file);
    expect(JSON.stringify(file)).toMatch(/Zoë/);
    expect(JSON.stringify(clean)).not.toMatch(/Zoë|"ann"|"bob"/);
    expect(checkDice(clean).verdict).toBe('fair');
  },
);

test('the rival keeps their names, and what they saved or saw before still fits', () => {
  const file = playedFile('duel');
  const clean = renamed(file, 0);
  expect(statesOf(clean).at(-1).players).toMatchObject([
    { name: 'Gone', pick: { name: 'Nameless' } },
    { name: 'bob', pick: { name: 'Zoë "🐉"' } },
  ]);
  const ending = endingOf(replayOf(file, 1).moments.at(-1).view);
  expect(checkDice(file, { copy: clean }).verdict).toBe('fair');
  expect(checkDice(clean, { ending }).verdict).toBe('fair');
  expect(checkDice(clean, { ending: ending.replace('"warrior"', '"thief"') }).verdict).toBe('wrongEnding');
  expect(checkDice(renamed(file, 1), { copy: clean }).verdict).toBe('wrongCopy');
});
