import type { MatchView } from '@lairlands/core';
import { capitalised, spectatorDelay } from '@lairlands/core';
import type { Battle } from '@lairlands/core/battle';
import { type Conquest, rulesOf } from '@lairlands/core/conquest';
import type { ModeUi } from '../../match/ModeUi.ts';
import { battleFrames } from '../shared/battle/battleFrames.ts';
import { afterBlow, afterTurn, soundOfBlow } from '../shared/battle/blows.ts';
import { soundOfFight } from '../shared/fight/soundOfFight.ts';
import { ConquestScreen } from './ConquestScreen.tsx';
import { describeVictory } from './describeVictory.ts';
import { CONQUEST_FACTS } from './facts.ts';
import { forayFrames } from './foray/forayFrames.ts';
import { wildFrames } from './map/motion/wildFrames.ts';
import { ReviewMarks } from './review/ReviewMarks.tsx';

function inFight(state: Conquest, change: (battle: Battle) => Battle): Conquest {
  return state.fight ? { ...state, fight: { ...state.fight, battle: change(state.fight.battle) } } : state;
}

const blowFrames = battleFrames<'conquest'>({
  afterTurn: (state) => inFight(state, afterTurn),
  afterBlow: (state, blow) => inFight(state, (battle) => afterBlow(battle, blow)),
});

function describeDelay(view: MatchView<'conquest'>): string {
  const turns = spectatorDelay(view);
  if (turns === Infinity) return 'See everything after the end';
  return turns > 0 ? `See everything, ${rulesOf(view).delayRounds} rounds late` : 'Watch live';
}

function describeGoal(view: MatchView<'conquest'>): string {
  const rules = rulesOf(view);
  const gloryGoal = rules.gloryGoal?.[view.options.size];
  return capitalised(describeVictory(rules, { round: 1, gloryGoal }));
}

export const CONQUEST_UI: ModeUi<'conquest'> = {
  ...CONQUEST_FACTS,
  Screen: ConquestScreen,
  framesOf: (...update) => [blowFrames, forayFrames, wildFrames].flatMap((framesOf) => framesOf(...update)),
  // The map times its own sounds, to its motion.
  soundOf: (event) => (event.type === 'diced' ? soundOfFight(event.blow) : soundOfBlow(event)),
  termsOf: (view) => ({
    Map: `${view.options.size} × ${view.options.size}`,
    Fog: view.options.fog ? 'On' : 'Off',
    Spectators: describeDelay(view),
    'To win': describeGoal(view),
  }),
  hasShow: (view) => rulesOf(view).ages !== undefined,
  ReplayMarks: ReviewMarks,
  hasFog: ({ options }) => options.fog === true,
};
