import { capitalised } from '@lairlands/core';
import { type Daily, delveRulesOf, type Run, roomsPerFloor, summaryOf } from '@lairlands/core/delve';

/** By the share of the hero's first HP that a room cost. They differ in shape as well as colour. */
function markOf(share: number): string {
  if (share < 0.05) return '🟩';
  return share < 0.2 ? '🔶' : '🔴';
}

function marksOf(run: Run): string[] {
  const { hp } = delveRulesOf(run).fight.heroes[run.hero.kind];
  const marks = run.visits.slice(0, summaryOf(run).rooms).map(({ lost }) => markOf(lost / hp));
  return run.result === 'won' ? marks : [...marks, run.result === 'lost' ? '💀' : '🏳️'];
}

/** A finished daily run, to paste to friends. A room shows only what it cost, so a camp looks like a clean fight. */
export function resultText(run: Run, { day }: Pick<Daily, 'day'>, address: string): string {
  const rules = delveRulesOf(run);
  const length = roomsPerFloor(rules);
  const marks = marksOf(run);
  const floors = rules.floors.map((_, floor) => marks.slice(floor * length, (floor + 1) * length).join(''));
  const facts = [
    capitalised(run.hero.kind),
    `${summaryOf(run).score} points`,
    run.result === 'won' && 'won 👑',
    run.hinted && 'with hints',
  ];
  return [`Lairlands daily Delve, ${day}`, facts.filter(Boolean).join(' · '), ...floors, address]
    .filter(Boolean)
    .join('\n');
}
