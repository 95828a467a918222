import { HERO_KINDS } from '@lairlands/core/battle';
import { BARGAINS } from '@lairlands/core/delve';
import { RELICS, TECHNIQUES } from '@lairlands/core/fight';
import { inColumns } from '../report.ts';
import { wins } from './measureRuns.ts';
import type { PlayedRun } from './playRun.ts';

interface CardFigures {
  /** How many times it was on offer. */
  readonly offered: number;
  /** The share of those in which it was taken. */
  readonly taken: number;
  /** The share of the runs that took it which were won. */
  readonly won: number;
}

interface Build {
  readonly techniques: readonly string[];
  readonly runs: number;
  readonly won: number;
}

export interface Cards
  extends Readonly<Record<'techniques' | 'relics' | 'bargains', Record<string, CardFigures>>> {
  /** For each hero, the two sets of techniques with nothing in common that won most often. */
  readonly builds: Readonly<Record<string, readonly Build[]>>;
}

function figuresOf(cards: readonly string[], runs: readonly PlayedRun[]): Record<string, CardFigures> {
  const [offers, takes] = [runs.flatMap(({ offered }) => offered), runs.flatMap(({ taken }) => taken)];
  const figures = cards.map((card) => {
    const offered = offers.filter((each) => each === card).length;
    const taken = takes.filter((each) => each === card).length / offered;
    return [card, { offered, taken, won: wins(runs.filter((run) => run.taken.includes(card))).value }];
  });
  return Object.fromEntries(figures);
}

/** A build is a pair of techniques that a run ended with. */
function buildsOf(runs: readonly PlayedRun[]): Build[] {
  const builds = TECHNIQUES.flatMap((one, index) =>
    TECHNIQUES.slice(index + 1).map((other) => {
      const having = runs.filter(({ techniques }) => techniques.includes(one) && techniques.includes(other));
      return { techniques: [one, other], runs: having.length, won: wins(having).value || 0 };
    }),
  ).sort((a, b) => b.runs * b.won - a.runs * a.won);
  const [first] = builds;
  const second = builds.find(
    ({ techniques }) => !techniques.some((each) => first?.techniques.includes(each)),
  );
  return first && second ? [first, second] : [];
}

/** What the expert took, and how those runs ended. */
export function cardsIn(all: readonly PlayedRun[]): Cards {
  const runs = all.filter(({ delver }) => delver === 'expert');
  return {
    techniques: figuresOf(TECHNIQUES, runs),
    relics: figuresOf(RELICS, runs),
    bargains: figuresOf(BARGAINS, runs),
    builds: Object.fromEntries(
      HERO_KINDS.map((kind) => [kind, buildsOf(runs.filter(({ hero }) => hero === kind))]),
    ),
  };
}

export function cardsTable({ techniques, relics, bargains, builds }: Cards): string {
  const percent = (share: number): string => (Number.isNaN(share) ? '' : `${Math.round(100 * share)}%`);
  const cards = Object.entries({ ...techniques, ...relics, ...bargains });
  return [
    inColumns([
      ['Card', 'Offered', 'Taken', 'Won with it'],
      ...cards.map(([card, { offered, taken, won }]) => [
        card,
        String(offered),
        percent(taken),
        percent(won),
      ]),
    ]),
    inColumns([
      ['Hero', 'Build', 'Runs', 'Won'],
      ...Object.entries(builds).flatMap(([hero, own]) =>
        own.map(({ techniques: pair, runs, won }) => [hero, pair.join(' + '), String(runs), percent(won)]),
      ),
    ]),
  ].join('\n\n');
}
