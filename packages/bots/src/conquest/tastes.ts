import { FairDice } from '@lairlands/core';
import {
  ALL_RECRUITS,
  ARTS,
  type Art,
  type Conquest,
  type RecruitKind,
  type Side,
} from '@lairlands/core/conquest';
import { Atlas } from '@lairlands/core/conquest/map';

/** What a bot's worth of each art and soldier is multiplied by. */
export type Tastes = Readonly<Record<Art | RecruitKind, number>>;

const known = new WeakMap<Atlas, Partial<Record<Side, Tastes>>>();

/** A bot has no memory, so its tastes follow from the map: they last a match, and differ in the next. */
export function tastesOf(state: Conquest, side: Side): Tastes {
  const atlas = Atlas.of(state);
  const found = known.get(atlas)?.[side];
  if (found) return found;
  const dice = new FairDice(state.terrain.join(), [side]);
  const leaning = (most: number): number => most ** (dice.between(-100, 100) / 100);
  const tastes = Object.fromEntries([
    ...ARTS.map((art) => [art, leaning(1.6)]),
    ...ALL_RECRUITS.map((kind) => [kind, leaning(1.12)]),
  ]);
  known.set(atlas, { ...known.get(atlas), [side]: tastes });
  return tastes;
}
