import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { percent, span } from '../numberText.ts';
import type { Combatant } from './Combatant.ts';

export function FighterDialog({ fighter, onClose }: { fighter: Combatant; onClose: () => void }): ReactNode {
  const { kind, tint, name, maxHP, profile, player, skillNote } = fighter;
  const handicap = maxHP - profile.hitPoints;
  return (
    <Dialog label={`About ${name}`} onClose={onClose}>
      <Portrait kind={kind} tint={tint} />
      <header>
        <h2 translate="no">{name}</h2>
        <p className="muted">
          {profile.title} · {maxHP} HP{handicap > 0 && `, of which ${handicap} are a handicap`}
        </p>
        {player}
      </header>
      <p>
        {span(profile.damage)} damage · hits {percent(profile.chanceToHit)} ·{' '}
        {'chanceToBlock' in profile
          ? `blocks ${percent(profile.chanceToBlock)}`
          : `heals ${span(profile.healing)} after ${percent(profile.chanceToHeal)} of wounds`}
      </p>
      {skillNote === false ? (
        <p>No skill in a classic Hunt</p>
      ) : (
        <p>
          <b>{profile.skill.name}</b>
          {skillNote && ` (${skillNote})`}: {profile.skill.summary}
        </p>
      )}
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
