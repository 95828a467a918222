import { MathUtils } from 'three';

/** Numbers from 0 to 1 that are the same in every bake. One stream is in use at a time. */
export function seeded(seed: number): () => number {
  MathUtils.seededRandom(seed);
  return () => MathUtils.seededRandom();
}
