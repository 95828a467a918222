import { MONSTER_KINDS } from '@lairlands/core/battle';
import { Backdrop } from '../../src/art/Backdrop.tsx';
import { Icon, type IconName } from '../../src/art/Icon.tsx';
import iconNames from '../../src/art/iconNames.json';
import { Portrait } from '../../src/art/Portrait.tsx';
import type { Examples } from '../Example.ts';
import { parts } from '../scenes.tsx';
import { Blows } from './Blows.tsx';
import { Box, Captioned, Row } from './Row.tsx';

const ICONS = Object.keys({ ...iconNames.portraits, ...iconNames.symbols }) as IconName[];
const TINTS = ['blue', 'red', 'monster'] as const;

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
  Blows: () => parts(<Blows />),
  Backdrops: () =>
    parts(
      <Row>
        {MONSTER_KINDS.map((kind) => (
          <Captioned key={kind} name={kind}>
            <Box width={288} height={162}>
              <Backdrop kind={kind} />
            </Box>
          </Captioned>
        ))}
      </Row>,
    ),
};
