export const SETTLER = { moves: 2 } as const;
export const WORKER = { moves: 2, jobs: 10 } as const;
export const WARRIOR = { moves: 1, attack: 20, range: 1, armor: 25 } as const;
export const ARCHER = { moves: 2, attack: 15, range: 2, armor: 0, arrows: 5 } as const;

/** What is left of a blow against a unit on a city. */
export const CITY_COVER = 0.9;
/** What a blow is worth when struck from an improved tile. */
export const IMPROVED_FOOTING = 1.05;

/** What is left of a blow against this much armor. */
export function armorCover(armor: number): number {
  return 100 / (100 + armor);
}
