import { heroProfile } from '@lairlands/core/battle';
import type { Conquest, Side } from '@lairlands/core/conquest';
import { artRow, decreeOf, giftOf } from '@lairlands/core/conquest/arts';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { Atlas, centreOf, isLand } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';
import { Fragment, memo, type ReactNode } from 'react';
import { wholeChange } from '../../wholeChange.ts';
import { Ghost } from '../pieces/Ghost.tsx';
import { type Beat, leadOf, WINDUP_MS } from './beats.ts';
import { type Blow, blowOf } from './blowOf.ts';
import { banner, beam, burst, exit, flames, missile, ripple, spot, wave, words } from './effectParts.tsx';

/** Arrows, sparks, rising numbers and the fallen. Each plays once, when its event arrives. */
export const Effects = memo(function Effects({ state, beats }: { state: Conquest; beats: readonly Beat[] }): ReactNode {
  return beats.map((beat) => <Effect key={beat.serial} state={state} beat={beat} />);
});

/** It is drawn from the position that its event arrived with, and never again. */
const Effect = memo(
  ({ state, beat }: { state: Conquest; beat: Beat }): ReactNode => effectOf(beat, state),
  (last, next) => last.beat.event.type === next.beat.event.type,
);

function effectOfBlow({ by, on, delivery, lost }: Blow, wait: number, impact: number): ReactNode {
  const heavy = delivery === 'boulder' || delivery === 'charge';
  return (
    <>
      <Fragment key="way">{missile(by.at, on.at, delivery, wait)}</Fragment>
      {/* The numbers of a stack rise one after another. */}
      {spot(on.at, impact + (delivery === 'spread' && 'side' in by ? 2 * WINDUP_MS : 0), 'wound', burst(), heavy && ripple(), words(lost > 0 ? `−${lost}` : 'Blocked'))}
    </>
  );
}

/** A Harvest is felt in the fields, an Oracle in the cities, and any other decree by the army too. */
function effectOfDecree(state: Conquest, side: Side, wait: number): ReactNode {
  const decree = decreeOf(state, side);
  const cities = citiesOf(state, side);
  const felt =
    decree?.deed?.type === 'harvest'
      ? cities.flatMap((city) => Atlas.of(state).within(city, 1)).filter((at) => state.improved[at])
      : decree?.perks.length ? unitsOf(state, side).map(({ at }) => at) : [];
  const { capital } = state.sides[side];
  return [...new Set([capital, ...cities, ...felt])].map((at) =>
    at === capital
      ? spot(at, wait, side, wave(), beam(), banner(decree?.title ?? ''))
      : spot(at, wait + WINDUP_MS, 'spoils', beam(), ripple()),
  );
}

function effectOf({ event, wait }: Beat, state: Conquest): ReactNode {
  const blow = blowOf(event);
  if (blow) return effectOfBlow(blow, wait, wait + leadOf(event));
  switch (event.type) {
    case 'shotWide':
      return missile(event.unit.at, event.at, 'arrow', wait);
    case 'heroSkill':
      return spot(event.unit.at, wait, 'spoils', ripple(), banner(heroProfile(state.sides[event.unit.side].hero.kind).skill.name));
    case 'mended':
    case 'fed':
    case 'rested':
      return spot(event.unit.at, wait, 'heal', event.type !== 'rested' && burst(), words(`+${wholeChange(event.hp - event.amount, event.hp)}`));
    case 'rewarded':
      return spot(event.at, wait + 500, 'spoils', words(event.glory ? `+${event.glory} glory` : `+${event.gold} gold`));
    case 'killed':
      return spot(event.unit.at, wait, 'dust', exit('fall', <Ghost state={state} actor={event.unit} pose="hurt" />), ripple());
    case 'deserted':
    case 'disbanded':
    case 'retired':
      return spot(event.unit.at, wait, 'dust', exit('leave', <Ghost state={state} actor={event.unit} pose="idle" />), ripple());
    case 'sacrificed':
      return spot(event.unit.at, wait, 'wound', beam(), exit('ascend', <Ghost state={state} actor={event.unit} pose="idle" />), flames());
    case 'pillaged':
      return spot(event.unit.at, wait + WINDUP_MS, 'wound', flames(), burst());
    case 'founded':
      return spot(event.unit.at, wait, event.unit.side, ripple(), burst(), banner(`${event.city} is founded`));
    case 'cityTaken':
      return spot(event.at, wait, event.side, ripple(), burst(), banner(`${event.name} is taken`));
    case 'shrineTaken':
      return spot(event.at, wait, event.side, ripple(), burst(), banner('A shrine is won'));
    case 'besieged':
      return spot(event.at, wait, 'wound', ripple(), banner('Under siege'));
    case 'lairOpened':
      return spot(event.at, wait, 'wound', ripple(), banner('The seal breaks'));
    case 'improved':
      return spot(event.unit.at, wait, 'dust', burst());
    case 'recruited':
    case 'heroReturned':
    case 'sighted':
      return spot(event.unit.at, wait, event.unit.side, ripple());
    case 'learned':
      return spot(state.sides[event.side].capital, wait + (event.byOracle ? 1200 : 0), 'spoils', beam(), banner(artRow(state, event.art).title));
    case 'grew': {
      const hero = unitsOf(state, event.side).find(({ kind }) => kind === 'hero');
      const { title } = giftOf(state, state.sides[event.side].hero.kind, event.gift);
      return hero && spot(hero.at, wait, 'spoils', beam(), burst(), banner(title));
    }
    case 'decreed':
      return effectOfDecree(state, event.side, wait);
    case 'ageBegan':
      return spot(centreOf(state), wait, 'spoils', wave(), beam());
    case 'wildCame':
      return event.wild.kind === 'dragon'
        ? spot(event.from, wait + 2.5 * WINDUP_MS, 'wound', wave(), flames(), banner('The Dragon wakes'))
        : spot(event.from, wait, 'monster', ripple(), banner('A raider sets out'));
    case 'breathed': {
      const atlas = Atlas.of(state);
      const burnt = atlas.within(event.wild.at, 1).filter((at) => at !== event.wild.at && isLand(atlas.terrainAt(at)));
      return burnt.map((at) => spot(at, wait + 1.5 * WINDUP_MS, 'wound', flames()));
    }
    case 'plundered': {
      const at = citiesOf(state, event.side).find((city) => state.cities[city]?.name === event.city);
      return at && spot(at, wait + WINDUP_MS, 'spoils', flames(), burst(), words(`−${event.gold} gold`));
    }
    case 'wildSlain': {
      const fall = exit('fall', <Ghost state={state} actor={event.wild} pose="hurt" />);
      return event.wild.kind === 'dragon'
        ? spot(event.wild.at, wait, event.side, fall, wave(), banner('The Dragon is slain'))
        : spot(event.wild.at, wait, 'dust', fall, ripple());
    }
    default:
      return null;
  }
}
