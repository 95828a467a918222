import {
  type Fight,
  type FightEvent,
  type FightRules,
  foreseeReply,
  foreseeSpend,
  whyNotSpend,
} from '@lairlands/core/fight';
import { afterEvent, beatsOf, victimOf } from '../dice/beats.ts';
import { IMPACT_MS, WINDUP_MS } from '../dice/useTrailing.ts';

/** The last blow and the banner stay this long, before the spoils or the result. */
const ENDING_MS = 1700;

/** The event that an order of a fight begins with. */
export type Opening = Extract<FightEvent, { type: 'spent' | 'roundEnded' }>;

export interface FightFrame {
  readonly fight: Fight;
  /** How many events have been told, from the opening on. */
  readonly told: number;
  readonly ms: number;
  /** It winds up for the next event. */
  readonly windsUp?: true;
}

export function isOpening(event: { readonly type: string }): event is Opening {
  return event.type === 'spent' || event.type === 'roundEnded';
}

/** A frame for each beat of the monsters' reply, and one for the blow that ends a fight. Any other spend shows at once. */
export function framesOfFight(rules: FightRules, before: Fight, opening: Opening): FightFrame[] {
  if (opening.type === 'spent') {
    if (whyNotSpend(rules, before, opening)) return [];
    const { fight, events } = foreseeSpend(rules, before, opening);
    return fight.result === 'undecided' ? [] : [{ fight, told: events.length, ms: ENDING_MS }];
  }

  const reply = foreseeReply(rules, before);
  const frames: FightFrame[] = [];
  let fight: Fight = { ...before, dice: [] };
  let told = 0;
  for (const beat of beatsOf(reply.events)) {
    if (victimOf(beat) !== undefined) frames.push({ fight, told, ms: WINDUP_MS.foe, windsUp: true });
    for (const event of beat) fight = afterEvent(fight, event, reply.fight);
    told += beat.length;
    if (beat[0].type !== 'roundEnded')
      frames.push({ fight, told, ms: fight.result === 'undecided' ? IMPACT_MS : ENDING_MS });
  }
  return frames;
}
