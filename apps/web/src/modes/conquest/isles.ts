import type { MapSize } from '@lairlands/core/conquest';
import type { Prop } from '../../ui/Diorama.tsx';

/** How each size of map is shown when it is chosen. */
export const ISLES: Record<MapSize, { hint: string; isle: number; props: readonly Prop[] }> = {
  11: {
    hint: 'Close quarters',
    isle: 62,
    props: [
      ['scenery/forest-0', 50, 57, 22],
      ['scenery/capital-greeks-1-blue', 35, 67, 30],
      ['scenery/capital-romans-1-red', 65, 68, 30],
    ],
  },
  13: {
    hint: 'The usual map',
    isle: 80,
    props: [
      ['scenery/mountains-0', 46, 53, 26],
      ['scenery/forest-1', 61, 55, 20],
      ['scenery/capital-greeks-2-blue', 25, 66, 30],
      ['scenery/capital-romans-2-red', 76, 67, 30],
      ['scenery/lair-gremlin', 50, 76, 24],
    ],
  },
  17: {
    hint: 'More land, more lairs',
    isle: 98,
    props: [
      ['scenery/mountains-1', 38, 49, 26],
      ['scenery/mountains-2', 56, 48, 28],
      ['scenery/forest-2', 71, 53, 20],
      ['scenery/capital-greeks-3-blue', 17, 65, 30],
      ['scenery/capital-romans-3-red', 84, 66, 30],
      ['scenery/lair-ogre', 50, 66, 24],
      ['scenery/forest-0', 35, 80, 20],
      ['scenery/lair-skeleton', 65, 81, 22],
    ],
  },
};
