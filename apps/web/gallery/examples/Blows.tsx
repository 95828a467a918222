import { heroProfile } from '@lairlands/core/battle';
import type { FighterEvent } from '@lairlands/core/fight';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Actor } from '../../src/modes/shared/battle/Actor.tsx';
import type { Cue } from '../../src/modes/shared/battle/acts.ts';
import { Banner } from '../../src/modes/shared/battle/Banner.tsx';
import type { Combatant } from '../../src/modes/shared/battle/Combatant.ts';
import { Marks, markOfFighterEvent } from '../../src/modes/shared/dice/Marks.tsx';
import { Box, Captioned, Row } from './Row.tsx';

const PALADIN: Combatant = {
  who: 'hero',
  kind: 'paladin',
  name: 'Ada',
  tint: 'blue',
  profile: heroProfile('paladin'),
  hp: 60,
  maxHP: 100,
};

const CUES: Record<string, Pick<Cue, 'blow' | 'mover' | 'bySkill'>> = {
  Wounded: { blow: { type: 'wounded', who: 'hero', amount: 40, hp: 60 }, mover: 'monster', bySkill: true },
  Blocked: { blow: { type: 'blocked', who: 'hero' }, mover: 'monster', bySkill: false },
  Missed: { blow: { type: 'missed', who: 'monster' }, mover: 'monster', bySkill: false },
};

const BEFALLING: readonly FighterEvent[] = [
  { type: 'hurt', who: 0, by: 1, lost: 40, blocked: 0, hp: 60, guard: 0 },
  { type: 'afflicted', who: 0, condition: 'weak', amount: 2, total: 2 },
];

const ARENA: CSSProperties = { position: 'absolute', inset: 0, containerType: 'size' };
const FEET = { position: 'absolute', left: '50%', top: '85%', '--size': '240px' } as CSSProperties;

/** Each is held at a fixed cue, since a match shows one only while it plays out. */
export function Blows(): ReactNode {
  const [round, setRound] = useState(0);
  return (
    <>
      <Row key={round}>
        {Object.entries(CUES).map(([name, cue]) => (
          <Captioned key={name} name={name}>
            <Box width={288} height={240}>
              <div style={FEET}>
                <Actor fighter={PALADIN} mover="ogre" cue={{ ...cue, serial: 0, coming: false }} />
              </div>
            </Box>
          </Captioned>
        ))}
        <Captioned name="With dice">
          <Box width={288} height={240}>
            <div style={{ ...FEET, '--unit': '240px', '--stature': 0.6 } as CSSProperties}>
              <Marks marks={BEFALLING.map(markOfFighterEvent)} />
            </div>
          </Box>
        </Captioned>
        <Captioned name="The end">
          <Box width={288} height={240}>
            <div style={ARENA}>
              <Banner>Won</Banner>
            </div>
          </Box>
        </Captioned>
      </Row>
      <button type="button" className="button" onClick={() => setRound(round + 1)}>
        Play them again
      </button>
    </>
  );
}
