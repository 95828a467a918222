import { delveRulesOf } from '@lairlands/core/delve';
import { type Fight, foreseeReply, foreseeSpend, whyNotSpend } from '@lairlands/core/fight';
import type { Frame, Framer } from '../../../match/session/Playback.ts';
import { afterEvent, beatsOf, victimOf } from '../../shared/dice/beats.ts';
import { IMPACT_MS, WINDUP_MS } from '../../shared/dice/useTrailing.ts';

/** The last blow and the banner stay this long, before the spoils or the result. */
const ENDING_MS = 1700;

/** A frame for each beat of the monsters' reply, and one for the blow that ends a fight. Any other spend shows at once. */
export const fightFrames: Framer<'delve'> = (before, after, events) => {
  const run = before.view.game;
  const start = events.findIndex(({ type }) => type === 'spent' || type === 'roundEnded');
  const first = events[start];
  if (!first || run?.stage.type !== 'fight') return [];
  const { stage } = run;
  const rules = delveRulesOf(run).fight;
  const showing = (fight: Fight, told: number): Frame<'delve'>['viewerState'] => ({
    ...after,
    view: { ...before.view, game: { ...run, stage: { ...stage, fight } } },
    chronicle: after.chronicle.slice(0, before.chronicle.length + start + told),
  });

  if (first.type === 'spent') {
    if (whyNotSpend(rules, stage.fight, first)) return [];
    const { fight, events: told } = foreseeSpend(rules, stage.fight, first);
    return fight.result === 'undecided' ? [] : [{ viewerState: showing(fight, told.length), ms: ENDING_MS }];
  }

  const reply = foreseeReply(rules, stage.fight);
  const frames: Frame<'delve'>[] = [];
  let fight: Fight = { ...stage.fight, dice: [] };
  let told = 0;
  for (const beat of beatsOf(reply.events)) {
    const [head] = beat;
    if (victimOf(beat) !== undefined)
      frames.push({ viewerState: showing(fight, told), ms: WINDUP_MS.foe, coming: head });
    for (const event of beat) fight = afterEvent(fight, event, reply.fight);
    told += beat.length;
    if (head.type === 'roundEnded') continue;
    frames.push({
      viewerState: showing(fight, told),
      ms: fight.result === 'undecided' ? IMPACT_MS : ENDING_MS,
    });
  }
  return frames;
};
