import type { HeroProfile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { percent, span } from '../numberText.ts';

export function HeroFacts({
  profile: { damage, chanceToHit, chanceToBlock, skill },
  note,
}: {
  profile: HeroProfile;
  note?: string;
}): ReactNode {
  return (
    <>
      <p>
        {span(damage)} damage · hits {percent(chanceToHit)} · blocks {percent(chanceToBlock)}
      </p>
      <p>
        <b>{skill.name}</b>
        {note && ` (${note})`}: {skill.summary}
      </p>
    </>
  );
}
