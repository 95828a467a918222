import type { StagePose } from '@lairlands/art/frames';
import {
  type ActionId,
  type Fight,
  type FightEvent,
  type Fighter,
  type FightRules,
  type FoeKind,
  patternOf,
  type Who,
} from '@lairlands/core/fight';
import { type Act, POSES } from '../battle/acts.ts';
import { isRanged } from '../battle/fightingStyles.ts';
import { type Beat, moverOf, victimOf } from '../dice/beats.ts';
import {
  boltsOf,
  FALLING,
  isFighterEvent,
  type Light,
  lightsOfFighterEvent,
  lightsOfHeroBlow,
  reactionTo,
} from '../dice/fighterCues.ts';
import { FOE_STYLES, MOVE_POSES, strikesFromAfar } from './foeStyles.ts';

/** A beat, with the place of its first event in the chronicle. */
export interface Told {
  readonly serial: number;
  readonly beat: Beat;
}

/** The beat that is playing out. */
export interface Cue extends Told {
  /** It is still being wound up for. */
  readonly coming: boolean;
}

export function actionOfCue(cue: Cue | undefined): ActionId | undefined {
  return cue?.beat[0].type === 'spent' ? cue.beat[0].action : undefined;
}

/** A monster winds up only for the hero, before its blow is told. */
export function victimOfCue({ beat, coming }: Cue): Who | undefined {
  return victimOf(beat) ?? (coming ? 'hero' : undefined);
}

export function isFromAfar(fight: Fight, who: Who, cue: Cue | undefined): boolean {
  const foe = who === 'hero' ? undefined : fight.foes[who];
  return foe ? strikesFromAfar(foe.kind) : isRanged(fight.hero.kind, actionOfCue(cue) === 'skill');
}

function befalling(who: Who, cue: Cue | undefined): FightEvent[] {
  return cue?.beat.filter((event) => 'who' in event && event.who === who) ?? [];
}

export function actOf(fight: Fight, who: Who, { hp }: Fighter, cue: Cue | undefined): Act {
  const own = befalling(who, cue);
  const moves = cue !== undefined && moverOf(cue.beat) === who;
  if (moves && victimOfCue(cue) !== undefined) return cue.coming ? 'windUp' : 'strike';
  if (hp === 0) return cue?.coming && own.some(({ type }) => type === 'fell') ? 'wait' : 'fall';
  if (!cue) return who === 'hero' && fight.result === 'won' ? 'cheer' : 'wait';
  if (cue.coming) return 'wait';
  return reactionTo(own, moves);
}

export function poseOfFoe(
  rules: FightRules,
  kind: FoeKind,
  who: Who,
  act: Act,
  cue: Cue | undefined,
): StagePose {
  const head = cue?.beat[0];
  if (!cue || cue.coming || head?.type !== 'acted' || head.who !== who) return POSES[act];
  const title = patternOf(rules.foes[kind], head.wrathful)[head.step]?.title ?? '';
  // A blow that sets the hero alight is the monster's skill.
  const fiery = cue.beat.some((event) => event.type === 'afflicted' && event.condition === 'burning');
  return MOVE_POSES[kind]?.[title] ?? POSES[fiery && act === 'strike' ? 'invoke' : act];
}

function lightsOfBlow(fight: Fight, by: Who, cue: Cue): Light[] {
  const foe = by === 'hero' ? undefined : fight.foes[by];
  if (foe) return FOE_STYLES[foe.kind].blow.map((name) => [name, FOE_STYLES[foe.kind].light]);
  return lightsOfHeroBlow(fight.hero.kind, actionOfCue(cue));
}

function lightsOfEvent(fight: Fight, event: FightEvent, cue: Cue): readonly Light[] {
  if (isFighterEvent(event)) return lightsOfFighterEvent(event, (by) => lightsOfBlow(fight, by, cue));
  switch (event.type) {
    case 'strengthened':
      return [['aura', 'blood']];
    case 'summoned':
      return [
        ['circle', 'arcane'],
        ['smoke', 'arcane'],
      ];
    case 'fell':
      return FALLING;
    case 'perished':
      return [
        ['star', 'ember'],
        ['quake', 'ember'],
        ['rubble', 'dust'],
      ];
    default:
      return [];
  }
}

/** What plays around one fighter during a beat, each effect once. */
export function lightsOn(fight: Fight, who: Who, cue: Cue): Light[] {
  const mover = moverOf(cue.beat);
  if (cue.coming) {
    if (mover === undefined || victimOfCue(cue) !== who || !isFromAfar(fight, mover, cue)) return [];
    return boltsOf(lightsOfBlow(fight, mover, cue));
  }
  return [...new Map(befalling(who, cue).flatMap((event) => lightsOfEvent(fight, event, cue)))];
}
