import type { HeroKind } from '../../battle/roster.ts';
import type { Dice } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { everyone, type Game, type Outcome, type Played, type Standing, type Witnesses } from '../Game.ts';
import type { HeroPick } from '../hunt/hunt.ts';
import { rulesField } from '../Ruleset.ts';
import { carryOut, legalOrders, whyNotOrder } from './orders.ts';
import type { DelveEvent, DelveOrder, Run, RunStep, TrueRun } from './Run.ts';
import { arrive, heroOf } from './rooms.ts';
import type { DelveRules } from './rules/Ruleset.ts';
import { delveRulesOf } from './rules/rulesets.ts';

/** The day whose dungeon a run shares with all others of that day. */
export interface Daily {
  /** In UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly hero: HeroKind;
  /** To the day's seed. */
  readonly commitment: string;
}

export interface DelveOptions {
  readonly depth: number;
  /** Only the server sets this. */
  readonly daily?: Daily;
}

export interface DelveTypes {
  readonly rules: DelveRules;
  readonly options: DelveOptions;
  readonly pick: HeroPick;
  readonly state: TrueRun;
  readonly view: Run;
  readonly order: DelveOrder;
  readonly event: DelveEvent;
}

const OUTCOMES: Record<NonNullable<Run['result']>, Outcome> = {
  won: { winner: 0, reason: 'monsterSlain' },
  lost: { reason: 'heroFell' },
  fled: { reason: 'fled' },
};

const WITNESSES: Witnesses<DelveTypes> = {
  fightBegan: everyone,
  rolled: everyone,
  spent: everyone,
  diceChanged: everyone,
  nextRollChanged: everyone,
  hurt: everyone,
  dodged: everyone,
  fell: everyone,
  perished: everyone,
  guarded: everyone,
  regained: everyone,
  afflicted: everyone,
  strengthened: everyone,
  roundEnded: everyone,
  acted: everyone,
  stoodStunned: everyone,
  trickWorked: everyone,
  summoned: everyone,
  sealed: everyone,
  relicWorked: everyone,
  fightEnded: everyone,
  descended: everyone,
  entered: everyone,
  looted: everyone,
  offered: everyone,
  took: everyone,
  tookBack: everyone,
  walkedOn: everyone,
  hinted: everyone,
};

/** With a `sharedSeed`, the maps, monsters and offers follow from that, and only the fights from `dice`. */
export function startRun(
  rules: DelveRules,
  { depth }: DelveOptions,
  { hero: kind, name }: HeroPick,
  dice: Dice,
  sharedSeed?: string,
): RunStep {
  const { hp } = rules.fight.heroes[kind];
  const run: TrueRun = {
    ...rulesField(rules),
    ...(sharedSeed !== undefined && { sharedSeed }),
    depth,
    hero: { kind, name, hp, maxHP: hp, kit: { techniques: [], sharpened: [], relics: [] } },
    gold: rules.gold.start,
    floor: 0,
    map: [],
    visits: [],
    stage: { type: 'doors' },
    met: [],
    seen: [],
    turn: 1,
  };
  return arrive(run, dice);
}

function played({ run, events }: RunStep): Played<DelveTypes> {
  return { ok: true, state: run, events };
}

export function playDelveOrder(run: TrueRun, order: DelveOrder, dice: Dice): Played<DelveTypes> | Refusal {
  const reason = whyNotOrder(run, order);
  return reason ? refuse(reason) : played(carryOut(run, order, dice));
}

function standingOf(run: Run): Standing {
  const { name, kind, hp } = heroOf(run);
  const foes = run.stage.type === 'fight' ? run.stage.fight.foes : [];
  const cards = delveRulesOf(run).fight.foes;
  const foe = foes.find((each) => each.hp > 0) ?? foes[0];
  return {
    round: Math.max(1, run.visits.length),
    contenders: [
      { seat: 0, name, kind, score: hp },
      ...(foe ? [{ name: foe.name, kind: foe.kind, title: cards[foe.kind].title, score: foe.hp }] : []),
    ],
  };
}

export function delve(rules: DelveRules): Game<DelveTypes> {
  return {
    rules,
    seats: 1,
    clock: { ...rules.clock, extraTime: () => 0 },
    witnesses: WITNESSES,
    admits: ({ hero }) => hero in rules.fight.heroes,
    whyNotPick: ({ daily }, { hero }) => (daily && hero !== daily.hero ? 'notTheDaysHero' : undefined),
    start: (options, picks, dice, _starter, secret) =>
      played(startRun(rules, options, sure(picks[0], 'the delver’s pick'), dice, secret)),
    secretCommitment: ({ daily }) => daily?.commitment,
    play: playDelveOrder,
    turn: ({ turn }) => ({ number: turn, seat: 0 }),
    outcome: ({ result }) => result && OUTCOMES[result],
    view: ({ sharedSeed, ...run }) => run,
    pass: (run) => sure(legalOrders(run).at(-1), 'an order that moves on'),
    spectatorDelay: () => 0,
    legalOrders,
    standing: standingOf,
  };
}
