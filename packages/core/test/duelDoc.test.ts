import { test } from 'vitest';
import { describeFaces } from '../src/fight/index.ts';
import {
  describeDuelAction,
  describeDuelClock,
  describeDuelConditions,
  describeDuelFlow,
  duelActionOf,
} from '../src/games/duel/pool/index.ts';
import { capitalised, RULESETS } from '../src/index.ts';
import { expectSections, table } from './docTables.ts';

const rules = RULESETS.duel.at(-1);

function cardRow(kind, id) {
  const action = duelActionOf(rules, kind, id);
  return [action.title, describeFaces(action.faces), describeDuelAction(action)];
}

const SECTIONS = {
  flow: describeDuelFlow(rules)
    .map(([name, text], index) => `${index + 1}. **${name}.** ${text}`)
    .join('\n'),
  heroes: table(
    ['Hero', 'Action', 'Takes', 'Does'],
    Object.entries(rules.heroes).flatMap(([kind, { hp }]) =>
      ['attack', 'guard', 'skill'].map((id, row) => [
        row === 0 ? `**${capitalised(kind)}**: ${hp} HP` : '',
        ...cardRow(kind, id),
      ]),
    ),
  ),
  techniques: table(
    ['Technique', 'Takes', 'Does'],
    Object.keys(rules.techniques).map((id) => cardRow('warrior', id)),
  ),
  conditions: table(['Condition, for example', 'Effect'], describeDuelConditions(rules)),
  clock: describeDuelClock(rules),
};

test('docs/duel.md has the newest ruleset’s cards and numbers (`pnpm docs:duel` writes them)', () =>
  expectSections('duel.md', SECTIONS));
