// Expressions as SVG paths, on a face that runs from −100 to 100 with y downward.

/** How far it is lowered at the nose and at the temple. */
export type Lid = readonly [inner: number, outer: number];

export interface Expression {
  /** An open eye's lid, or the line of a shut one. */
  readonly eye: Lid | string;
  /** The brow's height at the nose and at the temple. */
  readonly brow: readonly [inner: number, outer: number];
  readonly mouth: string;
  /** What shows in an open mouth. */
  readonly inside?: 'teeth' | 'tongue';
}

const SMIRK = 'M-15 2Q2 12 18 -3';

export const MOODS = {
  calm: { eye: [9, 2], brow: [-22, -30], mouth: SMIRK },
  kind: { eye: [0, 0], brow: [-32, -29], mouth: 'M-16 -1Q0 14 16 -1' },
  sly: { eye: [17, 9], brow: [-17, -31], mouth: SMIRK },
  glare: { eye: [16, 3], brow: [-13, -30], mouth: 'M-30 8Q0 -6 30 8' },
  leer: {
    eye: [15, 0],
    brow: [-14, -33],
    mouth: 'M-42 -12Q0 4 42 -14Q34 20 0 20Q-34 20 -42 -12Z',
    inside: 'teeth',
  },
  fierce: {
    eye: [17, 2],
    brow: [-13, -33],
    mouth: 'M-21 -4Q0 -1 21 -6Q27 4 22 13Q0 10 -22 13Q-26 4 -21 -4Z',
    inside: 'teeth',
  },
  brace: {
    eye: [19, 12],
    brow: [-11, -24],
    mouth: 'M-18 -2Q0 -6 18 -2Q24 6 21 13Q0 8 -21 13Q-24 6 -18 -2Z',
    inside: 'teeth',
  },
  shout: {
    eye: [15, 0],
    brow: [-14, -36],
    mouth: 'M-20 -8Q0 -12 20 -8Q26 26 0 27Q-26 26 -20 -8Z',
    inside: 'tongue',
  },
  pain: {
    eye: 'M14 -12L-12 1L14 11',
    brow: [-34, -21],
    mouth: 'M-20 20Q-18 -10 0 -9Q18 -10 20 20Q0 14 -20 20Z',
    inside: 'tongue',
  },
  out: { eye: 'M-12 -12L12 12M12 -12L-12 12', brow: [-32, -23], mouth: 'M-18 6Q-12 -3 -6 4T6 4T18 4' },
  joy: {
    eye: 'M-14 6Q0 -16 14 6',
    brow: [-32, -28],
    mouth: 'M-25 -8Q0 -3 25 -8Q22 25 0 25Q-22 25 -25 -8Z',
    inside: 'tongue',
  },
  serene: { eye: 'M-14 0Q0 14 15 -1', brow: [-29, -25], mouth: 'M-11 1Q0 10 11 1' },
} as const satisfies Record<string, Expression>;

export type Mood = keyof typeof MOODS;
