import type { ReactNode } from 'react';

/** Something that the gallery does to an example once it is on screen, such as a click. */
export type Step = () => unknown;

export interface Scene {
  readonly content: ReactNode;
  readonly steps: readonly Step[];
}

/** The examples of one area, by name. */
export type Examples = Readonly<Record<string, () => Scene>>;
