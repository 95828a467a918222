import type { Fight, FightEvent, Who } from '@lairlands/core/fight';

/** Events that are seen at one stroke: a spend, a monster's move, fire, poison or a trick. */
export type Beat = readonly [FightEvent, ...FightEvent[]];

function opensBeat(event: FightEvent, [head]: Beat): boolean {
  if (['spent', 'acted', 'stoodStunned', 'roundEnded', 'fightBegan'].includes(event.type)) return true;
  if (head.type === 'spent' || head.type === 'fightBegan') return false;
  if (event.type === 'hurt' && (event.by === 'burning' || event.by === 'poisoned'))
    return head.type !== 'hurt' || head.by !== event.by;
  return event.type === 'trickWorked' || event.type === 'rolled';
}

export function beatsOf(events: readonly FightEvent[]): Beat[] {
  const beats: [FightEvent, ...FightEvent[]][] = [];
  for (const event of events) {
    const last = beats.at(-1);
    if (last && !opensBeat(event, last)) last.push(event);
    else beats.push([event]);
  }
  return beats;
}

export function moverOf([head]: Beat): Who | undefined {
  if (head.type === 'spent') return 'hero';
  return head.type === 'acted' ? head.who : undefined;
}

/** Whom its mover goes for first, if anyone. */
export function victimOf(beat: Beat): Who | undefined {
  const mover = moverOf(beat);
  // What a relic adds is not the mover's own blow.
  const relic = beat.findIndex(({ type }) => type === 'relicWorked');
  for (const event of relic < 0 ? beat : beat.slice(0, relic)) {
    if (event.type === 'dodged' || (event.type === 'hurt' && event.by === mover)) return event.who;
    if (event.type === 'afflicted' && mover === 'hero' && event.who !== mover) return event.who;
  }
  return undefined;
}

/** A fight as it looks once one more event of a reply has been seen. `end` is where the reply leads. */
export function afterEvent(fight: Fight, event: FightEvent, end: Fight): Fight {
  const changed = (who: Who, change: object): Fight =>
    who === 'hero'
      ? { ...fight, hero: { ...fight.hero, ...change } }
      : { ...fight, foes: fight.foes.map((foe, place) => (place === who ? { ...foe, ...change } : foe)) };
  switch (event.type) {
    case 'hurt':
      return changed(event.who, { hp: event.hp, guard: event.guard });
    case 'guarded':
      return changed(event.who, { guard: event.guard });
    case 'regained':
      return changed(event.who, { hp: event.hp });
    case 'afflicted':
      return changed(event.who, { [event.condition]: event.total });
    case 'strengthened':
      return event.who === 'hero' ? fight : changed(event.who, { might: end.foes[event.who]?.might });
    case 'perished':
      return changed(event.who, { hp: 0 });
    case 'summoned': {
      const foe = end.foes[event.who];
      return foe ? { ...fight, foes: fight.foes.toSpliced(event.who, 1, { ...foe, hp: event.hp }) } : fight;
    }
    case 'nextRollChanged':
      return { ...fight, next: event.next };
    case 'fightEnded':
      return end;
    default:
      return fight;
  }
}
