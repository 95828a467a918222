import { MONSTER_KINDS } from '@lairlands/core/battle';
import { ALL_RECRUITS, SIDES } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { Backdrop } from '../../src/art/Backdrop.tsx';
import { Icon, type IconName } from '../../src/art/Icon.tsx';
import iconNames from '../../src/art/iconNames.json';
import { Portrait } from '../../src/art/Portrait.tsx';
import { Ground } from '../../src/modes/conquest/map/Ground.tsx';
import { TILE } from '../../src/modes/conquest/map/geometry.ts';
import { Beacons, Threats } from '../../src/modes/conquest/map/Marks.tsx';
import { HealthBar, iconOf, Token } from '../../src/modes/conquest/map/Token.tsx';
import type { Examples } from '../Example.ts';
import { conquest } from '../fixtures/matches.ts';
import { parts } from '../scenes.tsx';
import { Captioned, Row } from './Row.tsx';

const ICONS = Object.keys({ ...iconNames.portraits, ...iconNames.symbols }) as IconName[];
const TINTS = ['blue', 'red', 'monster'] as const;
const TERRAINS = { plains: '.', forest: 'f', hills: 'n', mountains: '^', water: '~' };

function Box({ width, height, children }: { width: number; height: number; children: ReactNode }): ReactNode {
  return (
    <div
      style={{
        position: 'relative',
        isolation: 'isolate',
        display: 'grid',
        overflow: 'hidden',
        width,
        height,
      }}
    >
      {children}
    </div>
  );
}

function OnGrass({
  name,
  corner,
  children,
}: {
  name: string;
  corner: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Captioned name={name}>
      <svg
        width={88}
        viewBox={`${corner - 15} ${corner - 15} ${TILE + 30} ${TILE + 30}`}
        style={{ background: 'var(--grass)' }}
        aria-hidden="true"
      >
        {children}
      </svg>
    </Captioned>
  );
}

export const ART: Examples = {
  Icons: () =>
    parts(
      <Row>
        {ICONS.map((name) => (
          <Captioned key={name} name={name}>
            <Icon name={name} />
          </Captioned>
        ))}
      </Row>,
    ),
  Portraits: () =>
    parts(
      TINTS.map((tint) => (
        <Row key={tint}>
          {Object.keys(iconNames.portraits).map((kind) => (
            <Captioned key={kind} name={kind}>
              <Portrait kind={kind} tint={tint} />
            </Captioned>
          ))}
        </Row>
      )),
    ),
  Backdrops: () =>
    parts(
      <Row>
        {MONSTER_KINDS.map((kind) => (
          <Captioned key={kind} name={kind}>
            <Box width={320} height={180}>
              <Backdrop kind={kind} />
            </Box>
          </Captioned>
        ))}
      </Row>,
    ),
  Terrain: () =>
    parts(
      <Row>
        {Object.entries(TERRAINS).map(([name, mark]) => (
          <Captioned key={name} name={name}>
            <Box width={150} height={150}>
              <Ground terrain={['...', `.${mark}${mark}`, `.${mark}${mark}`]} />
            </Box>
          </Captioned>
        ))}
      </Row>,
    ),
  'Map tokens': () => {
    const { game } = conquest().match;
    return parts(
      game &&
        SIDES.map((side) => (
          <Row key={side}>
            {(['hero', ...ALL_RECRUITS] as const).map((kind, index) => (
              <OnGrass key={kind} name={kind} corner={-TILE / 2}>
                <Token side={side} kind={kind} icon={iconOf(game, { side, kind })} />
                <HealthBar share={1 - index / 5} />
              </OnGrass>
            ))}
          </Row>
        )),
    );
  },
  'Map marks': () =>
    parts(
      <Row>
        <OnGrass name="threat" corner={0}>
          <Threats tiles={['a1']} />
        </OnGrass>
        <OnGrass name="beacon" corner={0}>
          <Beacons tiles={['a1']} />
        </OnGrass>
      </Row>,
    ),
};
