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
import { type Act, POSES } from '../../shared/battle/acts.ts';
import { type EffectName, FIGHTING_STYLES, isRanged } from '../../shared/battle/fightingStyles.ts';
import { type Beat, moverOf, victimOf } from '../../shared/dice/beats.ts';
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

/** An effect, and the token of its colour. */
export type Light = readonly [EffectName, string];

const HEAVY_WOUND = 60;

const HERO_LIGHTS = { warrior: 'ember', sorceress: 'ward', thief: 'arcane', paladin: 'gold' };

const AFFLICTIONS = {
  open: [['cross', 'spirit']],
  weak: [['smoke', 'arcane']],
  stunned: [['sparkles', 'gold']],
  burning: [['flames', 'ember']],
  poisoned: [['bubbles', 'meadow']],
  barbed: [['sparks', 'dust']],
} as const;

/** Whether it shakes the stage. */
export function isHeavy(event: FightEvent): boolean {
  return event.type === 'hurt' && event.lost >= HEAVY_WOUND;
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
  const met = (type: FightEvent['type']): boolean => own.some((event) => event.type === type);
  const moves = cue !== undefined && moverOf(cue.beat) === who;
  if (moves && victimOfCue(cue) !== undefined) return cue.coming ? 'windUp' : 'strike';
  if (hp === 0) return cue?.coming && met('fell') ? 'wait' : 'fall';
  if (!cue) return who === 'hero' && fight.result === 'won' ? 'cheer' : 'wait';
  if (cue.coming) return 'wait';
  if (own.some((event) => event.type === 'hurt' && event.lost > 0) || met('stoodStunned')) return 'flinch';
  if (met('dodged')) return 'dodge';
  if (met('hurt') || (met('guarded') && moves)) return 'block';
  if (met('regained')) return 'mend';
  return moves || met('trickWorked') ? 'invoke' : 'wait';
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
  const { blow, skill } = FIGHTING_STYLES[fight.hero.kind];
  const action = actionOfCue(cue);
  const names: readonly EffectName[] =
    action === 'skill' ? skill : action === 'attack' ? blow : [...blow, 'ring'];
  return names.map((name) => [name, HERO_LIGHTS[fight.hero.kind]]);
}

function lightsOfEvent(fight: Fight, event: FightEvent, cue: Cue): readonly Light[] {
  switch (event.type) {
    case 'hurt':
      if (event.by === 'burning' || event.by === 'poisoned' || event.by === 'barbed')
        return AFFLICTIONS[event.by];
      if (event.by === 'price') return [['aura', 'blood']];
      if (event.lost === 0)
        return [
          ['ring', 'ward'],
          ['sparks', 'ward'],
        ];
      return [...(event.by === 'spill' ? [] : lightsOfBlow(fight, event.by, cue)), ['sparks', 'ember']];
    case 'guarded':
      return [['ring', 'ward']];
    case 'regained':
      return [
        ['circle', 'good'],
        ['sparkles', 'good'],
      ];
    case 'afflicted':
      return AFFLICTIONS[event.condition];
    case 'strengthened':
      return [['aura', 'blood']];
    case 'summoned':
      return [
        ['circle', 'arcane'],
        ['smoke', 'arcane'],
      ];
    case 'fell':
      return [['smoke', 'dust']];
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
    return [['bolts', lightsOfBlow(fight, mover, cue)[0]?.[1] ?? 'ward']];
  }
  return [...new Map(befalling(who, cue).flatMap((event) => lightsOfEvent(fight, event, cue)))];
}
